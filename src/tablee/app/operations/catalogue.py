"""What does not depend on any table: the games, their rules, and their pieces to print."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.games import at_table
from tablee.app.shapes import File, GameName, Media
from tablee.bots import is_available, levels
from tablee.core.options import HouseRule
from tablee.core.text import MAX_NAME_LENGTH
from tablee.games import GAMES, find_game
from tablee.narration.rulebook import Rulebook, rulebook
from tablee.printing import Ink, Paper, kit_pdf, worksheets_pdf

_PDF = "application/pdf"


class GameInfo(TypedDict):
    name: str
    slug: str
    fewest: int
    most: int
    house_rules: Sequence[HouseRule]
    highest_by_size: dict[str, dict[str, int]]  # of each rule whose range can be narrower
    levels: dict[str, bool]  # whether each can play here
    ranks: Sequence[str]  # with `suits`, the order of a hand; empty if the cards are numbers
    suits: Sequence[str]


class Catalogue(TypedDict):
    max_name_length: int
    games: list[GameInfo]


class Health(TypedDict):
    status: str


@operation("GET /healthz", Who.ANYONE)
async def check_health(call: Call) -> Health:
    return {"status": "ok"}


def describe_games() -> Catalogue:
    """Each edition says this with what it has to say of itself."""
    return {
        "max_name_length": MAX_NAME_LENGTH,
        "games": [
            {
                "name": game.name,
                "slug": game.slug,
                "fewest": game.players[0],
                "most": game.players[-1],
                "house_rules": game.house_rules,
                "highest_by_size": {
                    str(size): {name: each.highest for name, each in game.limits(size, {}).items()}
                    for size in game.players
                },
                "levels": {name: is_available(level) for name, level in levels(game).items()},
                "ranks": at_table(game).ranks,
                "suits": at_table(game).suits,
            }
            for game in GAMES.values()
        ],
    }


@operation("GET /api/games/{game}/rulebook", Who.ANYONE)
async def read_rulebook(call: Call, game: GameName) -> Rulebook:
    return rulebook(find_game(game), call.language)


@operation("GET /api/games/{game}/print", Who.ANYONE)
async def print_kit(
    call: Call,
    game: GameName,
    content: Literal["kit", "worksheets"] = "kit",
    paper: Paper = "a4",
    ink: Ink = "colour",
) -> Annotated[File, Media((_PDF,))]:
    """Worksheets are new each time."""
    draw = kit_pdf if content == "kit" else worksheets_pdf
    asked = (find_game(game).name, call.language, paper, ink)

    async def compute() -> File:
        call.allowance.spend("heavy_work")
        return File(await call.app.edition.compute("printing", draw, *asked), _PDF)

    return await (call.app.results.run(asked, compute) if content == "kit" else compute())
