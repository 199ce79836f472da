"""Deals hidden cards at random, among the deals that fit what a seat has seen.

An integer program finds one such deal; many random swaps that keep it fitting then make it
typical. The true cards are never looked at.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

_SWAPS_PER_CARD = 25


class Lot(NamedTuple):
    """Cards that left a pool together."""

    pool: int
    size: int


class Bound(NamedTuple):
    """How many copies of `card` some lots hold between them."""

    lots: tuple[int, ...]
    card: int
    least: int
    most: int


@dataclass(slots=True)
class Unknowns:
    """Cards are numbers. The lots of a pool share out all its cards."""

    pools: list[list[int]] = field(default_factory=list)
    lots: list[Lot] = field(default_factory=list)
    bounds: list[Bound] = field(default_factory=list)

    def add_lot(self, size: int) -> int:
        """From the latest pool."""
        self.lots.append(Lot(len(self.pools) - 1, size))
        return len(self.lots) - 1

    def require(self, lots: Iterable[int], card: int, least: int = 0, most: int = 10**6) -> None:
        self.bounds.append(Bound(tuple(lots), card, least, most))

    def deal(self, random: Random) -> list[list[int]]:
        """The cards of each lot."""
        pools = tuple(tuple(sorted(pool)) for pool in self.pools)
        dealt = [list(cards) for cards in _any_deal(pools, tuple(self.lots), tuple(self.bounds))]
        tally = _Tally(self.bounds, dealt)
        places: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for number, lot in enumerate(self.lots):
            places[lot.pool] += [(number, place) for place in range(lot.size)]
        for spots in places.values():
            swaps = _SWAPS_PER_CARD * len(spots)
            pairs = zip(random.choices(spots, k=swaps), random.choices(spots, k=swaps), strict=True)
            for (one, here), (other, there) in pairs:
                if tally.swap(one, dealt[one][here], other, dealt[other][there]):
                    dealt[one][here], dealt[other][there] = dealt[other][there], dealt[one][here]
        return dealt


class _Tally:
    """Where each bound stands in the present deal."""

    def __init__(self, bounds: Sequence[Bound], dealt: Sequence[Sequence[int]]) -> None:
        self._bounds = bounds
        self._counts = [sum(dealt[lot].count(b.card) for lot in b.lots) for b in bounds]
        self._watching: dict[tuple[int, int], set[int]] = defaultdict(set)
        for number, bound in enumerate(bounds):
            for lot in bound.lots:
                self._watching[lot, bound.card].add(number)

    def swap(self, one: int, given: int, other: int, taken: int) -> bool:
        """Count the swap, unless it would break a bound."""
        if given == taken or one == other:
            return True
        watching, counts, bounds = self._watching, self._counts, self._bounds
        losing = watching[one, given] | watching[other, taken]
        gaining = watching[other, given] | watching[one, taken]
        down, up = losing - gaining, gaining - losing
        if any(counts[b] == bounds[b].least for b in down) or any(
            counts[b] == bounds[b].most for b in up
        ):
            return False
        for number in down:
            counts[number] -= 1
        for number in up:
            counts[number] += 1
        return True


@lru_cache(maxsize=8)  # a search resamples one position many times
def _any_deal(
    pools: tuple[tuple[int, ...], ...], lots: tuple[Lot, ...], bounds: tuple[Bound, ...]
) -> list[list[int]]:
    from scipy.optimize import LinearConstraint, milp  # OpenSpiel installs SciPy
    from scipy.sparse import coo_array

    kinds = [sorted(set(pool)) for pool in pools]
    unknowns = [(number, card) for number, lot in enumerate(lots) for card in kinds[lot.pool]]
    if not unknowns:
        return [[] for _ in lots]
    column = {unknown: place for place, unknown in enumerate(unknowns)}
    rows = [([(lot, b.card) for lot in b.lots], b.least, b.most) for b in bounds]
    for number, (pool, size) in enumerate(lots):
        rows.append(([(number, card) for card in kinds[pool]], size, size))
    for pool, cards in enumerate(pools):
        sharing = [number for number, lot in enumerate(lots) if lot.pool == pool]
        for card in kinds[pool]:
            rows.append(([(lot, card) for lot in sharing], cards.count(card), cards.count(card)))

    terms, least, most = zip(*rows, strict=True)
    cells = [(row, column[u]) for row, summed in enumerate(terms) for u in summed if u in column]
    matrix = coo_array((np.ones(len(cells)), np.transpose(cells)), (len(rows), len(unknowns)))
    found = milp(
        np.zeros(len(unknowns)), integrality=1, constraints=LinearConstraint(matrix, least, most)
    )
    assert found.success, "the true deal fits, so there is a solution"
    dealt: list[list[int]] = [[] for _ in lots]
    for (lot, card), copies in zip(unknowns, found.x, strict=True):
        dealt[lot] += [card] * round(copies)
    return dealt
