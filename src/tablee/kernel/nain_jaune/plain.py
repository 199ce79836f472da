"""Cards, moves and positions as the kernel's numbers. It needs neither Numba nor NumPy."""

from collections.abc import Iterable

from tablee.games.nain_jaune.cards import BOARD, DECK, RANKS, USUAL_HANDS
from tablee.games.nain_jaune.options import Options
from tablee.games.nain_jaune.state import State
from tablee.games.nain_jaune.view import View
from tablee.kernel.calls import Fields

Hand = int

CARD_NUMBERS = {card: number for number, card in enumerate(DECK)}
FREE = len(RANKS)  # the rank asked for when the lead is free: the one above the king
NOBODY = -1
MAX_SEATS = max(USUAL_HANDS)
FIRST_TURN, ONE_RUN, UNANSWERED = range(3)
_OPERAS = {"first_turn": FIRST_TURN, "one_run": ONE_RUN, "unanswered": UNANSWERED}

# A move is a card, with `SILENT` added if it is a board card that is not announced; or `SANS`.
SANS = -1
SILENT = 64


def hand_of(cards: Iterable[str]) -> Hand:
    return sum(1 << CARD_NUMBERS[card] for card in cards)


def house_fields(players: int, options: Options) -> Fields:
    """Those of a table that no move changes."""
    return {
        "players": players,
        "hand_size": options.hand_size(players),
        "stakes": options.stakes,
        "full_stake": options.full_stake,
        "is_usual_deal": options.is_usual_deal(players),
        "start_chips": options.chips,
        "max_deals": options.max_deals,
        "opera": _OPERAS[options.opera],
        "opens_with_ace": options.opening == "ace",
        "hold_back": options.hold_back,
        "skips_dead_ends": options.dead_end == "skip",
        "announces_itself": options.announce == "automatic",
        "counts_leftovers": options.leftovers == "count",
    }


def public_fields(seen: State | View) -> Fields:
    """All that everyone knows of a position: the hands are left out."""
    have_laid = answered = 0
    for seat in seen.laid_by:
        answered |= have_laid & ~(1 << seat - 1)
        have_laid |= 1 << seat - 1
    return {
        **house_fields(len(seen.chips), seen.options),
        "chips": seen.chips,
        "board": [seen.board[card] for card in BOARD],
        "deal": seen.deal,
        "to_move": seen.to_move - 1 if seen.to_move else NOBODY,
        "need": RANKS.index(seen.need) if seen.need else FREE,
        "passes": seen.passes,
        "said_sans": sum(1 << seat for seat, said in enumerate(seen.said_sans) if said),
        "winners": sum(1 << seat - 1 for seat in seen.winners),
        "have_laid": have_laid,
        "answered": answered,
    }
