"""Deals a game of Centim, and carries out a turn with all that follows from it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablee.core.events import Event
from tablee.core.seats import clockwise_from, left_of, with_seat
from tablee.core.shuffles import Shuffle
from tablee.games.centim import events
from tablee.games.centim.cards import (
    MAX_TENS,
    TEN,
    cards_showing,
    full_deck,
    merged,
    without,
)
from tablee.games.centim.moves import Barter, Move
from tablee.games.centim.options import Options
from tablee.games.centim.state import State
from tablee.games.centim.turn import Turn, count_tens, discard_pile, resolve, terms
from tablee.games.centim.view import View, view_of


def start(
    players: int, rules: Mapping[str, Any], shuffle: Shuffle
) -> tuple[State, tuple[Event, ...]]:
    options = Options(**rules)
    scores = options.start or (0,) * players
    state = State(
        options=options,
        scores=scores,
        hands=((),) * players,
        bids=(None,) * players,
        pile=shuffle(without(full_deck(players), merged(*map(cards_showing, scores)))),
        discard=(),
        tens_on_top=0,
        round=1,
        first=1,
        to_move=1,
    )
    log: list[Event] = [events.Started(scores, state.first)]
    for seat in clockwise_from(1, players):
        state = _draw(state, seat, shuffle, log)
    return state, tuple(log)


def apply(state: State, move: Move, shuffle: Shuffle) -> tuple[State, tuple[Event, ...]]:
    view = view_of(state, state.to_move)
    turn = resolve(view, move)
    seat = turn.opening.seat
    log: list[Event] = []
    if move.barter:
        state = _barter(state, seat, move.barter, log)
    state = _play_cards(state, view, move, turn, log)
    if turn.laying.wins:
        log.append(events.Won(seat, state.round, turn.score))
        return replace(state, to_move=None, winners=(seat,)), tuple(log)

    if move.discard and state.options.discard_adds:
        state = _add_discards(state, seat, len(move.discard), turn.score, log)
    state = _draw(state, seat, shuffle, log)
    following = left_of(seat, len(state.scores))
    state = (
        _end_round(state, log) if following == state.first else replace(state, to_move=following)
    )
    return state, tuple(log)


def token_winner(bids: tuple[int | None, ...], holder: int, tie: str) -> int:
    """C11. The first highest bid, going left, from the holder or from just after the holder."""
    if not any(bids):
        return holder
    favoured = holder if tie == "holder" else left_of(holder, len(bids))
    return max(clockwise_from(favoured, len(bids)), key=lambda seat: bids[seat - 1] or 0)


def _barter(state: State, seat: int, barter: Barter, log: list[Event]) -> State:
    before = state.scores[barter.seat - 1]
    after = before // 10 * 10 + barter.card
    taken = cards_showing(before)[1]
    log.append(events.Bartered(seat, barter.seat, barter.card, taken, before, after))
    return replace(state, scores=with_seat(state.scores, barter.seat, after))


def _play_cards(state: State, view: View, move: Move, turn: Turn, log: list[Event]) -> State:
    opening, laying, seat = turn.opening, turn.laying, turn.opening.seat
    log.append(_advance(turn) if laying.advances else events.Stood(seat, opening.score))
    if move.bid:
        log += [events.BidPlaced(seat), events.OwnBid(seat, move.bid)]
    if move.discard:
        log.append(events.Discarded(seat, move.discard))
    if move.take:
        log.append(events.Salvaged(seat, move.take))
    return replace(
        state,
        scores=with_seat(state.scores, seat, laying.score),
        hands=with_seat(state.hands, seat, turn.hand),
        bids=with_seat(state.bids, seat, move.bid),
        discard=discard_pile(view, laying, move),
    )


def _add_discards(state: State, seat: int, count: int, score: int, log: list[Event]) -> State:
    before = state.scores[seat - 1]
    old, laid = cards_showing(before), cards_showing(score)
    from_pile, spent = without(laid, old), without(old, laid)
    log.append(events.DiscardsAdded(seat, count, before, score, laid, from_pile, spent))
    return replace(
        state,
        scores=with_seat(state.scores, seat, score),
        discard=merged(without(state.discard, from_pile), spent),
    )


def _advance(turn: Turn) -> events.Advanced:
    opening, laying = turn.opening, turn.laying
    return events.Advanced(
        seat=opening.seat,
        before=opening.score,
        score=laying.score,
        terms=terms(opening, laying.add, laying.tap),
        added=laying.add,
        tapped=laying.tap,
        laid=cards_showing(laying.score),
        reused=laying.reused,
        borrowed=laying.borrowed,
        from_hand=laying.from_hand,
        spent=laying.spent,
    )


def _draw(state: State, seat: int, shuffle: Shuffle, log: list[Event]) -> State:
    """C9 and C10. It always ends: a seat holds 11 cards at most, and brings 18 that are not 10s."""
    hand, pile, discard = state.hands[seat - 1], state.pile, state.discard
    tens = count_tens(hand, state.scores[seat - 1], state.bids[seat - 1])
    drawn: list[int] = []
    set_aside = 0
    while len(hand) + len(drawn) < state.options.hand:
        if not pile:
            log.append(events.Reshuffled(seat, len(drawn), discard))
            pile, discard = shuffle(discard), ()
        card, pile = pile[0], pile[1:]
        if card == TEN and tens + drawn.count(TEN) >= MAX_TENS:
            set_aside += 1
        else:
            drawn.append(card)
    if not drawn:
        return state

    log += [events.Drew(seat, len(drawn)), events.OwnDraw(seat, tuple(drawn))]
    if set_aside:
        log.append(events.TensReturned(seat, set_aside))
    return replace(
        state,
        hands=with_seat(state.hands, seat, merged(hand, drawn)),
        pile=(TEN,) * set_aside + pile,
        discard=discard,
        tens_on_top=max(state.tens_on_top - len(drawn) - set_aside, 0) + set_aside,
    )


def _end_round(state: State, log: list[Event]) -> State:
    first = token_winner(state.bids, state.first, state.options.tie)
    if any(state.bids):
        log.append(events.BidsShown(state.bids, state.first, first))
    log.append(events.RoundBegan(state.round + 1, first))
    return replace(
        state,
        bids=(None,) * len(state.bids),
        discard=merged(state.discard, (bid for bid in state.bids if bid)),
        round=state.round + 1,
        first=first,
        to_move=first,
    )
