"""The page for the browser edition: its script, styles, font, icons and two workers."""

import io
import json
import re
from pathlib import Path

from fontTools import subset, ttLib
from fontTools.varLib.instancer import instantiateVariableFont

from building import node
from tablee import art
from tablee.app.page import DRAWN, WEB

FONT_IN_STYLES = "../../font.ttf"
INDEX = (WEB / "index.html").read_text(encoding="utf-8")
WOOD = "#5b3a1e"
ICONS = {"icon-180.png": 180, "icon-192.png": 192, "icon-512.png": 512}
_HEBREW = {*range(0x590, 0x600), *range(0xFB1D, 0xFB50)}  # the system has a font for such a name
# Here these screens only say so, and the rest of their code would weigh on the first download.
_NEED_A_SERVER = {"lab/screen.js": "lab", "class/pupil.js": "class", "class/teacher.js": "class"}
_FELT = "#1f6a48"  # the icon's own
_MASKED_SHARE = 0.8  # of an icon, which a home screen may crop to a circle


def page_script(work: Path) -> str:
    guard = {"js": 'if (!document.getElementById("too-old")) {'}
    instead = {
        str((WEB / "screens" / screen).resolve()): (
            'import { needsServer } from "../shared/needs-server.js";'
            f'export const open = () => needsServer("{what}");'
        )
        for screen, what in _NEED_A_SERVER.items()
    }
    return _bundled(work, "main.js", banner=guard, footer={"js": "}"}, instead=instead)


def worker_script(work: Path) -> str:
    info = json.loads((node.PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    known = {"PYODIDE_INFO": json.dumps(info), "import.meta.url": '""'}
    return _bundled(work, "worker.js", define=known, external=["node:*", "ws"])


def service_worker(work: Path, release: dict[str, object]) -> str:
    return _bundled(work, "service-worker.js", define={"RELEASE": json.dumps(release)})


def styles(work: Path) -> str:
    sheets = [*re.findall(r'"stylesheet" href="web/([^"]+)"', INDEX), "pocket/pocket.css"]
    imports = "".join(f'@import "./{sheet}";' for sheet in sheets)
    source = {"contents": imports, "loader": "css", "resolveDir": WEB}
    node.run("bundle", stdin=source, outfile=work / "page.css", external=[FONT_IN_STYLES])
    return (work / "page.css").read_text(encoding="utf-8")


def font() -> bytes:
    """At the one width that the page uses, and compressed whatever the host does."""
    whole = ttLib.TTFont(io.BytesIO(DRAWN["font.ttf"]()), recalcTimestamp=False)
    latin = subset.Subsetter()
    latin.populate(unicodes=[code for code in whole.getBestCmap() if code not in _HEBREW])
    latin.subset(whole)
    narrowed = instantiateVariableFont(whole, {"wdth": 100})
    narrowed.flavor = "woff"
    narrowed.save(packed := io.BytesIO())
    return packed.getvalue()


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
