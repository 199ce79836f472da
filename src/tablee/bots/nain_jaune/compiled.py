"""Carries a view to the kernel, and the worth of each move back."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from tablee.games.nain_jaune import NAIN_JAUNE
from tablee.games.nain_jaune.cards import rank_of
from tablee.games.nain_jaune.moves import Move
from tablee.games.nain_jaune.view import View
from tablee.kernel.nain_jaune.plain import CARD_NUMBERS, SANS, SILENT, hand_of, public_fields
from tablee.kernel.nain_jaune.search.first_deal import hidden_fields
from tablee.kernel.parts import kernel_of


@dataclass(frozen=True, slots=True)
class Beliefs:
    """For each seat: the odds of each card, and how often it chooses its lead."""

    odds: Sequence[Sequence[float]]
    skills: Sequence[float]


class Search:
    """One decision. It is built from the mover's view, so it cannot know a hidden card."""

    def __init__(self, view: View, beliefs: Beliefs, word: int) -> None:
        self._kernel, self._setting = kernel_of(NAIN_JAUNE), (view.players,)
        layouts, seats = self._kernel.layouts, range(1, view.players + 1)
        hands = [hand_of(view.hand) if seat == view.to_move else 0 for seat in seats]
        self._root = layouts["table"].pack({**public_fields(view), "hands": hands})
        seen = {*view.hand, *view.laid}
        unseen = [number for card, number in CARD_NUMBERS.items() if card not in seen]
        sizes = [0 if seat == view.to_move else view.hand_sizes[seat - 1] for seat in seats]
        self._hidden = layouts["hidden"].pack(hidden_fields(unseen, sizes, beliefs.odds, word))
        self._kernel.call("forget_first_deal", self._setting, self._hidden)
        lacked = set.intersection(*(set(view.said_sans[s - 1]) for s in seats if s != view.to_move))
        self._gone = hand_of({*view.laid, *(c for c in CARD_NUMBERS if rank_of(c) in lacked)})
        self._skills = array("d", beliefs.skills)

    def weigh(self, moves: Sequence[Move], deals: int) -> list[tuple[float, float]]:
        """On new deals: each move's worth, and the standard error of its gap to the best."""
        position = self._root, self._hidden, self._gone, self._skills
        codes = array("q", map(_code, moves))
        means, errors = array("d", [0] * len(moves)), array("d", [0] * len(moves))
        scratch = len(moves) + 1, deals
        self._kernel.call("weigh", self._setting, *position, codes, means, errors, scratch)
        return list(zip(means, errors, strict=True))


def _code(move: Move) -> int:
    if move.card is None:
        return SANS
    return CARD_NUMBERS[move.card] + (0 if move.announced else SILENT)
