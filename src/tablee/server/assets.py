"""The page's files, words and pictures: compressed once, and checked by the browser each time."""

import gzip
import hashlib
import json
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response

from tablee import art
from tablee.games import GAMES
from tablee.locales import Language, catalogue, domains
from tablee.server.errors import NotFound

WEB = Path(__file__).parents[1] / "web"
# Named here because Windows takes `mimetypes` from a registry that is often wrong about scripts.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

router = APIRouter(include_in_schema=False)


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


@cache
def words(language: Language) -> Asset:
    """The catalogues that the page reads: its own, named `page…`, and those of the games."""
    shared = {"common", *(game.slug for game in GAMES.values())}
    entries = {
        key: entry
        for domain in domains()
        if domain in shared or domain.startswith("page")
        for key, entry in catalogue(language, domain).items()
    }
    return Asset(json.dumps(entries, ensure_ascii=False).encode(), "application/json")


@router.get("/art/{sheet}.{language}.svg")
async def read_sprite(
    sheet: Literal["common", "centim", "nain-jaune"], language: Language, request: Request
) -> Response:
    return _sprite(sheet, language).response(request)


@router.get("/favicon.svg")
@router.get("/favicon.ico")
async def read_icon(request: Request) -> Response:
    return Asset(art.picture("icon", "fr").encode(), _TYPES[".svg"]).response(request)


@router.get("/font.ttf")
async def read_font(request: Request) -> Response:
    return _font().response(request)


@router.api_route("/", methods=["GET", "HEAD"])
async def read_page(request: Request) -> Response:
    return await read_file("index.html", request)


@router.get("/web/{name:path}")
async def read_file(name: str, request: Request) -> Response:
    path = _files().get(name)
    if path is None:
        raise NotFound("server.error.no_such_route")
    return _file(path, path.stat().st_mtime_ns).response(request)


@cache
def _sprite(sheet: Literal["common", "centim", "nain-jaune"], language: Language) -> Asset:
    return Asset(art.sprite(sheet, language).encode(), _TYPES[".svg"])


@cache
def _font() -> Asset:
    """Fredoka, under the Open Font License, from its package."""
    (path,) = (f for f in (files("fontpkg_fredoka") / "files").iterdir() if f.name.endswith(".ttf"))
    return Asset(path.read_bytes(), "font/ttf")


@cache
def _files() -> dict[str, Path]:
    """A name is looked up, and never joined to a folder: no path can lead outside."""
    return {p.relative_to(WEB).as_posix(): p for p in WEB.rglob("*") if p.suffix in _TYPES}


@lru_cache(maxsize=512)
def _file(path: Path, modified: int) -> Asset:
    return Asset(path.read_bytes(), _TYPES[path.suffix])
