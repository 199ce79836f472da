"""The page for the browser edition: its script, styles, icons and two workers."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from building import node
from tablee import art
from tablee.app.page import WEB

FONT_IN_STYLES = "../../font.woff"
INDEX = (WEB / "index.html").read_text(encoding="utf-8")
SCANNER = node.PYODIDE.with_name("zxing-wasm") / "dist/reader/zxing_reader.wasm"
WOOD = "#5b3a1e"
ICONS = {"icon-180.png": 180, "icon-192.png": 192, "icon-512.png": 512}
_FIRST_SHEETS = ("css/first.css", "pocket/pocket.css")  # they draw the wait
_UNLESS_TOO_OLD = {
    "banner": {"js": 'if (!document.getElementById("too-old")) {'},
    "footer": {"js": "}"},
}
_FELT = "#1f6a48"  # the icon's own
_MASKED_SHARE = 0.8  # of an icon, which a home screen may crop to a circle


def page_script(work: Path) -> str:
    # Here the lab only says so, and the rest of its code would weigh on the first download.
    instead = {
        str((WEB / "screens/lab/screen.js").resolve()): (
            'import { needsServer } from "../shared/needs-server.js";'
            'export const open = () => needsServer("lab");'
        )
    }
    return _bundled(work, "main.js", **_UNLESS_TOO_OLD, instead=instead)


def unpacking_script(work: Path) -> str:
    return _bundled(work, "unpack.js", **_UNLESS_TOO_OLD)


def worker_script(work: Path) -> str:
    info = json.loads((node.PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    known = {"PYODIDE_INFO": json.dumps(info), "import.meta.url": '""'}
    return _bundled(work, "worker.js", define=known, external=["node:*", "ws"])


def service_worker(work: Path, release: dict[str, object]) -> str:
    return _bundled(work, "service-worker.js", define={"RELEASE": json.dumps(release)})


def styles(work: Path) -> tuple[str, str]:
    """Those that are needed before any script has run, and the rest."""
    listed = re.findall(r'"stylesheet" href="web/([^"]+)"', INDEX)
    rest = [sheet for sheet in listed if sheet not in _FIRST_SHEETS]
    return _joined(work, _FIRST_SHEETS), _joined(work, rest)


def _joined(work: Path, sheets: Sequence[str]) -> str:
    imports = "".join(f'@import "./{sheet}";' for sheet in sheets)
    source = {"contents": imports, "loader": "css", "resolveDir": WEB}
    node.run("bundle", stdin=source, outfile=work / "page.css", external=[FONT_IN_STYLES])
    return (work / "page.css").read_text(encoding="utf-8")


def icons(work: Path) -> dict[str, bytes]:
    size = 100 / _MASKED_SHARE
    corner = (100 - size) / 2
    frame = f'x="{corner}" y="{corner}" width="{size}" height="{size}"'
    svg = art.picture("icon", "fr").replace(
        'viewBox="0 0 100 100">',
        f'viewBox="{corner} {corner} {size} {size}"><rect {frame} fill="{_FELT}"/>',
    )
    node.run("draw", icons=[{"svg": svg, "width": w, "out": work / n} for n, w in ICONS.items()])
    return {name: (work / name).read_bytes() for name in ICONS}


def _bundled(work: Path, entry: str, **options: object) -> str:
    out = work / entry
    node.run("bundle", entryPoints=[WEB / "pocket" / entry], outfile=out, format="iife", **options)
    return out.read_text(encoding="utf-8")
