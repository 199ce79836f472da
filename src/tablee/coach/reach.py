"""How far a Centim turn can go, by any barter, sum and discard, and what is left for the goal."""

from collections.abc import Iterator
from contextlib import suppress

from tablee.core.errors import IllegalMove
from tablee.games.centim.cards import Cards, cards_showing, digit, selections, without
from tablee.games.centim.choices import advances, move_of, openings
from tablee.games.centim.turn import Laying, Opening, Turn, lay, resolve, rise
from tablee.games.centim.view import View


class Reach:
    """Discarding more never gives a smaller rise, so only the largest discards are tried."""

    def __init__(self, view: View) -> None:
        self._view = view
        starts = list(openings(view))
        self.has_a_sum = any(any(advances(view, opening)) for opening in starts)
        self.farthest = 0
        self._ways: list[tuple[Opening, Laying]] = []
        # Eight cards and a barter give 25,000 sums: the highest first, so that few are laid.
        sums = [each for opening in starts for each in _sums(view, opening)]
        for ceiling, total, opening, add, tap in sorted(sums, key=lambda each: -each[0]):
            if ceiling < self.farthest:
                break
            may_borrow = view.options.catch_up and total <= max(view.scores)
            for borrow in selections(cards_showing(total) if may_borrow else ()):
                with suppress(IllegalMove):
                    self._count(opening, lay(view, opening, add, tap, borrow))

    def _count(self, opening: Opening, way: Laying) -> None:
        end = rise(self._view, way, move_of(opening, way, discard=way.hand), ())
        if end > self.farthest:
            self.farthest, self._ways = end, []
        if end == self.farthest:
            self._ways.append((opening, way))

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


def _sums(view: View, opening: Opening) -> Iterator[tuple[int, int, Opening, Cards, Cards]]:
    """Each choice of cards within the goal, none included, after the most that it could give."""
    taps = [(tap, sum(map(digit, tap))) for tap in selections(opening.score_cards)]
    for add in selections(opening.hand):
        most_rise = len(opening.hand) - len(add) if view.options.discard_adds else 0
        for tap, tapped in taps:
            if (total := opening.score + sum(add) + tapped) <= view.options.goal:
                yield total + most_rise, total, opening, add, tap


def lacking(view: View, turn: Turn) -> Cards:
    """The cards of the goal that are in neither the hand nor the score once `turn` is played."""
    return without(cards_showing(view.options.goal), turn.hand + cards_showing(turn.score))
