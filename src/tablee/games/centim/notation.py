"""A Centim turn as one line of text: written canonically, read generously."""

import re

from tablee.core.errors import MalformedMove
from tablee.core.options import whole_number
from tablee.core.text import plain_notation, quote
from tablee.games.centim.cards import VALUES, Cards
from tablee.games.centim.moves import Barter, Move

_SPELLINGS = {
    "barter": "barter troc troque troquer",
    "add": "add ajoute ajouter",
    "tap": "tap incline incliner tape taper",
    "borrow": "borrow emprunte emprunter",
    "bid": "bid mise miser",
    "discard": "discard jette jeter",
    "take": "take recup recupere recuperer",
    "pass": "pass passe passer",
}
_CLAUSES = {word: clause for clause, words in _SPELLINGS.items() for word in words.split()}
_TOKEN = re.compile(r"[0-9]+|[a-z]+|[^\s+,0-9a-z]+")


def parse_move(text: str) -> Move:
    clauses = _split_clauses(text)
    if not clauses:
        raise MalformedMove("centim.error.empty_move")
    if "pass" in clauses:
        if len(clauses) > 1 or clauses["pass"]:
            raise MalformedMove("centim.error.pass_not_alone")
        return Move()
    return Move(
        barter=_barter(clauses["barter"]) if "barter" in clauses else None,
        add=_cards(clauses.get("add", [])),
        tap=_cards(clauses.get("tap", [])),
        borrow=_cards(clauses.get("borrow", [])),
        bid=_one_card(clauses, "bid"),
        discard=_cards(clauses.get("discard", [])),
        take=_one_card(clauses, "take"),
    )


def format_move(move: Move) -> str:
    clauses = {
        "barter": (move.barter.seat, move.barter.card) if move.barter else (),
        "add": move.add,
        "tap": move.tap,
        "borrow": move.borrow,
        "bid": (move.bid,) if move.bid else (),
        "discard": move.discard,
        "take": (move.take,) if move.take else (),
    }
    written = (f"{name} {' '.join(map(str, values))}" for name, values in clauses.items() if values)
    return " ".join(written) or "pass"


def read_card(value: object) -> int | None:
    number = whole_number(value)
    return number if number in VALUES else None


def _split_clauses(text: str) -> dict[str, list[int]]:
    clauses: dict[str, list[int]] = {}
    words: dict[str, str] = {}
    values: list[int] | None = None
    for token in _TOKEN.findall(plain_notation(text)):
        if token in _CLAUSES:
            if _CLAUSES[token] in clauses:
                raise MalformedMove("centim.error.repeated_clause", word=token)
            words[_CLAUSES[token]] = token
            values = clauses[_CLAUSES[token]] = []
        elif (number := whole_number(token)) is None:
            raise MalformedMove("centim.error.unknown_word", word=quote(token))
        elif values is None:
            raise MalformedMove("centim.error.no_clause", value=quote(number))
        else:
            values.append(number)
    for clause, word in words.items():
        if not clauses[clause] and clause != "pass":
            raise MalformedMove("centim.error.empty_clause", word=word)
    return clauses


def _cards(values: list[int]) -> Cards:
    for value in values:
        if value not in VALUES:
            wording = "zero" if value == 0 else "value"
            raise MalformedMove(f"centim.error.not_a_card.{wording}", value=quote(value))
    return tuple(sorted(values))


def _one_card(clauses: dict[str, list[int]], clause: str) -> int | None:
    cards = _cards(clauses.get(clause, []))
    if len(cards) > 1:
        raise MalformedMove(f"centim.error.one_card_only.{clause}")
    return cards[0] if cards else None


def _barter(values: list[int]) -> Barter:
    if len(values) != 2:
        raise MalformedMove("centim.error.bad_barter")
    return Barter(seat=values[0], card=_cards(values[1:])[0])
