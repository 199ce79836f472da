"""The end of a Centim race: the cards that would win from a score, and so which ones to keep."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tablee.games.centim.cards import (
    MAX_TENS,
    TEN,
    VALUES,
    Cards,
    cards_showing,
    digit,
    full_deck,
    selections,
    without,
)
from tablee.games.centim.moves import Move
from tablee.games.centim.turn import Laying, rise
from tablee.games.centim.view import View

_LAST_STRETCH = 10  # points from the goal
_IN_SIGHT = 0.6  # of the way to the goal
_WORTH_HOLDING = 2  # cards to add; more would leave no room to draw what is missing


@dataclass(frozen=True, slots=True)
class Finish:
    """A winning sum. The player has all its cards, but for those still `to_add` and `to_lay`."""

    left: int
    add: Cards
    tap: Cards
    to_add: Cards
    to_lay: Cards
    keep: Cards  # of the hand

    @property
    def missing(self) -> int:
        return len(self.to_add) + len(self.to_lay)


def is_in_sight(view: View, score: int) -> bool:
    return score >= _IN_SIGHT * view.options.goal


def finish_from(view: View, score: int, hand: Cards) -> Finish | None:
    """The one that lacks fewest cards. Before the last stretch, only one that lacks none."""
    is_near = view.options.goal - score <= _LAST_STRETCH
    return min(
        (
            finish
            for finish in _finishes(view, score, hand)
            if not finish.missing or (is_near and len(finish.add) <= _WORTH_HOLDING)
        ),
        key=lambda one: (one.missing, len(one.to_lay), len(one.add), len(one.tap)),
        default=None,
    )


def cards_to_keep(view: View, laying: Laying) -> Cards:
    """Those of a finish, or else those that write the goal, once it is time to sort the hand."""
    finish = finish_from(view, laying.score, laying.hand)
    if finish and not (finish.missing and _rises_past(view, laying, finish)):
        return finish.keep
    goal = cards_showing(view.options.goal) if _is_time_to_sort(view, laying) else ()
    return without(goal, without(goal, laying.hand))


def spare_cards(view: View, laying: Laying) -> Cards:
    """What a beginner does well to discard. Nothing, when the win is already in hand."""
    finish = finish_from(view, laying.score, laying.hand)
    if (finish and not finish.missing) or not _is_time_to_sort(view, laying):
        return ()
    return without(laying.hand, cards_to_keep(view, laying))


def _rises_past(view: View, laying: Laying, finish: Finish) -> bool:
    """Under `discard_adds`, discarding the other cards may move the score, and so the gap."""
    move = Move(borrow=laying.borrowed, discard=without(laying.hand, finish.keep))
    return rise(view, laying, move, finish.keep) > laying.score


def _is_time_to_sort(view: View, laying: Laying) -> bool:
    return not laying.wins and (not laying.advances or is_in_sight(view, laying.score))


def _finishes(view: View, score: int, hand: Cards) -> Iterator[Finish]:
    left, shown = view.options.goal - score, cards_showing(score)
    deck = Counter(full_deck(view.players))
    deck[TEN] = MAX_TENS
    for tap in selections(shown) if left else ():
        gap = left - sum(map(digit, tap))
        laid = without(cards_showing(view.options.goal), without(shown, tap))
        sums = {add for add in selections(hand) if sum(add) == gap}
        for add in sorted(sums | ({(gap,)} if gap in VALUES else set())):
            needed = add + laid
            if len(needed) <= view.options.hand and Counter(needed + shown) <= deck:
                to_lay = without(laid, without(hand, add))
                keep = without(hand, without(hand, needed))
                yield Finish(left, add, tap, without(add, hand), to_lay, keep)
