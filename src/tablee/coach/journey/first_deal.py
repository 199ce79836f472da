"""A newcomer's first deal: one in which every person can do something.

It is picked before the game begins, among fair shuffles. Nothing is chosen after that.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch, Match
from tablee.games.centim.choices import advances
from tablee.games.centim.turn import begin

_TRIES = 150  # under some house rules no deal will do, and the best of these is taken


def first_deal(
    game: AnyGame, rules: Mapping[str, object], seats: int, people: Collection[int]
) -> tuple[Any, ...]:
    """The first shuffle, from the system's entropy."""
    served = _SERVED.get(game.name, lambda match, people: len(people))
    best: tuple[int, tuple[Any, ...]] = (-1, ())
    for _ in range(_TRIES):
        match = Match.start(game, ["?"] * seats, rules)
        if (count := served(match, people)) > best[0]:
            best = count, match.shuffles()[0]
        if count == len(people):
            break
    return best[1]


def _have_a_score_to_lay(match: AnyMatch, people: Collection[int]) -> int:
    views = (replace(match.view(seat), to_move=seat) for seat in people)
    return sum(any(advances(view, begin(view))) for view in views)


def _lay_in_the_first_run(match: AnyMatch, people: Collection[int]) -> int:
    """A run is forced once it has begun, and is taken to begin low.

    Someone who is alone with bots must lay a card before they first say « sans ».
    """
    view = match.view()
    while not view.winners and view.deal == 1 and (view.need or not view.laid):
        cards = (move for move in match.legal_moves() if move != "pass")
        move = next(cards, "pass")
        if move == "pass" and tuple(people) == (view.to_move,):
            break
        match.play(move)
        view = match.view()
    return len({*view.laid_by} & {*people})


_SERVED: Mapping[str, Callable[[AnyMatch, Collection[int]], int]] = {
    "centim": _have_a_score_to_lay,
    "nain-jaune": _lay_in_the_first_run,
}
