"""What a simulation counts. It is all whole numbers, so batches add up the same in any order."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from tablee.core.match import AnyMatch
from tablee.lab.intervals import Interval, mean_interval


@dataclass(slots=True)
class Tally:
    """An ending is how far the bots had turned round the table, and the winning seats as bits."""

    moves: int = 0
    squared_moves: int = 0
    endings: Counter[tuple[int, int]] = field(default_factory=Counter)

    def count(self, match: AnyMatch, number: int) -> None:
        self.moves += match.move_count
        self.squared_moves += match.move_count**2
        winners = sum(1 << seat - 1 for seat in match.winners)
        self.endings[number % len(match.players), winners] += 1

    def add(self, other: "Tally") -> None:
        self.moves += other.moves
        self.squared_moves += other.squared_moves
        self.endings.update(other.endings)

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def unfinished(self) -> int:
        """The games that stopped at the limit on moves. Nobody wins them."""
        return sum(count for (_, winners), count in self.endings.items() if not winners)

    def moves_interval(self) -> Interval | None:
        return mean_interval(self.moves, self.squared_moves, self.games)

    def win_rates(self, players: int, *, by_seat: bool = False) -> list[float]:
        """For each bot, or each seat. A shared win is split."""
        wins = [Fraction(0)] * players
        for (turn, winners), count in self.endings.items():
            for seat in range(players):
                if winners >> seat & 1:
                    place = seat if by_seat else (seat - turn) % players
                    wins[place] += Fraction(count, winners.bit_count())
        return [float(won / self.games) for won in wins]
