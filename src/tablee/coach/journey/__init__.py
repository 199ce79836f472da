"""Each game's journey, read from its file: the lesson, challenges and puzzles, then six duels.

The words are in the catalogue `page_journey`, under each step's id.
"""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from tablee.bots.personas import PERSONAS
from tablee.coach.journey.challenge import Challenge, Outcome
from tablee.coach.journey.first_deal import first_deal
from tablee.coach.journey.goals import Goal
from tablee.core.game import AnyGame
from tablee.games import GAMES

__all__ = [
    "Challenge",
    "Goal",
    "Outcome",
    "PuzzleRound",
    "State",
    "Step",
    "StepKind",
    "find_step",
    "first_deal",
    "states",
    "steps",
]

StepKind = Literal["lesson", "challenge", "puzzles", "duel"]
State = Literal["done", "open", "locked"]

_OPEN_AT_ONCE = 3  # so that one hard step stops nobody
_SET_RIVAL = "yardstick"  # the one bot whose moves never change


@dataclass(frozen=True, slots=True)
class PuzzleRound:
    """`count` puzzles to solve, of that level or above."""

    kind: str
    level: int
    count: int


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    kind: StepKind
    emblem: tuple[str, ...]  # ids of pictures, as `prize` is
    prize: str | None
    challenge: Challenge | None
    puzzles: PuzzleRound | None


def steps(game: AnyGame) -> tuple[Step, ...]:
    """Empty for a game that has no journey."""
    return _read(game.name)


def find_step(game: AnyGame, id: str | None) -> Step | None:
    return next((step for step in steps(game) if step.id == id), None)


def states(game: AnyGame, done: Collection[str]) -> dict[str, State]:
    ahead = [step.id for step in steps(game) if step.id not in done][:_OPEN_AT_ONCE]
    return {
        step.id: "done" if step.id in done else "open" if step.id in ahead else "locked"
        for step in steps(game)
    }


@cache
def _read(name: str) -> tuple[Step, ...]:
    game = GAMES[name]
    path = Path(__file__).parent / f"{game.slug}.toml"
    if not path.exists():
        return ()
    written = tomllib.loads(path.read_text(encoding="utf-8"))["step"]
    return tuple(_step(game, step) for step in written)


def _step(game: AnyGame, step: Mapping[str, Any]) -> Step:
    id, kind, emblem = step["id"], step["kind"], step.get("emblem", ())
    challenge = _challenge(game, step) if kind == "challenge" else None
    if kind == "duel":
        character = PERSONAS[id][0]
        challenge = Challenge(game, Goal("win"), step.get("rules", {}), id, (character,))
        emblem = [f"face-{character}"]
    puzzles = PuzzleRound(**step["puzzles"]) if kind == "puzzles" else None
    return Step(id, kind, tuple(emblem), step.get("prize"), challenge, puzzles)


def _challenge(game: AnyGame, step: Mapping[str, Any]) -> Challenge:
    goal = step["goal"]
    return Challenge(
        game,
        Goal(goal["kind"], goal.get("number", 0), tuple(goal.get("cards", ()))),
        step.get("rules", {}),
        _SET_RIVAL,
        tuple(step.get("rivals", ())),
        step.get("seat", 1),
        tuple(chain(*step["hands"], step.get("pile", ()))),
        step.get("turns"),
        tuple(step["solution"]),
    )
