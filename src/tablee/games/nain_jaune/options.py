"""Nain Jaune's house rules."""

from dataclasses import dataclass
from typing import Literal

from tablee.core.options import Choice, HouseRule, Number, Switch

HOUSE_RULES: tuple[HouseRule, ...] = (
    Number("chips", 120, 15, 1000),
    Number("max_deals", 200, 1, 200),
    Choice("opening", "ace", ("ace", "free")),
    Switch("hold_back"),
    Choice("dead_end", "restart", ("restart", "skip")),
    Choice("announce", "required", ("required", "automatic")),
    Choice("opera", "first_turn", ("first_turn", "one_run", "unanswered")),
    Choice("leftovers", "value", ("value", "count")),
)


@dataclass(frozen=True, slots=True)
class Options:
    chips: int = 120
    max_deals: int = 200
    opening: Literal["ace", "free"] = "ace"
    hold_back: bool = False
    dead_end: Literal["restart", "skip"] = "restart"
    announce: Literal["required", "automatic"] = "required"
    opera: Literal["first_turn", "one_run", "unanswered"] = "first_turn"
    leftovers: Literal["value", "count"] = "value"
