"""The kinds of puzzle, and making one from its number."""

from collections.abc import Mapping
from datetime import date

from tablee.coach.puzzles import centim, nain_jaune
from tablee.coach.puzzles.dice import Dice
from tablee.coach.puzzles.levels import LEVELS
from tablee.coach.puzzles.puzzle import Kind, Puzzle
from tablee.core.errors import InvalidSetup
from tablee.core.text import quote
from tablee.locales import Phrase

KINDS: Mapping[str, Kind] = {**centim.KINDS, **nain_jaune.KINDS}

# Games alternate from one day to the next.
_DAILY = ("reach", "longest_run", "farthest", "count", "win", "go_out")


def kinds_of(game: str) -> list[str]:
    return [name for name, kind in KINDS.items() if kind.game == game]


def game_of(kind: str) -> str:
    if kind not in KINDS:
        raise InvalidSetup("page_puzzles.error.unknown_puzzle", kind=quote(kind), known=list(KINDS))
    return KINDS[kind].game


def make_puzzle(kind: str, level: int, seed: int) -> Puzzle:
    game = game_of(kind)
    if level not in LEVELS:
        raise InvalidSetup(
            "page_puzzles.error.unknown_level", level=quote(level), highest=LEVELS[-1]
        )
    dice = Dice(f"{kind}:{level}:{seed}")
    while (setting := KINDS[kind].draw(level, dice)) is None:
        pass
    question = Phrase(f"page_puzzles.question.{setting.wording or kind}", setting.figures)
    return Puzzle(
        game=game,
        kind=kind,
        level=level,
        seed=seed,
        question=question,
        hand=setting.hand,
        score=setting.score,
        score_cards=setting.score_cards,
        target=setting.target,
        boxes=setting.boxes,
    )


def daily_puzzle(day: date, level: int = 3) -> Puzzle:
    """The same kind for everyone that day, and the same puzzle for all at one level."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    return make_puzzle(_DAILY[day.toordinal() % len(_DAILY)], level, seed)
