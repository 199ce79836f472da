"""The tutorials. Each game's is a file of scenes: a deal, its moves, and when the coach speaks.

The rules referee every move, as in any game. The words are in the catalogue `page_lessons`.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch, Match
from tablee.core.parts import Parts
from tablee.core.record import Record
from tablee.games import GAMES
from tablee.locales import Phrase

LEARNER = 1  # the seat


@dataclass(frozen=True, slots=True)
class Note:
    """Read before a move. `spot` names the part of the table that it is about."""

    phrase: Phrase
    spot: str


@dataclass(frozen=True, slots=True)
class Cue:
    """One move of a scene. The learner's have a prompt for each step of the turn."""

    move: str
    notes: tuple[Note, ...]
    prompts: Mapping[str, Phrase]
    unaided: bool = False  # the learner finds the cards to add, with no star on them


@dataclass(frozen=True, slots=True)
class Scene:
    game: AnyGame
    rivals: tuple[str, ...]
    rules: Mapping[str, object]
    deck: tuple[Any, ...]
    cues: tuple[Cue, ...]
    closing: Phrase
    encore: bool = False  # it teaches nothing new, and lets the learner end on a win

    def start(self, learner: str, seed: int) -> AnyMatch:
        record = Record(self.game.name, (learner, *self.rivals), self.rules, [self.deck], ())
        return Match.replay(self.game, record, seed)

    def next_move(self, match: AnyMatch) -> str | None:
        """`None` after the last one, and for a game stored before the scene was rewritten."""
        script = tuple(cue.move for cue in self.cues)
        follows = match.shuffles()[0] == self.deck and match.moves == script[: match.move_count]
        return script[match.move_count] if follows and match.move_count < len(script) else None


LESSONS: Parts[tuple[Scene, ...]] = Parts("lessons")
LESSONS.register("centim")(lambda: _read("centim.toml"))
LESSONS.register("nain-jaune")(lambda: _read("nain_jaune.toml"))


def scenes(game: AnyGame) -> tuple[Scene, ...]:
    """Empty for a game that has no lesson."""
    return LESSONS.get(game) or ()


def teaches_no_more(game: AnyGame, number: int) -> bool:
    """Only an encore, if anything, comes after this scene."""
    return all(scene.encore for scene in scenes(game)[number:])


def find_scene(game: AnyGame, number: int) -> Scene:
    known = LESSONS.require(game)
    if not 1 <= number <= len(known):
        raise InvalidSetup("page_lessons.error.no_such_scene", count=len(known))
    return known[number - 1]


def _read(file: str) -> tuple[Scene, ...]:
    lesson = tomllib.loads((Path(__file__).parent / file).read_text(encoding="utf-8"))
    return tuple(_scene(GAMES[lesson["game"]], scene) for scene in lesson["scene"])


def _scene(game: AnyGame, scene: Mapping[str, Any]) -> Scene:
    def phrase(name: str) -> Phrase:
        return Phrase(f"page_lessons.{game.slug}.{name}")

    def cue(written: str | Mapping[str, Any]) -> Cue:
        if isinstance(written, str):
            return Cue(written, (), {})
        notes = written.get("notes", {}).items()
        return Cue(
            written["move"],
            tuple(Note(phrase(name), spot) for name, spot in notes),
            {step: phrase(name) for step, name in written["prompts"].items()},
            written.get("unaided", False),
        )

    return Scene(
        game,
        tuple(scene["rivals"]),
        scene["rules"],
        tuple(scene["deck"]),
        tuple(map(cue, scene["moves"])),
        phrase(scene["closing"]),
        scene.get("encore", False),
    )
