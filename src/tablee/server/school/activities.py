"""What a teacher can give a class: tables, one solo deal for all, or one set of puzzles."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from tablee.coach import puzzles
from tablee.core.errors import InvalidSetup
from tablee.games import GAMES, find_game
from tablee.server import schemas, seating
from tablee.server.codes import holder_of, new_token
from tablee.server.store.classes import Pupil
from tablee.server.table import Seat, Table

STAND_IN = "easy"  # the bot that keeps a lone pupil company, or an absent one's seat

Number = Annotated[int, Field(ge=1, le=schemas.MAX_DEAL)]


class Tables(schemas.Body):
    kind: Literal["tables"]
    game: str = Field(examples=list(GAMES))
    size: Annotated[int, Field(ge=2, le=8)]
    rules: dict[str, Any] = Field(default_factory=dict)
    hints: bool = True


class Solo(schemas.Body):
    kind: Literal["solo"]
    game: Literal["centim"] = "centim"
    deal: Number
    hints: bool = True


class Puzzles(schemas.Body):
    kind: Literal["puzzles"]
    game: str = Field(examples=list(GAMES))
    level: Annotated[int, Field(ge=puzzles.LEVELS[0], le=puzzles.LEVELS[-1])]
    count: Annotated[int, Field(ge=1, le=20)]
    seed: Number = Field(default_factory=lambda: 1 + secrets.randbelow(schemas.MAX_DEAL))


def checked(activity: Tables | Solo | Puzzles) -> dict[str, Any]:
    game = find_game(activity.game)
    if isinstance(activity, Tables):
        game.read_rules(activity.rules, activity.size)
        if any(isinstance(value, list) for value in activity.rules.values()):
            raise InvalidSetup("page_class.error.rule_per_seat")
    return {**activity.model_dump(), "game": game.name}


def groups(pupils: Sequence[Pupil], activity: Mapping[str, Any]) -> list[list[Pupil]]:
    """At random, and as even as can be: 30 pupils by four make six tables of 4 and two of 3."""
    if activity["kind"] == "puzzles":
        return []
    mixed = secrets.SystemRandom().sample(pupils, len(pupils))
    count = -(-len(mixed) // activity.get("size", 1))
    return [mixed[first::count] for first in range(count)]


def table_for(code: str, group: Sequence[Pupil], activity: Mapping[str, Any]) -> Table:
    """Nobody holds its host's token, so that no pupil can take another's seat."""
    wishes = [Seat(pupil.name) for pupil in group]
    if activity["kind"] == "tables" and len(group) == 1:
        wishes.append(Seat(bot=STAND_IN))
    game, rules = GAMES[activity["game"]], activity.get("rules", {})
    table = seating.new_table(code, game, rules, wishes, holder_of(new_token()))
    table = replace(
        table,
        seats=(*map(seat_for, group), *table.seats[len(group) :]),
        classroom=group[0].classroom,
        pauses=True,
        hints=activity["hints"],
    )
    if activity["kind"] == "solo":
        table = seating.numbered(table, activity["deal"])
    return replace(seating.start(table), sole_holder=None)


def seat_for(pupil: Pupil) -> Seat:
    return Seat(pupil.name, holder=pupil.holder, pupil=pupil.id)


def reseated(table: Table, pupil: Pupil) -> Table:
    """The pupil's seat follows their token. While they have none a bot plays, but not a solo."""
    seat = seat_for(pupil)
    if pupil.holder is None:
        is_solo = len(table.seats) == 1
        seat = replace(seat, holder=table.host) if is_solo else replace(seat, bot=STAND_IN)
    seats = tuple(seat if old.pupil == pupil.id else old for old in table.seats)
    waiting = tuple(number for number in table.waiting if not seats[number - 1].bot)
    return replace(table, seats=seats, waiting=waiting)


@lru_cache(maxsize=64)
def puzzle_set(game: str, level: int, count: int, seed: int) -> tuple[puzzles.Puzzle, ...]:
    kinds = puzzles.kinds_of(game)
    return tuple(
        puzzles.make_puzzle(kinds[index % len(kinds)], level, seed + index)
        for index in range(count)
    )


def puzzles_of(activity: Mapping[str, Any] | None) -> tuple[puzzles.Puzzle, ...]:
    if activity is None or activity["kind"] != "puzzles":
        return ()
    return puzzle_set(activity["game"], activity["level"], activity["count"], activity["seed"])
