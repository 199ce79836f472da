"""Writes the pocket edition twice: `site/`, for any static host, and `tablee.html`, for a disk."""

import base64
import gzip
import hashlib
import html
import json
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from building import licences, page_parts
from building.page_parts import FONT_IN_STYLES, ICONS, INDEX, WOOD
from building.python_parts import python_parts
from tablee.app.operations.catalogue import describe_games
from tablee.app.page import DRAWN, WEB, font
from tablee.core.plain import to_json
from tablee.locales import LANGUAGES, say

_POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval' {scripts}; "
    "worker-src 'self' blob:; style-src 'self' blob: {styles}; connect-src 'self' data:; "
    "img-src 'self' data:; font-src 'self' data:; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)


@dataclass(frozen=True)
class Page:
    script: str
    first_styles: str
    styles: str
    font: bytes
    first_parts: dict[str, bytes]  # gzipped; these draw the home screen
    later_parts: dict[str, bytes]
    source: str | None


def build(out: Path, source: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        work = Path(folder)
        python = pool.submit(python_parts, work / "python")
        first = {name: draw() for name, draw in DRAWN.items() if "/" in name}
        later = {"worker.js": page_parts.worker_script(work).encode()}
        later["licences.txt"] = licences.notice().encode()
        later["scanner.wasm"] = page_parts.SCANNER.read_bytes()
        script, styles = page_parts.page_script(work), page_parts.styles(work)
        woff, later = font(), later | python.result()
        first, later = (
            dict(zip(some, pool.map(_gzip, some.values()), strict=True)) for some in (first, later)
        )
        page = Page(script, *styles, woff, first, later, source)
        site, file = _site(page, work), _one_file(page)

    if (out / "site").exists():
        shutil.rmtree(out / "site")
    for name, content in site.items():
        (out / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (out / "site" / name).write_bytes(content)
    (out / "tablee.html").write_bytes(file.encode())


def _site(page: Page, work: Path) -> dict[str, bytes]:
    """A release has a folder named after its content, so no cache can mix two."""
    own = {f"{name}.bin": part for name, part in (page.first_parts | page.later_parts).items()}
    own |= {"page.js.bin": _gzip(page.script.encode()), "page.css.bin": _gzip(page.styles.encode())}
    own |= {"page.js": page_parts.unpacking_script(work).encode(), "font.woff": page.font}
    own["page.css"] = page.first_styles.replace(FONT_IN_STYLES, "font.woff").encode()
    files = page_parts.icons(work) | {"manifest.webmanifest": _manifest()}

    def index(folder: str) -> bytes:
        head = (
            f'<link rel="stylesheet" href="{folder}/page.css">'
            '<link rel="manifest" href="manifest.webmanifest">'
            '<link rel="apple-touch-icon" href="icon-180.png">'
        )
        return _document(page, folder, head, f'<script src="{folder}/page.js"></script>').encode()

    release = hashlib.sha256(b"".join((index(""), *own.values(), *files.values()))).hexdigest()[:12]
    files |= {f"{release}/{name}": content for name, content in own.items()}
    known = {name: _hash(content) for name, content in files.items()}
    return files | {
        "index.html": index(release),
        "service-worker.js": page_parts.service_worker(
            work, {"id": release, "files": known}
        ).encode(),
        "licences.txt": licences.notice().encode("utf-8-sig"),
    }


def _one_file(page: Page) -> str:
    def inlined(parts: dict[str, bytes]) -> str:
        return "".join(
            f'<script type="text/plain" id="{name}">{_base64(part)}</script>\n'
            for name, part in parts.items()
        )

    woff = f"data:font/woff;base64,{_base64(page.font)}"
    styles = page.first_styles.replace(FONT_IN_STYLES, woff) + page.styles
    body = f"{inlined(page.first_parts)}<script>{page.script}</script>{inlined(page.later_parts)}"
    return _document(page, None, f"<style>{styles}</style>", body)


def _document(page: Page, folder: str | None, head: str, body: str) -> str:
    """The server's own page, with these in place of the files that it loads."""
    sizes = {name: len(part) for name, part in page.later_parts.items()}
    release = to_json(
        {"folder": folder, "source": page.source, "sizes": sizes, "catalogue": describe_games()}
    )
    too_old = "".join(
        f'<p lang="{language}">{html.escape(say(language, "page_pocket.too_old"))}</p>'
        for language in LANGUAGES
    )
    boot, gate = ((WEB / name).read_text("utf-8") for name in ("boot.js", "pocket/old-browser.js"))
    icon = f"data:image/svg+xml;base64,{_base64(DRAWN['favicon.svg']())}"
    head = f'<link rel="icon" href="{icon}"><script>{boot}</script>{head}'
    body = (
        f'<div id="pocket"></div><div id="too-old"><h1>Tablée</h1>{too_old}</div>'
        f'<script>{gate}</script><script type="application/json" id="release">{release}</script>'
        f"{body}"
    )

    def hashes(tag: str) -> str:
        inline = re.findall(f"<{tag}>(.*?)</{tag}>", head + body, re.DOTALL)
        return " ".join(f"'{_hash(text.encode())}'" for text in inline)

    policy = _POLICY.format(scripts=hashes("script"), styles=hashes("style"))
    head = f'<meta http-equiv="content-security-policy" content="{policy}">{head}'
    bare = re.sub(r" *<(link|script) .*\n", "", INDEX)
    start, middle, end = re.split("(?=</head>|</body>)", bare)
    return start + head + middle + body + end


def _manifest() -> bytes:
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for name, size in ICONS.items()
    ]
    colours = {"theme_color": WOOD, "background_color": WOOD}
    app = {"name": "Tablée", "start_url": ".", "display": "standalone", "icons": icons}
    return json.dumps(app | colours).encode()


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _hash(content: bytes) -> str:
    return f"sha256-{_base64(hashlib.sha256(content).digest())}"


if __name__ == "__main__":
    build(Path(sys.argv[1]), *sys.argv[2:])
    print(f"Built {Path(sys.argv[1], 'site')} and {Path(sys.argv[1], 'tablee.html')}")
