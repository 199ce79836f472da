"""Deals a game of Nain Jaune, and carries out a move with all that follows from it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablee.core.events import Event
from tablee.core.seats import clockwise_from, left_of, with_seat
from tablee.core.shuffles import Shuffle
from tablee.games.nain_jaune import events
from tablee.games.nain_jaune.cards import (
    ACE,
    BOARD,
    DECK,
    in_order,
    rank_above,
    rank_of,
)
from tablee.games.nain_jaune.moves import Move, check
from tablee.games.nain_jaune.options import Options
from tablee.games.nain_jaune.settling import settle
from tablee.games.nain_jaune.state import State
from tablee.games.nain_jaune.view import view_of


def start(
    players: int, rules: Mapping[str, Any], shuffle: Shuffle
) -> tuple[State, tuple[Event, ...]]:
    options = Options(**rules)
    log: list[Event] = []
    state = _deal(options, 1, (options.chips,) * players, dict.fromkeys(BOARD, 0), shuffle, log)
    return state, tuple(log)


def apply(state: State, move: Move, shuffle: Shuffle) -> tuple[State, tuple[Event, ...]]:
    seat = check(view_of(state, state.to_move), move)
    log: list[Event] = []
    if move.card is None:
        return _say_sans(state, seat, log), tuple(log)

    state = _lay(state, seat, move.card, log)
    if move.card in BOARD:
        state = _claim_box(state, seat, move.card, move.announced, log)
    if not state.hands[seat - 1]:
        state = _end_deal(settle(state, seat, log), shuffle, log)
    elif state.need is None:
        log.append(events.FreeLead(seat, "king"))
    return state, tuple(log)


def _deal(
    options: Options,
    deal: int,
    chips: tuple[int, ...],
    board: Mapping[str, int],
    shuffle: Shuffle,
    log: list[Event],
) -> State:
    """N2 to N4, and N7."""
    players = len(chips)
    size, stakes = options.hand_size(players), options.stake_on
    opener = (deal - 1) % players + 1
    deck = shuffle(DECK)
    hands = {
        seat: in_order(deck[block * size : (block + 1) * size])
        for block, seat in enumerate(clockwise_from(opener, players))
    }
    state = State(
        options=options,
        chips=tuple(purse - options.full_stake for purse in chips),
        board={card: board[card] + stake * players for card, stake in stakes.items()},
        deal=deal,
        opener=opener,
        hands=tuple(hands[seat] for seat in sorted(hands)),
        talon=deck[players * size :],
        to_move=opener,
        need=ACE if deal == 1 and options.opening == "ace" else None,
        said_sans=((),) * players,
    )
    log.append(
        events.DealBegan(deal, opener, size, state.need, stakes, state.chips, dict(state.board))
    )
    log += [events.OwnHand(seat, hand) for seat, hand in enumerate(state.hands, 1)]
    return state


def _lay(state: State, seat: int, card: str, log: list[Event]) -> State:
    leads = state.need is None or not state.laid
    log.append(events.Laid(seat, card, leads))
    return replace(
        state,
        hands=with_seat(state.hands, seat, tuple(c for c in state.hands[seat - 1] if c != card)),
        need=rank_above(rank_of(card)),
        laid=(*state.laid, card),
        laid_by=(*state.laid_by, seat),
        run_start=len(state.laid) if leads else state.run_start,
        passes=0,
    )


def _claim_box(state: State, seat: int, card: str, announced: bool, log: list[Event]) -> State:
    amount = state.board[card]
    if not announced and state.options.announce == "required":
        log.append(events.BoxForgotten(seat, card, amount))
        return state
    log.append(events.BoxTaken(seat, card, amount))
    chips = with_seat(state.chips, seat, state.chips[seat - 1] + amount)
    return replace(state, chips=chips, board={**state.board, card: 0})


def _say_sans(state: State, seat: int, log: list[Event]) -> State:
    rank = state.need
    assert rank is not None, "a free lead is never passed"
    log.append(events.SaidSans(seat, rank))
    said = state.said_sans[seat - 1]
    following = left_of(seat, len(state.chips))
    state = replace(
        state,
        said_sans=state.said_sans
        if rank in said
        else with_seat(state.said_sans, seat, (*said, rank)),
        passes=state.passes + 1,
        to_move=following,
    )
    if state.passes < len(state.chips):
        return state

    # A full circle of « sans » ends on whoever laid the last card, or on the opener (N7, N9).
    need = rank_above(rank) if state.options.dead_end == "skip" and state.laid else None
    if need:
        log.append(events.RankSkipped(following, rank, need))
    else:
        log.append(events.FreeLead(following, "dead_end" if state.laid else "no_ace"))
    return replace(state, need=need, passes=0)


def _end_deal(state: State, shuffle: Shuffle, log: list[Event]) -> State:
    """N13, or else the next deal."""
    stake = state.options.full_stake
    ruined = tuple(seat for seat, purse in enumerate(state.chips, 1) if purse < stake)
    if not ruined and state.deal < state.options.max_deals:
        return _deal(state.options, state.deal + 1, state.chips, state.board, shuffle, log)
    richest = max(state.chips)
    winners = tuple(seat for seat, purse in enumerate(state.chips, 1) if purse == richest)
    log.append(events.GameEnded(winners, ruined, state.chips))
    return replace(state, to_move=None, need=None, winners=winners)
