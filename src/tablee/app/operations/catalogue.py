"""What does not depend on any table: the games, their rules, and what there is to print."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Literal, TypedDict

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.games import at_table
from tablee.app.house_rules import naming_rules
from tablee.app.operations.skills import Grade, LessonId, Topic
from tablee.app.shapes import DealNumber, Example, File, GameName, Media
from tablee.bots import is_available, levels
from tablee.bots.personas import PERSONAS
from tablee.core.errors import InvalidSetup
from tablee.core.options import HouseRule
from tablee.core.text import MAX_NAME_LENGTH
from tablee.games import GAMES, find_game
from tablee.games.variants import Variant, link_fragment, read_rules
from tablee.narration.rulebook import Rulebook, rulebook
from tablee.printing import Ink, Paper, kit_pdf, worksheets_pdf
from tablee.printing import classroom as papers
from tablee.printing.sharing import link_at

_PDF = "application/pdf"
_FRESH_SEEDS = 999_999  # short enough to copy from a sheet
Pdf = Annotated[File, Media((_PDF,))]


class GameInfo(TypedDict):
    name: str
    slug: str
    fewest: int
    most: int
    house_rules: Sequence[HouseRule]
    highest_by_size: dict[str, dict[str, int]]  # of each rule whose range can be narrower
    levels: dict[str, bool]  # whether each can play here
    characters: dict[str, Sequence[str]]  # each level's names, in the order in which they sit down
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
                "characters": {name: PERSONAS.get(name, ()) for name in levels(game)},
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
    rules: Annotated[str, Example("goal=50 hand=7")] = "",
    name: str = "",
    address: str | None = None,
) -> Pdf:
    """Worksheets are new each time. A kit may be a variant's, with a QR code for `address`."""
    known = find_game(game)
    with naming_rules(known):
        variant = Variant.read(name, game, read_rules(rules.split()))
    if content != "kit" and (variant.rules or variant.name or address is not None):
        raise InvalidSetup("printing.error.usual_worksheets")
    link = None if address is None else link_at(address, link_fragment(variant))
    kit = partial(kit_pdf, rules=variant.rules, name=variant.name, address=address)
    draw: Callable[..., bytes] = kit if content == "kit" else worksheets_pdf
    asked = (known.name, call.language, paper, ink)
    compute = partial(drawn, call, draw, *asked)
    key = (*asked, link or link_fragment(variant))
    return await (call.app.results.run(key, compute) if content == "kit" else compute())


@operation("GET /api/skills/print", Who.ANYONE)
async def print_skill_sheets(
    call: Call,
    skill: Topic,
    grade: Grade,
    paper: Paper = "a4",
    ink: Ink = "colour",
    seed: DealNumber | None = None,
) -> Pdf:
    """`seed` is the series at the foot of a sheet. With none, the sums are new."""
    seed = seed or 1 + secrets.randbelow(_FRESH_SEEDS)
    return await drawn(call, papers.skill_sheets_pdf, skill, grade, call.language, paper, ink, seed)


@operation("GET /api/skills/lessons/{id}/print", Who.ANYONE)
async def print_lesson_plan(
    call: Call, id: LessonId, paper: Paper = "a4", ink: Ink = "colour"
) -> Pdf:
    return await drawn(call, papers.lesson_plan_pdf, id, call.language, paper, ink)


async def drawn(call: Call, draw: Callable[..., bytes], *asked: object) -> File:
    call.allowance.spend("heavy_work")
    return File(await call.app.edition.compute("printing", draw, *asked), _PDF)
