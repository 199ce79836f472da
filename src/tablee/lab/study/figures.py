"""What a study measures in any game. Each game's own module adds to it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch
from tablee.core.parts import Parts

Facts = Mapping[str, Any]  # by name, an array with one whole number for each game

WHOLE_WIN = 840  # any number of winners up to 8 share it exactly
TABLE, SKILL, EXPERT = "table", "skill", "expert"
_MILESTONES = (*range(1, 16), 18, 21, 25, 30, 40, 50, 75, 100, 150, 200)


@dataclass(frozen=True, slots=True)
class Trial:
    """Who plays. The first bot is the one under test; all move one seat at every game."""

    name: str
    bots: tuple[str, ...]
    tactics: tuple[int, ...] = ()  # imposed on each bot, as its game defines; 0 is none


@dataclass(frozen=True, slots=True)
class Figure:
    """The sum of the fact `counted` over a trial's games, divided by the sum of `per`."""

    kind: str  # names its words; the figures of a series share one
    section: str
    counted: str | Callable[[Facts], Any]
    per: str = "games"
    is_share: bool = False
    trial: str = TABLE
    fair: float | None = None  # what it would be if nothing gave an edge
    index: int | None = None  # its place in a series: a seat, a number of rounds
    is_compared: bool = True

    @property
    def name(self) -> str:
        return self.kind if self.index is None else f"{self.kind}_{self.index}"


class Watcher(Protocol):
    """Follows one game played by the plain rules."""

    def amend(self, match: AnyMatch, bot: int, move: str) -> str:
        """Sees each move before it is played, and gives the one that the bot's tactic makes."""

    def facts(self, match: AnyMatch) -> dict[str, int]:
        """The twin of the kernel's `measures`."""


@dataclass(frozen=True, slots=True)
class StudyProtocol:
    """How one game is studied."""

    default_bot: str
    default_games: Mapping[str, int]  # for each bot that plays in the kernel
    usual_changes: tuple[Mapping[str, object], ...]
    ignored_rules: Mapping[str, Sequence[str]]  # by bot
    trials: Callable[[str, int], list[Trial]]  # (bot, players)
    figures: Callable[[str, int], list[Figure]]
    watcher: Callable[[Trial], Watcher]
    costly_rules: tuple[str, ...] = ()  # a bot builds a table anew when one of them changes


PROTOCOLS: Parts[StudyProtocol] = Parts("study")


@PROTOCOLS.register("centim")
def _centim() -> StudyProtocol:
    from tablee.lab.study.centim import PROTOCOL

    return PROTOCOL


@PROTOCOLS.register("nain-jaune")
def _nain_jaune() -> StudyProtocol:
    from tablee.lab.study.nain_jaune import PROTOCOL

    return PROTOCOL


def protocols_of(game: AnyGame) -> StudyProtocol:
    return PROTOCOLS.require(game)


def skill_levels(bot: str) -> tuple[str, str]:
    """The stronger and the weaker bot that show how much skill pays."""
    is_weak = bot in ("easy", "random", "level1", "level2")
    return ("easy", "random") if is_weak else (bot, "easy")


def common_trials(bot: str, players: int, with_expert: bool) -> Iterator[Trial]:
    strong, weak = skill_levels(bot)
    yield Trial(TABLE, (bot,) * players)
    yield Trial(SKILL, (strong, *[weak] * (players - 1)) if players > 1 else (weak,))
    if with_expert:
        yield Trial(EXPERT, ("expert", *[bot] * (players - 1)))


def wins_in(trial: str, section: str, players: int) -> Figure:
    """How often the bot under test wins."""
    return Figure(trial, section, "subject_won", "stake", True, trial, fair=1 / players)


def common_figures(players: int) -> Iterator[Figure]:
    yield Figure("length", "length", "length")
    yield Figure("moves", "length", "moves")
    for milestone in _MILESTONES:
        ended = _ended_by(milestone)
        yield Figure("ended", "length", ended, is_share=True, index=milestone, is_compared=False)
    if players > 1:
        for seat in range(1, players + 1):
            yield Figure("seat", "seats", f"won_{seat}", "stake", True, TABLE, 1 / players, seat)
        yield Figure("trail", "suspense", "trail")
        yield Figure("comebacks", "suspense", "comeback", "has_halfway", is_share=True)
        yield Figure("lead_changes", "suspense", "lead_changes")
    yield Figure("choices", "choices", "choices", "moves")
    yield Figure("idle", "choices", "idle", "moves", is_share=True)
    for trial in (SKILL, EXPERT):
        alone = Figure(f"{trial}_alone", "skill", "length", trial=trial)
        yield wins_in(trial, "skill", players) if players > 1 else alone


def standing_facts(standings: Sequence[Sequence[int]], winners: Sequence[int]) -> dict[str, int]:
    """From the scores or purses after each round or deal, the last one included."""
    leader, changes = None, 0
    for standing in standings:
        if standing.count(max(standing)) == 1:
            changes += leader not in (None, standing.index(max(standing)))
            leader = standing.index(max(standing))
    halfway = standings[len(standings) // 2 - 1] if len(standings) > 1 else None
    return {
        "length": len(standings),
        "winners": sum(1 << seat - 1 for seat in winners),
        "trail": max(standings[-1]) - min(standings[-1]),
        "lead_changes": changes,
        "has_halfway": halfway is not None,
        "comeback": halfway is not None
        and any(halfway[seat - 1] == min(halfway) < max(halfway) for seat in winners),
    }


def _ended_by(milestone: int) -> Callable[[Facts], Any]:
    return lambda facts: (facts["length"] <= milestone) & (facts["winners"] > 0)
