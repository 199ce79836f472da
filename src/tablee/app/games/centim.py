"""Centim at the table: what a draft turn would do, step by step."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, TypedDict

from tablee.app.games.table_game import Draft, Ruling, TableGame, public_events
from tablee.coach.finish import Finish, cards_to_keep, finish_from, is_in_sight, spare_cards
from tablee.coach.sums import Slip, find_slip, move_sum, turn_sum
from tablee.core.errors import IllegalMove
from tablee.core.game import AnyGame
from tablee.core.plain import to_plain
from tablee.games.centim import choices, events, turn
from tablee.games.centim.cards import HIGHEST_SCORE, TEN, Cards, cards_showing, digit
from tablee.games.centim.moves import Barter, Move
from tablee.games.centim.notation import parse_move
from tablee.games.centim.view import View

_SCORE_SHOWN_BY = {cards_showing(score): score for score in range(1, HIGHEST_SCORE + 1)}


class Rival(TypedDict):
    """Their score once the barter is done."""

    seat: int
    score: int
    cards: Cards


class Laying(TypedDict):
    score: int
    hand: Cards
    add: Cards
    tap: Cards
    reused: Cards
    borrowed: Cards
    from_hand: Cards
    spent: Cards
    laid: Cards
    wins: bool
    may_bid: bool
    keep: Cards  # for the finish
    spare: Cards  # that a beginner does well to discard


class Rise(TypedDict):
    """Under `discard_adds`, what discarding `count` cards does to the score."""

    count: int
    before: int
    score: int


class Preview(Ruling, total=False):
    """Filled in as far as the turn is allowed, and no further than its first refusal."""

    hand: Cards  # after any barter
    barters: list[Barter]
    rival: Rival
    can_advance: bool
    nears_goal: bool
    goal_cards: Cards
    finish: Finish | None  # from the score and the hand as they are before the sum
    tap_worth: Cards  # what each score card adds when it is tapped
    claimed: int | None  # what the cards that were `laid` read as
    terms: tuple[int, ...]
    added: Cards
    tapped: Cards
    verdict: Literal["right", "wrong"] | None
    slip: Slip | None
    total: int
    running: list[int]
    borrows: list[Cards]
    laying: Laying
    takes: list[int | None]
    rise: Rise
    draws: int


def preview(game: AnyGame, view: View, draft: Draft) -> Preview:
    move = parse_move(draft.move)
    answer: Preview = {"refusal": None, "allowed": False}
    try:
        opening = turn.begin(view, move.barter)
        turn.check_picks(opening, move.add, move.tap)
        terms = turn.terms(opening, move.add, move.tap)
        ways = list(choices.advances(view, opening))
        barters = [way.barter for way in choices.openings(view) if way.barter]
        answer |= {"hand": opening.hand, "barters": barters, "can_advance": bool(ways)}
        answer |= {"terms": terms, "added": move.add, "tapped": move.tap}
        answer |= {"nears_goal": _nears_goal(view), "goal_cards": cards_showing(view.options.goal)}
        answer["finish"] = to_plain(finish_from(view, opening.score, opening.hand))
        answer["tap_worth"] = tuple(map(digit, opening.score_cards))
        if move.barter:
            answer["rival"] = _rival(view, move.barter)
        if draft.adds and (move.add or move.tap) and draft.total != sum(terms):
            # Nothing past this line may be said: even a refusal names the total.
            if draft.total is None:
                return answer | {"verdict": None}
            slip = find_slip(turn_sum(opening.score, move.add, move.tap), draft.total)
            return answer | {"verdict": "wrong", "slip": slip}
        answer |= {"verdict": "right", "total": sum(terms), "running": list(accumulate(terms))}
        answer["borrows"] = [w.borrowed for w in ways if (w.add, w.tap) == (move.add, move.tap)]
        laying = turn.lay(view, opening, move.add, move.tap, move.borrow)
        answer["laying"] = _described(view, laying)
        hand = turn.finish(view, laying, move.bid, move.discard, move.take)
        answer["takes"] = list(choices.takes(view, laying, move.bid, move.discard)[1:])
        if move.discard and view.options.discard_adds:
            score = turn.rise(view, laying, move, hand)
            answer["rise"] = {"count": len(move.discard), "before": laying.score, "score": score}
        answer |= {"allowed": True, "draws": 0 if laying.wins else view.options.hand - len(hand)}
    except IllegalMove as refusal:
        answer["refusal"] = refusal.to_json(draft.language)
    return answer


def total_laid(view: View, cards: Sequence[int]) -> int | None:
    """Near a goal of 100, a 1 and a 0 are a try at writing it, and no slip in the adding."""
    total = _SCORE_SHOWN_BY.get(tuple(cards))
    is_near = view.options.goal == HIGHEST_SCORE and _nears_goal(view)
    return None if is_near and total == TEN else total


def _nears_goal(view: View) -> bool:
    return view.seat is not None and is_in_sight(view, view.scores[view.seat - 1])


def _rival(view: View, barter: Barter) -> Rival:
    cards = (view.score_cards[barter.seat - 1][0], barter.card)
    return {"seat": barter.seat, "score": _SCORE_SHOWN_BY[cards], "cards": cards}


def _described(view: View, laying: turn.Laying) -> Laying:
    described: Laying = to_plain(laying) | {
        "laid": cards_showing(laying.score),
        "wins": laying.wins,
        "may_bid": len(choices.bids(view, laying)) > 1,
        "keep": cards_to_keep(view, laying),
        "spare": spare_cards(view, laying),
    }
    return described


TABLE_GAME = TableGame(
    types={"view": [View], "move": [Move], "event": public_events(events), "draft": [Preview]},
    pausing_events=frozenset({"bids_shown"}),
    blind_events=frozenset({"stood", "round_began"}),
    preview=preview,
    totals=lambda view: view.scores,
    total_laid=total_laid,
    drafted_sum=lambda view, text: move_sum(view, parse_move(text)),
)
