"""The print-and-play kit, for the page's button."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import Response

from tablee.games import find_game
from tablee.locales import Language
from tablee.server.routes.visit import Visitor

router = APIRouter(tags=["catalogue"])

Paper = Literal["a4", "letter"]
Ink = Literal["colour", "saving"]


@router.get(
    "/api/games/{game}/print",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def print_kit(
    game: str,
    visit: Visitor,
    content: Literal["kit", "worksheets"] = "kit",
    paper: Paper = "a4",
    ink: Ink = "colour",
) -> Response:
    name = find_game(game).name
    visit.spend_heavy_work()
    pdf = await visit.hall.workshop.run(_draw, content, name, visit.language, paper, ink)
    return Response(pdf, media_type="application/pdf")


def _draw(content: str, game: str, language: Language, paper: Paper, ink: Ink) -> bytes:
    from tablee import printing  # in the worker alone: ReportLab is slow to import

    draw = printing.kit_pdf if content == "kit" else printing.worksheets_pdf
    return draw(game, language, paper, ink)
