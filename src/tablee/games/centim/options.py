"""Centim's house rules."""

from dataclasses import dataclass
from typing import Literal

from tablee.core.options import Choice, HouseRule, NumberPerSeat, Switch

HOUSE_RULES: tuple[HouseRule, ...] = (
    Choice("tie", "holder", ("holder", "challenger")),
    NumberPerSeat("start", 0, 99),
    Switch("barter"),
    Switch("salvage"),
    Switch("catch_up"),
)


@dataclass(frozen=True, slots=True)
class Options:
    tie: Literal["holder", "challenger"] = "holder"
    start: tuple[int, ...] | None = None
    barter: bool = False
    salvage: bool = False
    catch_up: bool = False
