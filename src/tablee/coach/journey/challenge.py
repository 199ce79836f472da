"""A challenge: a position at the real table, a goal, and a limit of turns."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from tablee.coach.journey.goals import Goal
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch, Match

Outcome = Literal["won", "missed"] | None

# A Centim turn is one move. A Nain Jaune turn lasts until « sans ».
_TURN_ENDINGS = frozenset({"advanced", "stood", "said_sans"})


@dataclass(frozen=True, slots=True)
class Challenge:
    game: AnyGame
    goal: Goal
    rules: Mapping[str, object]
    bot: str  # the level at which every rival plays
    rivals: tuple[str, ...]
    seat: int = 1
    top_cards: tuple[Any, ...] = ()  # with none, the deal is left to chance
    turns: int | None = None
    solution: tuple[str, ...] = ()

    def shuffles(self) -> list[list[Any]]:
        """The first deal, if it is set: `top_cards`, then all the others in a fixed order."""
        if not self.top_cards:
            return []
        players = ["?"] * (len(self.rivals) + 1)
        (deck,) = Match.start(self.game, players, self.rules, seed=1).shuffles()
        return [[*self.top_cards, *(Counter(deck) - Counter(self.top_cards)).elements()]]

    def standing(self, match: AnyMatch) -> tuple[Outcome, int | None]:
        """How it stands, and the turns that are left."""
        events = [
            event
            for event in chain.from_iterable(match.events(self.seat))
            if getattr(event, "seat", None) == self.seat
        ]
        used = sum(event.kind in _TURN_ENDINGS for event in events)
        left = None if self.turns is None else max(self.turns - used, 0)
        if self.goal.is_met(match.view(self.seat), events):
            return "won", left
        is_missed = match.is_over or left == 0 or self.goal.is_out_of_reach(events)
        return "missed" if is_missed else None, left
