"""Takes the README's pictures of both games, from a real server and the system's Chromium."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import tablee
from tablee.core.match import AnyMatch

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
PLAYERS = ["Léa", "Pompon", "Filou", "Grelot"]
BOTS = [None, "easy", "easy", "easy"]


def position(game: str, is_telling: Callable[[AnyMatch], bool]) -> AnyMatch:
    """The first position of any numbered deal that has Léa to move and is worth a picture."""
    for deal in range(1, 1000):
        match = tablee.new_match(game, PLAYERS, seed=deal)
        while not match.is_over and match.move_count < 40:
            if match.to_move == 1 and is_telling(match):
                return match
            match.play(tablee.bot_move(match, "yardstick"))
    raise LookupError(f"No deal of {game} has such a position")


def in_mid_race(match: AnyMatch) -> bool:
    advance = match.game.parse_move(tablee.bot_move(match, "yardstick"))
    scores = match.view(1).scores
    return min(scores) > 20 and max(scores) < 80 and len(advance.add) == 3 and len(advance.tap) == 1


def in_mid_run(match: AnyMatch) -> bool:
    view = match.view(1)
    return view.need == "7" and "7D" in view.hand and len(view.run) > 3 and len(view.hand) < 11


def sit(browser: Browser, url: str, language: str, match: AnyMatch) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, locale=language)
    record = {**match.record().to_json(), "bots": BOTS}
    table = page.request.post(f"{url}api/records", data=record).json()
    tables = json.dumps(json.dumps({table["code"]: {"token": table["token"]}}))
    page.add_init_script(f"localStorage['tablee.tables'] = {tables}")
    page.goto(f"{url}#/t/{table['code']}")
    page.locator(".centim[data-step], .nain-jaune[data-turn]").wait_for()
    return page


def aim_and_add(page: Page) -> None:
    """Picks the farthest flag, and closes part of the gap."""
    page.get_by_role("button", name=re.compile("Changer d’aide|Change my help")).click()
    page.locator(".help-choice .button").first.click()
    page.locator("[data-flag]").last.click()
    for _ in range(2):
        page.locator(".hand [data-point]").click()


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 400)
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=PICTURES / f"{name}.jpg", quality=88, animations="disabled")
    page.close()


def main() -> None:
    centim, nain_jaune = position("centim", in_mid_race), position("nain-jaune", in_mid_run)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        command = [sys.executable, "-m", "tablee", "serve", "--no-browser", "--port", "0"]
        server = subprocess.Popen([*command, "--data", data], stdout=subprocess.PIPE)
        try:
            assert server.stdout
            (url,) = re.findall(r"http://\S+", server.stdout.readline().decode())
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for language in ("en", "fr"):
                aim_and_add(page := sit(browser, url, language, centim))
                save(page, f"centim.{language}")
                save(sit(browser, url, language, nain_jaune), f"nain-jaune.{language}")
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
