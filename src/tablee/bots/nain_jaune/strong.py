"""The Nain Jaune bots that search (docs/bots.md). They load Numba on first use."""

from collections.abc import Iterable, Sequence
from random import Random

from tablee.bots.estimate import Estimate
from tablee.bots.nain_jaune.compiled import Beliefs, Search
from tablee.bots.nain_jaune.evidence import Habits, habits_of, odds_from_play, odds_from_sans
from tablee.core.events import Event
from tablee.games.nain_jaune.cards import BOARD, rank_of
from tablee.games.nain_jaune.moves import SANS, Move, check, may_pass, playable
from tablee.games.nain_jaune.notation import format_move, parse_move
from tablee.games.nain_jaune.view import View

# Effort is a count of imagined deals.
NORMAL_EFFORT = 40
EXPERT_EFFORTS = (150, 450, 1500)  # round by round, for the moves that are still in doubt
COACH_EFFORT = 2000
_CLEARLY_WORSE = 2.5  # standard errors


def normal(view: View, history: Sequence[Event], random: Random) -> Move:
    """A few imagined deals that fit every « sans », in which everyone leads low."""
    moves = candidates(view)
    if len(moves) == 1:
        return moves[0]
    beliefs = Beliefs(odds_from_sans(view, Habits()), [0.0] * view.players)
    worths = Search(view, beliefs, random.getrandbits(63)).weigh(moves, NORMAL_EFFORT)
    return moves[worths.index(max(worths))]


def expert(view: View, history: Sequence[Event], random: Random) -> Move:
    """Many imagined deals that fit each rival's habits, in which it goes on playing well."""
    moves = candidates(view)
    if len(moves) == 1:
        return moves[0]
    search = _expert_search(view, history, random)
    totals = dict.fromkeys(moves, 0.0)
    for deals in EXPERT_EFFORTS:
        worths = search.weigh(list(totals), deals)
        best = max(worth for worth, _ in worths)
        totals = {
            move: totals[move] + worth * deals
            for move, (worth, error) in zip(totals, worths, strict=True)
            if best - worth <= _CLEARLY_WORSE * error
        }
        if len(totals) == 1:
            break
    return max(totals, key=totals.__getitem__)


def evaluate(
    view: View,
    history: Sequence[Event],
    effort: int = COACH_EFFORT,
    seed: int | None = None,
    include: Iterable[str] = (),
) -> list[Estimate]:
    """The mover's chance of winning the game after each move, best first, as the expert sees it.

    The moves are `candidates` and those of `include`, all tried on the same `effort` deals.
    """
    asked = [parse_move(text) for text in include]
    moves = list(dict.fromkeys([*candidates(view), *asked]))
    for move in moves or [SANS]:
        check(view, move)
    search = _expert_search(view, history, Random(f"{seed}:{view!r}"))
    worths = search.weigh(moves, max(effort, 2))
    estimates = [
        Estimate(format_move(move), *worth) for move, worth in zip(moves, worths, strict=True)
    ]
    return sorted(estimates, key=lambda estimate: -estimate.value)


def candidates(view: View) -> list[Move]:
    """One card for each rank that fits, the board card announced; and « sans » if allowed."""
    by_rank: dict[str, Move] = {}
    for card in playable(view):
        if card in BOARD or rank_of(card) not in by_rank:
            by_rank[rank_of(card)] = Move(card, announced=card in BOARD)
    return [*by_rank.values(), *([SANS] if may_pass(view) else [])]


def _expert_search(view: View, history: Sequence[Event], random: Random) -> Search:
    habits = habits_of(history, view.seat)
    seats = range(1, view.players + 1)
    skills = [1.0 if seat == view.seat else habits.skill(seat) for seat in seats]
    beliefs = Beliefs(odds_from_play(view, history, habits), skills)
    return Search(view, beliefs, random.getrandbits(63))
