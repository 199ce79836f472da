"""Nain Jaune's house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tablee.core.options import Choice, HouseRule, Limit, Number, NumberPerCard, Switch
from tablee.games.nain_jaune.cards import BOARD, USUAL_HANDS

_USUAL_STAKES = (1, 2, 3, 4, 5)  # N2
_CHIPS = Number("chips", 120, 15, 1000)
_HAND = Number("hand", None, 3, max(USUAL_HANDS.values()))

HOUSE_RULES: tuple[HouseRule, ...] = (
    _CHIPS,
    Number("max_deals", 200, 1, 200),
    Choice("opening", "ace", ("ace", "free")),
    Switch("hold_back"),
    Choice("dead_end", "restart", ("restart", "skip")),
    Choice("announce", "required", ("required", "automatic")),
    Choice("opera", "first_turn", ("first_turn", "one_run", "unanswered")),
    Choice("leftovers", "value", ("value", "count")),
    _HAND,
    NumberPerCard("stakes", _USUAL_STAKES, 1, 20, BOARD),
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
    # A view's `repr` seeds the bots: another field in it would change their seeded games.
    hand: int | None = field(default=None, repr=False)
    stakes: tuple[int, ...] = field(default=_USUAL_STAKES, repr=False)

    @property
    def stake_on(self) -> dict[str, int]:
        """What each player puts on each box."""
        return dict(zip(BOARD, self.stakes, strict=True))

    @property
    def full_stake(self) -> int:
        """What a deal costs each player. Whoever holds less is ruined (N13)."""
        return sum(self.stakes)

    def hand_size(self, players: int) -> int:
        return self.hand or USUAL_HANDS[players]

    def is_usual_deal(self, players: int) -> bool:
        """The deal that the bots' weights were learnt on."""
        return (self.hand_size(players), self.stakes) == (USUAL_HANDS[players], _USUAL_STAKES)


def limits(players: int, rules: Mapping[str, Any]) -> Mapping[str, Limit]:
    stake = Options(**rules).full_stake
    return {
        "chips": Limit(
            max(_CHIPS.lowest, stake), _CHIPS.highest, "nain_jaune.error.bad_rule.chips", stake
        ),
        "hand": Limit(
            _HAND.lowest, USUAL_HANDS[players], "nain_jaune.error.bad_rule.hand", players
        ),
    }
