"""The one check behind "may I", "why not" and "do it": works a turn out from the mover's view.

A turn has four stages, and each can be asked alone, so that a table can guide it step by step:
`begin` (the barter), `lay` (C4 to C6), `finish` (C7, C8 and the salvage) and `rise`.
"""

from dataclasses import dataclass

from tablee.core.errors import IllegalMove
from tablee.games.centim.cards import (
    MAX_TENS,
    TEN,
    Cards,
    cards_showing,
    digit,
    merged,
    without,
)
from tablee.games.centim.moves import Barter, Move
from tablee.games.centim.view import View


@dataclass(frozen=True, slots=True)
class Opening:
    """The mover's cards once any barter is done, and before anything is added."""

    seat: int
    score: int
    score_cards: Cards
    hand: Cards
    barter: Barter | None = None


@dataclass(frozen=True, slots=True)
class Laying:
    """The mover's cards once the score is laid. With nothing added, it is the old score."""

    score: int
    hand: Cards
    add: Cards = ()
    tap: Cards = ()
    reused: Cards = ()
    borrowed: Cards = ()
    from_hand: Cards = ()
    spent: Cards = ()
    wins: bool = False

    @property
    def advances(self) -> bool:
        return bool(self.add or self.tap)


@dataclass(frozen=True, slots=True)
class Turn:
    """A whole allowed turn, up to the draw. `hand` holds any salvaged card; `score`, any rise."""

    opening: Opening
    laying: Laying
    hand: Cards
    score: int


def resolve(view: View, move: Move) -> Turn:
    opening = begin(view, move.barter)
    laying = lay(view, opening, move.add, move.tap, move.borrow)
    hand = finish(view, laying, move.bid, move.discard, move.take)
    return Turn(opening, laying, hand, rise(view, laying, move, hand))


def begin(view: View, barter: Barter | None = None) -> Opening:
    if view.to_move is None:
        raise IllegalMove("common.error.game_over", "C12")
    if view.seat != view.to_move:
        raise IllegalMove("common.error.not_your_turn", "C2")
    seat = view.to_move
    hand = _bartered_hand(view, seat, barter) if barter else view.hand
    return Opening(seat, view.scores[seat - 1], view.score_cards[seat - 1], hand, barter)


def terms(opening: Opening, add: Cards, tap: Cards) -> tuple[int, ...]:
    """The sum as it is written out: the old score if any, the added cards, the tapped cards."""
    return (*([opening.score] if opening.score else []), *add, *map(digit, tap))


def check_picks(opening: Opening, add: Cards, tap: Cards) -> None:
    """C4 alone: are these the player's cards? Says nothing about their total."""
    _require(add, opening.hand, "centim.error.not_in_hand", "C4")
    if tap and not opening.score_cards:
        raise IllegalMove("centim.error.cannot_tap.no_score", "C4")
    _require(tap, opening.score_cards, "centim.error.cannot_tap", "C4")


def lay(view: View, opening: Opening, add: Cards, tap: Cards, borrow: Cards = ()) -> Laying:
    check_picks(opening, add, tap)
    if borrow and not view.options.catch_up:
        raise IllegalMove("centim.error.rule_off.catch_up", "catch_up")
    if not add and not tap:
        if borrow:
            raise IllegalMove("centim.error.borrow_unused.no_sum", "catch_up")
        return Laying(opening.score, opening.hand)

    score, goal = sum(terms(opening, add, tap)), view.options.goal
    if score > goal:
        raise IllegalMove("centim.error.past_100", "C5", total=score, goal=goal)
    if score == opening.score:
        raise IllegalMove("centim.error.no_gain", "C5", total=score)

    untapped = without(opening.score_cards, tap)
    lacking = without(cards_showing(score), untapped)
    if borrow:
        _check_borrow(view, score, lacking, borrow)
    from_hand = without(lacking, borrow)
    hand = without(opening.hand, add)
    if missing := without(from_hand, hand):
        raise _cannot_lay(score, missing, add + tap)
    hand = without(hand, from_hand)
    if count_tens(hand, score) > MAX_TENS:
        raise IllegalMove("centim.error.third_ten.borrow", "C10")

    reused = without(cards_showing(score), lacking)
    spent = merged(add, without(opening.score_cards, reused))
    return Laying(score, hand, add, tap, reused, borrow, from_hand, spent, wins=score == goal)


