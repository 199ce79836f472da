"""The page's files, words and pictures: compressed once, and checked by the browser each time."""

import gzip
import hashlib
import io
import re
from functools import cache, lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from tablee.app import page
from tablee.app.page import WEB
from tablee.core.errors import Refusal
from tablee.server import slimming
from tablee.server.translating import call_of

_LONGEST_LINK = 300
# Named here because Windows takes `mimetypes` from a registry that is often wrong about scripts.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ico": "image/svg+xml",
    ".json": "application/json",
    ".woff": "font/woff",
}
_MADE = page.DRAWN | {"font.woff": slimming.font}


class Asset:
    def __init__(self, content: bytes, media_type: str) -> None:
        self._content = content
        self._compressed = gzip.compress(content, 6)
        self._media_type = media_type
        self._tag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'

    def response(self, request: Request) -> Response:
        headers = {"etag": self._tag, "cache-control": "no-cache", "vary": "accept-encoding"}
        if self._media_type in (_TYPES[".js"], _TYPES[".css"]):
            # The page's own policy governs these, and repeating it would add 15 kB to a first load.
            headers["content-security-policy"] = "default-src 'none'"
        if request.headers.get("if-none-match") == self._tag:
            return Response(status_code=304, headers=headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self._content, headers=headers, media_type=self._media_type)
        headers["content-encoding"] = "gzip"
        return Response(self._compressed, headers=headers, media_type=self._media_type)


def find(request: Request) -> Response | None:
    name = request.scope["path"].removeprefix("/") or "web/index.html"
    if name in _MADE:
        return _drawn(name).response(request)
    if path := _files().get(name):
        return _file(path, _last_change(path)).response(request)
    return _draw_qr_code(request) if name == "qr.svg" else None


def _draw_qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if len(link) > _LONGEST_LINK or not re.fullmatch(r"https?://[!-~]+", link):
        raise Refusal("app.error.bad_request.value", field="link")
    call_of(request.scope, None).allowance.spend("heavy_work")
    return Response(_qr_code(link), media_type=_TYPES[".svg"])


@cache
def _drawn(name: str) -> Asset:
    return Asset(_MADE[name](), _TYPES[Path(name).suffix])


@lru_cache(maxsize=64)
def _qr_code(link: str) -> bytes:
    import segno  # only inviting needs it, and start-up is timed

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", scale=8, dark="#1d2a24", light="#fff")
    return picture.getvalue()


@cache
def _files() -> dict[str, Path]:
    """A name is looked up, and never joined to a folder: no path can lead outside."""
    return {p.relative_to(WEB.parent).as_posix(): p for p in WEB.rglob("*") if p.suffix in _TYPES}


def _last_change(path: Path) -> int:
    """A style sheet holds the neighbours that it imports."""
    held = path.parent.glob("*.css") if path.suffix == ".css" else [path]
    return max(one.stat().st_mtime_ns for one in held)


@lru_cache(maxsize=512)
def _file(path: Path, modified: int) -> Asset:
    content = slimming.source(path) if path.suffix in (".js", ".css") else path.read_bytes()
    return Asset(content, _TYPES[path.suffix])
