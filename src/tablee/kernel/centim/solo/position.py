"""What the solver is asked: a new game, or the start of a turn."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tablee.core.errors import InvalidSetup
from tablee.games.centim import choices
from tablee.games.centim.cards import (
    USUAL_GOAL,
    USUAL_HAND,
    Cards,
    cards_showing,
    full_deck,
    merged,
    without,
)
from tablee.games.centim.moves import Move
from tablee.games.centim.options import Options
from tablee.games.centim.state import State
from tablee.games.centim.turn import begin
from tablee.games.centim.view import View, view_of
from tablee.kernel.centim.solo.room import enough_room
from tablee.kernel.centim.solo.solver import Solved, bytes_needed, solve_down_to

_COPIES = 2


@dataclass(frozen=True, slots=True)
class Position:
    """The cards that are not named are in the discard pile.

    C10 never applies: a solo deck has only two 10s, so none is ever put back on the pile.
    """

    score: int
    hand: Cards
    pile: Cards

    def __post_init__(self) -> None:
        if not 0 <= self.score < USUAL_GOAL:
            raise InvalidSetup("solver.error.bad_score", text=self.score)
        if len(self.hand) != USUAL_HAND:
            raise InvalidSetup("solver.error.hand_size", count=len(self.hand))
        named = Counter((*cards_showing(self.score), *self.hand, *self.pile))
        for card, copies in sorted(named.items()):
            if copies > _COPIES:
                wording = "with_score" if card in cards_showing(self.score) else "named"
                raise InvalidSetup(
                    f"solver.error.too_many.{wording}", card=card, copies=copies, score=self.score
                )

    def view(self) -> View:
        hand = merged(self.hand)
        discard = without(full_deck(1), (*cards_showing(self.score), *hand, *self.pile))
        state = State(Options(), (self.score,), (hand,), (None,), self.pile, discard, 0, 1, 1, 1)
        return view_of(state, 1)

    def turns(self) -> Iterator[tuple[Move, int, Cards]]:
        """Each turn that changes something, with the score and the cards that it leaves."""
        view = self.view()
        opening = begin(view)
        for laying in choices.layings(view, opening):
            for discard in choices.discards(laying, None):
                if laying.advances or discard:
                    move = choices.move_of(opening, laying, discard=discard)
                    yield move, laying.score, without(laying.hand, discard)


def solve_new_game(on_score: Callable[[int], None] = lambda score: None) -> float:
    """The expected turns under best play, before the deal."""
    for solved in _solve(0, on_score):
        if solved.score == 0:
            return solved.turns((), full_deck(1))
    raise AssertionError


def solve_position(
    position: Position, on_score: Callable[[int], None] = lambda score: None
) -> list[tuple[Move, float]]:
    """Turns with their expected length, this one included, best first. A win is listed alone."""
    turns = list(position.turns())
    for move, score, _ in turns:
        if score == USUAL_GOAL:
            return [(move, 1.0)]
    found: dict[tuple[int, Cards], tuple[Move, float]] = {}
    for solved in _solve(position.score, on_score):
        for move, score, kept in turns:
            if score == solved.score:
                found.setdefault((score, kept), (move, 1 + solved.turns(kept, position.pile)))
    return sorted(found.values(), key=lambda turn: round(turn[1], 5))


def _solve(lowest: int, on_score: Callable[[int], None]) -> Iterator[Solved]:
    with enough_room(bytes_needed(lowest)):
        for solved in solve_down_to(lowest):
            on_score(solved.score)
            yield solved
