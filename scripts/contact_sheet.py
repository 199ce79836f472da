"""Renders the art with Chromium, as the page shows it: `contact_sheet.py OUT.png [PATTERN…]`."""

import argparse
import re
import shutil
from fnmatch import fnmatchcase
from pathlib import Path

from playwright.sync_api import sync_playwright

from tablee import art
from tablee.locales import LANGUAGES, Language


def contact_sheet(patterns: list[str], language: Language, card_width: int) -> str:
    sprites = "".join(art.sprite(sheet, language) for sheet in art.SHEETS)
    pictures = "".join(
        f'<svg viewBox="{box}" width="{int(width) * card_width / 200}"><use href="#{id}"/></svg>'
        for id, box, width in re.findall(r'<symbol id="(.+?)" viewBox="(0 0 (\d+) \d+)"', sprites)
        if any(fnmatchcase(id, pattern) for pattern in patterns)
    )
    layout = "display:flex;flex-wrap:wrap;gap:10px;align-items:center;background:#1d5c40"
    return f'<!doctype html><body style="{layout}"><div hidden>{sprites}</div>{pictures}'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("patterns", nargs="*", default=["*"], help="ids, such as 'card-Q*'")
    parser.add_argument("--lang", choices=LANGUAGES, default="fr")
    parser.add_argument("--card-width", type=int, default=120, help="in pixels; a phone has 48")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1600, "height": 100})
        page.set_content(contact_sheet(options.patterns, options.lang, options.card_width))
        page.screenshot(path=options.out, full_page=True)


if __name__ == "__main__":
    main()
