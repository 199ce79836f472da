"""Nain Jaune in small steps: each move is one action."""

from tablee.core.seats import clockwise_from
from tablee.games.nain_jaune.cards import BOARD, DECK, RANKS
from tablee.games.nain_jaune.moves import SANS, Move, legal_moves
from tablee.games.nain_jaune.notation import format_move
from tablee.games.nain_jaune.view import View
from tablee.lab.research.nain_jaune.hidden import imagine
from tablee.lab.research.steps import Actions, Features, Steps, marked

_MOVES = (*map(Move, DECK), *(Move(card, announced=True) for card in BOARD), SANS)
_NUMBERS = {move: number for number, move in enumerate(_MOVES)}


def _longest_move(rules: object) -> int:
    return 1


def _allowed(view: View, draft: Actions) -> Actions:
    return tuple(sorted(_NUMBERS[move] for move in legal_moves(view)))


def _move_of(view: View, draft: Actions) -> Move:
    return _MOVES[draft[0]]


def _actions_of(view: View, move: Move) -> Actions:
    return (_NUMBERS[move],)


def _features(view: View, draft: Actions) -> Features:
    """Seats are listed from the observer's own, going left."""
    seats = clockwise_from(view.seat or 1, view.players)
    all_chips = view.options.chips * view.players
    laid = list(zip(view.laid, view.laid_by, strict=True))
    return {
        "hand": marked(view.hand, DECK),
        "laid": [x for seat in seats for x in marked((c for c, by in laid if by == seat), DECK)],
        "said_sans": [x for seat in seats for x in marked(view.said_sans[seat - 1], RANKS)],
        "need": marked([view.need], (*RANKS, None)),
        "hand_sizes": [view.hand_sizes[seat - 1] / len(DECK) for seat in seats],
        "chips": [view.chips[seat - 1] / all_chips for seat in seats],
        "board": [view.board[card] / all_chips for card in BOARD],
        "opener": marked([view.opener], seats),
        "to_move": marked([view.to_move], seats),
        "laid_last": marked(view.laid_by[-1:], seats),
        "passes": [view.passes / view.players],
        "deal": [view.deal / view.options.max_deals],
    }


STEPS = Steps(
    actions=tuple(map(format_move, _MOVES)),
    cards=DECK,
    longest_move=_longest_move,
    allowed=_allowed,
    move_of=_move_of,
    actions_of=_actions_of,
    features=_features,
    imagine=imagine,
)
