"""A Nain Jaune move as text: written canonically, read generously."""

import re

from tablee.core.errors import MalformedMove
from tablee.core.text import plain_notation, quote
from tablee.games.nain_jaune.cards import RANKS, SUITS
from tablee.games.nain_jaune.moves import SANS, Move

_SYMBOLS = {"♣♧": "C", "♦♢": "D", "♥♡❤": "H", "♠♤": "S"}
_SUIT_SYMBOLS = {symbol: suit for symbols, suit in _SYMBOLS.items() for symbol in symbols}
_ENGLISH_RANKS = {rank.lower(): rank for rank in RANKS}
_FRENCH_RANKS = {"1": "A", "v": "J", "d": "Q", "r": "K"}
# French indices need a suit symbol: beside a letter, D could be the dame or diamonds.
_CARDS = {
    **{index + s.lower(): rank + s for index, rank in _ENGLISH_RANKS.items() for s in SUITS},
    **{
        index + symbol: rank + suit
        for index, rank in (_ENGLISH_RANKS | _FRENCH_RANKS).items()
        for symbol, suit in _SUIT_SYMBOLS.items()
    },
}
_MOVE = re.compile(r"(10|\S) ?([^\s!❗]) ?([!❗])?")


def parse_move(text: str) -> Move:
    plain = " ".join(plain_notation(text).split())
    if not plain:
        raise MalformedMove("nain_jaune.error.empty_move")
    if plain in ("pass", "passe", "sans"):
        return SANS
    found = _MOVE.fullmatch(plain)
    card = found and _CARDS.get(found[1] + found[2])
    if not found or not card:
        raise MalformedMove("nain_jaune.error.not_a_card", text=quote(text))
    return Move(card, announced=bool(found[3]))


def format_move(move: Move) -> str:
    if move.card is None:
        return "pass"
    return f"{move.card}!" if move.announced else move.card


def read_card(value: object) -> str | None:
    return _CARDS.get("".join(plain_notation(value).split())) if isinstance(value, str) else None
