"""Last Stick, a third game that has its rules and nothing else: no catalogue, bot or drawing.

Each player is dealt a secret card. In turn they take sticks from a heap, from 1 to 3 (the house
rule `most`), as `take 2`. Whoever takes the last one wins, and the cards change nothing.
"""

from dataclasses import dataclass, replace

import pytest

from tablee.core.errors import IllegalMove, MalformedMove
from tablee.core.events import PublicEvent, SecretEvent
from tablee.core.game import Game
from tablee.core.options import Number, whole_number
from tablee.core.plain import to_plain
from tablee.core.seats import left_of
from tablee.games import register_game, unregister_game

STICKS = 10
CARDS = (71, 72, 73)
MOST = Number("most", 3, 2, 5)


@dataclass(frozen=True)
class State:
    sticks: int
    most: int
    cards: tuple[int, ...]
    to_move: int | None = 1
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class View:
    seat: int | None
    sticks: int
    most: int
    own_card: int | None
    to_move: int | None
    winners: tuple[int, ...]


@dataclass(frozen=True)
class OwnCard(SecretEvent):
    card: int


@dataclass(frozen=True)
class Took(PublicEvent):
    seat: int
    sticks: int


@dataclass(frozen=True)
class HeapEmptied(PublicEvent):
    pass


def start(players, rules, shuffle):
    cards = shuffle(CARDS)[:players]
    events = tuple(OwnCard(seat, card) for seat, card in enumerate(cards, 1))
    return State(STICKS, rules.get("most", MOST.default), cards), events


def view_of(state, seat):
    card = state.cards[seat - 1] if seat else None
    return View(seat, state.sticks, state.most, card, state.to_move, state.winners)


def legal_moves(view):
    return iter(range(1, min(view.most, view.sticks) + 1))


def check(view, move):
    if view.to_move is None:
        raise IllegalMove("common.error.game_over")
    if move not in legal_moves(view):
        raise IllegalMove("last_stick.error.too_many")


def apply(state, move, shuffle):
    seat = state.to_move
    check(view_of(state, seat), move)
    if move == state.sticks:
        ended = replace(state, sticks=0, to_move=None, winners=(seat,))
        return ended, (Took(seat, move), HeapEmptied())
    following = left_of(seat, len(state.cards))
    return replace(state, sticks=state.sticks - move, to_move=following), (Took(seat, move),)


def parse_move(text):
    count = whole_number(text.lower().removeprefix("take"))
    if count is None:
        raise MalformedMove("last_stick.error.not_a_number")
    return count


LAST_STICK = Game(
    name="last-stick",
    players=range(2, 4),
    house_rules=(MOST,),
    start=start,
    apply=apply,
    view=view_of,
    check=check,
    legal_moves=legal_moves,
    parse_move=parse_move,
    format_move="take {}".format,
    read_card=whole_number,
    position=to_plain,
)


@pytest.fixture
def toy_game():
    register_game(LAST_STICK)
    yield LAST_STICK
    unregister_game(LAST_STICK)


@pytest.fixture
def give_part(toy_game):
    """`give_part(parts, part)` registers a part of the toy game, until the test ends."""
    given = []

    def give_part(parts, part):
        parts.register(toy_game.name)(lambda: part)
        given.append(parts)

    yield give_part
    for parts in given:
        parts.unregister(toy_game.name)
