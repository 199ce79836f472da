"""Centim's house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tablee.core.options import Choice, HouseRule, Limit, Number, NumberPerSeat, Switch
from tablee.games.centim.cards import HIGHEST_SCORE, LARGEST_HAND, USUAL_GOAL, USUAL_HAND

HOUSE_RULES: tuple[HouseRule, ...] = (
    Choice("tie", "holder", ("holder", "challenger")),
    NumberPerSeat("start", 0, HIGHEST_SCORE - 1),
    Switch("barter"),
    Switch("salvage"),
    Switch("catch_up"),
    Number("goal", USUAL_GOAL, 20, HIGHEST_SCORE, step=10),
    Number("hand", USUAL_HAND, 4, LARGEST_HAND),
    Switch("discard_adds"),
)


@dataclass(frozen=True, slots=True)
class Options:
    tie: Literal["holder", "challenger"] = "holder"
    start: tuple[int, ...] | None = None
    barter: bool = False
    salvage: bool = False
    catch_up: bool = False
    # A view's `repr` seeds the bots: another field in it would change their seeded games.
    goal: int = field(default=USUAL_GOAL, repr=False)
    hand: int = field(default=USUAL_HAND, repr=False)
    discard_adds: bool = field(default=False, repr=False)

    @property
    def is_usual_race(self) -> bool:
        """The race that the solver solves, and that the expert's weights were learnt on."""
        return (self.goal, self.hand, self.discard_adds) == (USUAL_GOAL, USUAL_HAND, False)


def limits(players: int, rules: Mapping[str, Any]) -> Mapping[str, Limit]:
    goal = Options(**rules).goal
    return {"start": Limit(0, goal - 1, "centim.error.bad_rule.start", goal)}
