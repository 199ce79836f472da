"""What does not depend on any table: the games, their rules, the words, a QR code."""

import io
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response

from tablee.bots import is_available, levels
from tablee.core.plain import to_plain
from tablee.core.text import MAX_NAME_LENGTH
from tablee.games import GAMES, find_game
from tablee.locales import Language
from tablee.narration.rulebook import rulebook
from tablee.server import assets
from tablee.server.routes.visit import Visitor

router = APIRouter(tags=["catalogue"])


@router.get("/healthz")
async def check_health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/api/server")
async def describe_server(visit: Visitor) -> dict[str, Any]:
    return {
        "own_origins": visit.site.own_origins,
        "key_port": visit.site.key_port,
        "max_name_length": MAX_NAME_LENGTH,
        "games": [
            {
                "name": game.name,
                "slug": game.slug,
                "fewest": game.players[0],
                "most": game.players[-1],
                "house_rules": to_plain(game.house_rules),
                "levels": {name: is_available(level) for name, level in levels(game).items()},
            }
            for game in GAMES.values()
        ],
    }


@router.get("/api/games/{game}/rulebook")
async def read_rulebook(game: str, visit: Visitor) -> dict[str, Any]:
    book: dict[str, Any] = to_plain(rulebook(find_game(game), visit.language))
    return book


@router.get("/words/{language}.json", include_in_schema=False)
async def read_words(language: Language, request: Request) -> Response:
    return assets.words(language).response(request)


@router.get("/qr.svg", include_in_schema=False)
async def draw_qr_code(
    link: Annotated[str, Query(max_length=300, pattern=r"^https?://[!-~]+$")], visit: Visitor
) -> Response:
    visit.spend_heavy_work()
    return Response(_qr_code(link), media_type="image/svg+xml")


@lru_cache(maxsize=64)
def _qr_code(link: str) -> bytes:
    import segno  # only inviting needs it, and start-up is timed

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", scale=8, dark="#1d2a24", light="#fff")
    return picture.getvalue()
