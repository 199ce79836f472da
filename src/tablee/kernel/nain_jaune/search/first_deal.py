"""Any one deal that fits the evidence, for `deals` to walk from. It needs no Numba."""

from collections.abc import Sequence
from itertools import chain

from tablee.games.nain_jaune.cards import DECK
from tablee.kernel.calls import Fields
from tablee.kernel.nain_jaune.plain import MAX_SEATS

_TALON = MAX_SEATS  # a holder that anything fits


def hidden_fields(
    cards: Sequence[int], sizes: Sequence[int], odds: Sequence[Sequence[float]], word: int
) -> Fields:
    """A first deal of `cards`: `sizes[seat]` to each seat, and the rest to the talon."""
    holders = [seat for seat, size in enumerate(sizes) for _ in range(size)]
    fitting = [[card for card in cards if row[card]] for row in odds]
    places = _fit([fitting[holder] for holder in holders])
    talon = [card for card in cards if card not in places]
    nobody = [0.0] * len(DECK) * (_TALON - len(odds))
    return {
        "odds": [*chain(*odds), *nobody, *[1.0] * len(DECK)],
        "chance": word,
        "places": len(cards),
        "holders": holders + [_TALON] * len(talon),
        "cards": [*sorted(places, key=places.__getitem__), *talon],
    }


def _fit(fitting: Sequence[Sequence[int]]) -> dict[int, int]:
    """The place of each card used, with every place filled: a matching, by augmenting paths."""
    places: dict[int, int] = {}

    def fill(place: int, tried: set[int]) -> bool:
        for card in sorted(fitting[place], key=places.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in places or fill(places[card], tried):
                    places[card] = place
                    return True
        return False

    if not all(fill(place, set()) for place in range(len(fitting))):
        raise ValueError("no deal fits this view")
    return places
