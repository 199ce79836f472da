"""What a teacher can give a class: tables, one solo deal, puzzles, practice or a timed check."""

import secrets
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Literal, TypeVar, cast

from tablee.app import limits
from tablee.app.house_rules import per_seat, read_rules
from tablee.app.shapes import DealNumber, GameName, OneOf, Rules, Within
from tablee.app.tables.table import HelpKind
from tablee.coach import puzzles, skills
from tablee.core.errors import InvalidSetup
from tablee.games import find_game
from tablee.locales import Phrase

Grade = Literal["CP", "CE1", "CE2"]
PuzzleLevel = Annotated[int, Within(puzzles.LEVELS[0], puzzles.LEVELS[-1])]
Skill = Annotated[str, OneOf((*skills.SKILLS, skills.MIXED))]


def any_deal() -> int:
    return 1 + secrets.randbelow(limits.MAX_DEAL)


@dataclass(frozen=True, slots=True, kw_only=True)
class TablesActivity:
    kind: Literal["tables"]
    game: GameName
    size: Annotated[int, Within(2, 8)]
    rules: Rules = field(default_factory=dict)
    rules_by_size: dict[str, Rules] = field(default_factory=dict)
    hints: bool = True
    help: HelpKind | None = None  # for a pupil whose group has none

    def rules_at(self, size: int) -> Rules:
        """Some tables are smaller than `size`, and a rule may have to follow."""
        return self.rules | self.rules_by_size.get(str(size), {})


@dataclass(frozen=True, slots=True, kw_only=True)
class SoloActivity:
    kind: Literal["solo"]
    game: Literal["centim"] = "centim"
    deal: DealNumber
    hints: bool = True
    help: HelpKind | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzlesActivity:
    kind: Literal["puzzles"]
    game: GameName
    level: PuzzleLevel
    count: Annotated[int, Within(1, 20)]
    graded: bool = False  # no puzzle needs a rule above its level
    seed: DealNumber = field(default_factory=any_deal)


@dataclass(frozen=True, slots=True, kw_only=True)
class PracticeActivity:
    kind: Literal["practice"]
    skill: Skill | None = None  # or else the one that each pupil needs next
    grade: Grade | None = None
    count: Annotated[int, Within(1, 30)] = 10
    seed: DealNumber = field(default_factory=any_deal)


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckActivity:
    kind: Literal["check"]
    grade: Grade | None = None
    seed: DealNumber = field(default_factory=any_deal)


GameActivity = TablesActivity | SoloActivity
Homework = PracticeActivity | PuzzlesActivity
Activity = TablesActivity | SoloActivity | PuzzlesActivity | PracticeActivity | CheckActivity
ACTIVITIES = {
    "tables": TablesActivity,
    "solo": SoloActivity,
    "puzzles": PuzzlesActivity,
    "practice": PracticeActivity,
    "check": CheckActivity,
}
USUAL_HOMEWORK = PracticeActivity(kind="practice", seed=1)
Given = TypeVar("Given", bound=Activity)


def checked(activity: Given) -> Given:
    return cast(Given, _checked(activity))


def _checked(activity: Activity) -> Activity:
    if isinstance(activity, PracticeActivity | CheckActivity):
        return activity
    game = find_game(activity.game)
    if isinstance(activity, SoloActivity):
        return activity
    if isinstance(activity, PuzzlesActivity):
        puzzle_kinds(game.name)
        return replace(activity, game=game.name)
    sizes = range(activity.size, 1, -1)
    for size in sizes:
        if per_seat(game) & read_rules(game, activity.rules_at(size), size).keys():
            raise InvalidSetup("classes.error.rule_per_seat")
    by_size = {key: activity.rules_by_size.get(key) for key in map(str, sizes)}
    used = {key: rules for key, rules in by_size.items() if rules}
    return replace(activity, game=game.name, rules_by_size=used)


def party_size(activity: Activity | None) -> int:
    return activity.size if isinstance(activity, TablesActivity) else 1


def puzzle_kinds(game: str) -> list[str]:
    if not (kinds := puzzles.kinds_of(game)):
        raise InvalidSetup(
            "common.error.missing_part", game=game, part=Phrase("common.part.puzzles")
        )
    return kinds


def puzzles_of(activity: Activity | None) -> tuple[puzzles.Puzzle, ...]:
    return _puzzle_set(activity) if isinstance(activity, PuzzlesActivity) else ()


@lru_cache(maxsize=64)
def _puzzle_set(activity: PuzzlesActivity) -> tuple[puzzles.Puzzle, ...]:
    if activity.graded:
        return puzzles.graded_set(activity.game, activity.level, activity.seed, activity.count)
    kinds = puzzle_kinds(activity.game)
    return tuple(
        puzzles.make_puzzle(kinds[index % len(kinds)], activity.level, activity.seed + index)
        for index in range(activity.count)
    )