def finish(view: View, laying: Laying, bid: int | None, discard: Cards, take: int | None) -> Cards:
    """The hand that the player will draw to."""
    if laying.wins and (bid or discard or take):
        raise IllegalMove("centim.error.after_win", "C12", goal=laying.score)
    hand = laying.hand
    if bid:
        if view.players == 1:
            raise IllegalMove("centim.error.solo_bid", "C13")
        _require((bid,), hand, "centim.error.cannot_bid", "C7")
        hand = without(hand, (bid,))
    _require(discard, hand, "centim.error.cannot_discard", "C8")
    hand = without(hand, discard)
    if take:
        _check_take(view, laying, bid, hand, take)
        hand = merged(hand, (take,))
    return hand


def rise(view: View, laying: Laying, move: Move, hand: Cards) -> int:
    """The score that ends the turn: under `discard_adds`, up to a point for each card discarded."""
    if not view.options.discard_adds:
        return laying.score
    at_hand = merged(cards_showing(laying.score), discard_pile(view, laying, move))
    highest = min(laying.score + len(move.discard), view.options.goal - 1)
    for score in range(highest, laying.score, -1):
        can_be_shown = not without(cards_showing(score), at_hand)
        if can_be_shown and count_tens(hand, score, move.bid) <= MAX_TENS:
            return score
    return laying.score


def discard_pile(view: View, laying: Laying, move: Move) -> Cards:
    """As it stands once `move` is played, before any rise."""
    taken = (*move.borrow, move.take) if move.take else move.borrow
    return merged(without(view.discard, taken), laying.spent, move.discard)


def count_tens(hand: Cards, score: int, bid: int | None = None) -> int:
    """C10 counts the hand, the score and the bid."""
    return hand.count(TEN) + cards_showing(score).count(TEN) + (bid == TEN)


def _bartered_hand(view: View, seat: int, barter: Barter) -> Cards:
    if not view.options.barter:
        raise IllegalMove("centim.error.rule_off.barter", "barter")
    if barter.seat == seat:
        raise IllegalMove("centim.error.barter_rival.yourself", "barter")
    if not 1 <= barter.seat <= view.players:
        raise IllegalMove("centim.error.barter_rival.nobody", "barter", seat=barter.seat)
    if not view.score_cards[barter.seat - 1]:
        raise IllegalMove("centim.error.barter_rival.no_score", "barter")
    _require((barter.card,), view.hand, "centim.error.not_in_hand", "barter")
    taken = view.score_cards[barter.seat - 1][1]
    if barter.card == TEN:
        raise IllegalMove("centim.error.barter_ten", "barter")
    if barter.card == taken:
        raise IllegalMove("centim.error.barter_same", "barter", card=taken)
    hand = merged(without(view.hand, (barter.card,)), (taken,))
    if count_tens(hand, view.scores[seat - 1]) > MAX_TENS:
        raise IllegalMove("centim.error.third_ten.barter", "C10")
    return hand


def _check_borrow(view: View, score: int, lacking: Cards, borrow: Cards) -> None:
    if score > max(view.scores):
        raise IllegalMove(
            "centim.error.borrow_ahead", "catch_up", total=score, best=max(view.scores)
        )
    if unused := without(borrow, lacking):
        raise IllegalMove(
            "centim.error.borrow_unused.card", "catch_up", total=score, card=unused[0]
        )
    _require(borrow, view.discard, "centim.error.not_in_discard", "catch_up")


def _check_take(view: View, laying: Laying, bid: int | None, hand: Cards, take: int) -> None:
    if not view.options.salvage:
        raise IllegalMove("centim.error.rule_off.salvage", "salvage")
    if take not in without(view.discard, laying.borrowed):
        raise IllegalMove("centim.error.cannot_take", "salvage", card=take)
    if len(hand) >= view.options.hand:
        raise IllegalMove("centim.error.hand_full", "salvage", size=len(hand))
    if count_tens((*hand, take), laying.score, bid) > MAX_TENS:
        raise IllegalMove("centim.error.third_ten.take", "C10")


def _require(wanted: Cards, held: Cards, key: str, clause: str) -> None:
    if missing := without(wanted, held):
        count = held.count(missing[0])
        wording = "too_few" if count else "none"
        raise IllegalMove(f"{key}.{wording}", clause, card=missing[0], count=count)


def _cannot_lay(score: int, missing: Cards, in_sum: Cards) -> IllegalMove:
    tens, units = cards_showing(score)
    if tens == units:
        wording = "double_zero" if tens == TEN else "double"
    elif len(missing) == 2:
        wording = "neither"
    elif missing[0] in in_sum:
        wording = "in_sum"
    else:
        wording = "zero" if missing[0] == TEN else "one"
    return IllegalMove(
        f"centim.error.cannot_lay.{wording}",
        "C5",
        total=score,
        tens=tens,
        units=units,
        missing=missing[0],
        held=units if missing[0] == tens else tens,
    )
