"""A move as it is said at the table: `8`, `dame de pique qui prend`, `sans 8`.

Few keyboards have suit symbols, and the suit seldom matters.
"""

import re
from contextlib import suppress

from tablee.core.errors import IllegalMove, MalformedMove
from tablee.core.text import plain_notation, quote
from tablee.games.nain_jaune.cards import RANKS, STAKES, rank_of
from tablee.games.nain_jaune.moves import SANS, Move
from tablee.games.nain_jaune.notation import format_move, parse_move
from tablee.games.nain_jaune.view import View


def _by_word(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_RANKS = {rank.lower(): rank for rank in RANKS} | _by_word(
    {"A": "1 as ace", "J": "v valet jack", "Q": "d dame queen", "K": "r roi king"}
)
_SUITS = _by_word(
    {
        "C": "c ♣ t trefle club clubs",
        "D": "d ♦ car carreau diamond diamonds",
        "H": "h ♥ coeur cœur heart hearts",
        "S": "s ♠ p pique spade spades",
    }
)
_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_ANNOUNCEMENT = "qui prend ?!*|!+"
_SANS = re.compile(rf"(?:sans|no|pass|passe) ?({_RANK})?")
_CARD = re.compile(rf"({_RANK}) ?(?:de |of )?({'|'.join(_SUITS)})?,? ?({_ANNOUNCEMENT})?")


def read_move(view: View, line: str) -> str:
    """The notation comes first: `AS` is the ace of spades, not the French for any ace."""
    with suppress(MalformedMove):
        return format_move(parse_move(line))
    return read_speech(view, line)


def read_speech(view: View, line: str) -> str:
    plain = plain_notation(line).strip('«»"“”. ')
    if said := _SANS.fullmatch(plain):
        if said[1] and view.need not in (None, _RANKS[said[1]]):
            raise IllegalMove("terminal_nain_jaune.error.other_rank", "N6", need=view.need)
        return format_move(SANS)
    if re.fullmatch(_ANNOUNCEMENT, plain):
        raise MalformedMove("terminal_nain_jaune.error.lone_announcement", "N10")
    if said := _CARD.fullmatch(plain):
        rank, announced = _RANKS[said[1]], bool(said[3])
        card = rank + _SUITS[said[2]] if said[2] else _pick(view, rank, announced)
        return format_move(Move(card, announced))
    with suppress(MalformedMove):
        return format_move(parse_move(line))
    raise MalformedMove("terminal_nain_jaune.error.not_understood", text=quote(line))


def _pick(view: View, rank: str, announced: bool) -> str:
    held = [card for card in view.hand if rank_of(card) == rank]
    if not held:
        raise IllegalMove("terminal_nain_jaune.error.no_such_rank", "N5", rank=rank)
    boxed = [card for card in held if card in STAKES]
    if boxed and announced:
        return boxed[0]
    if boxed and len(held) > 1 and view.need in (None, rank):
        raise MalformedMove("terminal_nain_jaune.error.which_suit", cards=held)
    return held[-1]  # the spade, if there is one: `as` may have meant AS
