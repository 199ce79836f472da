"""The payments at the end of a deal: N11 and N12."""

from dataclasses import replace

from tablee.core.events import Event
from tablee.core.seats import clockwise_from
from tablee.games.nain_jaune import events
from tablee.games.nain_jaune.cards import BOARD, Cards, value_of
from tablee.games.nain_jaune.options import Options
from tablee.games.nain_jaune.state import State


def settle(state: State, winner: int, log: list[Event]) -> State:
    log.append(events.WentOut(winner, state.hands))
    chips, board = list(state.chips), dict(state.board)

    def pay(seat: int, owed: int) -> int:
        paid = min(owed, chips[seat - 1])
        chips[seat - 1] -= paid
        return paid

    for seat in clockwise_from(winner, len(chips))[1:]:
        hand = state.hands[seat - 1]
        for card in BOARD:
            if card in hand:
                paid = pay(seat, board[card])
                log.append(events.BoxPaid(seat, card, board[card], paid))
                board[card] += paid
        terms = leftover_terms(hand, state.options)
        paid = pay(seat, sum(terms))
        log.append(events.WinnerPaid(seat, winner, hand, terms, sum(terms), paid))
        chips[winner - 1] += paid

    if is_grand_opera(state, winner):
        log.append(events.GrandOpera(winner, sum(board.values())))
        chips[winner - 1] += sum(board.values())
        board = dict.fromkeys(BOARD, 0)
    log.append(events.DealSettled(state.deal, winner, tuple(chips), dict(board)))
    return replace(state, chips=tuple(chips), board=board)


def leftover_terms(hand: Cards, options: Options) -> tuple[int, ...]:
    """What each card left in a hand costs."""
    return tuple(value_of(card) if options.leftovers == "value" else 1 for card in hand)


def is_grand_opera(state: State, winner: int) -> bool:
    if state.options.opera == "first_turn":
        return not state.said_sans[winner - 1]
    since = state.laid_by.index(winner) if state.options.opera == "one_run" else 0
    return set(state.laid_by[since:]) == {winner}
