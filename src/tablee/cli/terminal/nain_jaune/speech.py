"""A move as it is said at the table: `8`, `la dame de pique qui prend`, `sans valet !`.

Few keyboards have suit symbols, and the suit seldom matters.
"""

import re
from contextlib import suppress

from tablee.cli.terminal.spoken import CARD_NUMBERS, SMALL_TALK, plain_words, plural
from tablee.core.errors import IllegalMove, MalformedMove
from tablee.core.text import quote
from tablee.games.nain_jaune.cards import BOARD, RANKS, rank_of
from tablee.games.nain_jaune.moves import SANS, Move
from tablee.games.nain_jaune.notation import format_move, parse_move
from tablee.games.nain_jaune.view import View


def _by_word(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_RANK_WORDS = {
    word: RANKS[number - 1] for word, number in CARD_NUMBERS.items() if number
} | _by_word({"A": "as ace", "J": "valet jack knave", "Q": "dame reine queen", "K": "roi king"})
_RANKS = {
    **{rank.lower(): rank for rank in RANKS},
    "1": "A",
    "v": "J",
    "d": "Q",
    "r": "K",
    **_RANK_WORDS,
    **{plural(word): rank for word, rank in _RANK_WORDS.items()},
}
_SUITS = _by_word(
    {
        "C": "c ♣ t trefle trefles club clubs",
        "D": "d ♦ car carreau carreaux diamond diamonds",
        "H": "h ♥ coeur coeurs cœur cœurs heart hearts",
        "S": "s ♠ p pique piques spade spades",
    }
)
_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "|".join(_SUITS)
# As few words as will do: `a` and `un` are also the ace.
_OPENING = rf"(?:(?:{SMALL_TALK}|un|n|ne|en|ai|ve|have|got|pose|poser|lay|any) )*?"
_NEGATION = "sans|no|none|without|pass|passe|pas|peux pas|(?:don|haven|can) t|do not|cannot"
_TAKING = "(?:qui|(?:et )?je) prends?|(?:(?:and )?i |which |that |it )?takes?(?: it)?"
_LACKING = rf"(?<=have )one|({_RANK}) ?s?|any|it|go|play|mon tour|my turn"
_SANS = re.compile(rf"{_OPENING}(?:{_NEGATION})(?: de| d(?= ))? ?{_OPENING}(?:{_LACKING})?")
_CARD = re.compile(
    rf"{_OPENING}(?!un (?:{_SUIT})\b)({_RANK}) ?(?:de |of )?({_SUIT})? ?({_TAKING})?"
)
_DWARF = re.compile("nain jaune|yellow dwarf")


def read_move(view: View, line: str) -> str:
    """The notation comes first: `AS` is the ace of spades, not the French for any ace."""
    with suppress(MalformedMove):
        return format_move(parse_move(line))
    return read_speech(view, line)


def read_speech(view: View, line: str) -> str:
    words = plain_words(line.replace(",", " "))
    plain = _DWARF.sub("7d", words.rstrip("!❗ "))
    exclaims = words.endswith(("!", "❗"))
    if said := _SANS.fullmatch(plain):
        if said[1] and view.need not in (None, _RANKS[said[1]]):
            raise IllegalMove("terminal_nain_jaune.error.other_rank", "N6", need=view.need)
        return format_move(SANS)
    if re.fullmatch(_TAKING, plain) or (exclaims and not plain):
        raise MalformedMove("terminal_nain_jaune.error.lone_announcement", "N10")
    if said := _CARD.fullmatch(plain):
        rank, announced = _RANKS[said[1]], bool(said[3]) or exclaims
        card = rank + _SUITS[said[2]] if said[2] else _pick(view, rank, announced)
        # After words, a `!` for a card that has no box is only punctuation.
        if not said[3] and card not in BOARD and re.search("[a-z]{3}", plain):
            announced = False
        return format_move(Move(card, announced))
    with suppress(MalformedMove):
        return format_move(parse_move(line))
    if sum(word in _RANKS and word not in ("a", "un", "d") for word in plain.split()) > 1:
        raise MalformedMove("terminal_nain_jaune.error.one_at_a_time")
    raise MalformedMove("terminal_nain_jaune.error.not_understood", text=quote(line))


def _pick(view: View, rank: str, announced: bool) -> str:
    held = [card for card in view.hand if rank_of(card) == rank]
    if not held:
        raise IllegalMove("terminal_nain_jaune.error.no_such_rank", "N5", rank=rank)
    boxed = [card for card in held if card in BOARD]
    if boxed and announced:
        return boxed[0]
    if boxed and len(held) > 1 and view.need in (None, rank):
        raise MalformedMove("terminal_nain_jaune.error.which_suit", cards=held)
    return held[-1]  # the spade, if there is one: `as` may have meant AS
