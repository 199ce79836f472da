"""How far a Centim turn can go, by any barter, sum and discard, and what is left for the goal."""

from collections.abc import Iterator
from contextlib import suppress

from tablee.core.errors import IllegalMove
from tablee.games.centim.cards import Cards, cards_showing, without
from tablee.games.centim.choices import layings, move_of, openings
from tablee.games.centim.turn import Laying, Opening, Turn, resolve, rise
from tablee.games.centim.view import View


class Reach:
    """Discarding more never gives a smaller rise, so only the largest discards are tried."""

    def __init__(self, view: View) -> None:
        self._view = view
        ends = [
            (rise(view, way, move_of(opening, way, discard=way.hand), ()), opening, way)
            for opening in openings(view)
            for way in layings(view, opening)
        ]
        self.has_a_sum = any(way.advances for _, _, way in ends)
        self.farthest = max(end for end, _, _ in ends)
        self._ways = [(opening, way) for end, opening, way in ends if end == self.farthest]

    def card_saved(self, turn: Turn) -> int | None:
        """A card of the goal that `turn` keeps, and that no turn to the farthest score could."""
        view = self._view
        for card in sorted(set(cards_showing(view.options.goal)), reverse=True):
            lacks = lacking(view, turn).count(card)
            if all(
                lacking(view, other).count(card) > lacks
                for opening, way in self._ways
                for other in self._keeping(opening, way, card)
                if other.score == self.farthest
            ):
                return card
        return None

    def _keeping(self, opening: Opening, way: Laying, card: int) -> Iterator[Turn]:
        if way.wins:
            yield resolve(self._view, move_of(opening, way))
            return
        for count in range(way.hand.count(card) + 1):
            discard = without(way.hand, [card] * count)
            for take in (None, card):
                with suppress(IllegalMove):
                    yield resolve(self._view, move_of(opening, way, None, discard, take))


def lacking(view: View, turn: Turn) -> Cards:
    """The cards of the goal that are in neither the hand nor the score once `turn` is played."""
    return without(cards_showing(view.options.goal), turn.hand + cards_showing(turn.score))
