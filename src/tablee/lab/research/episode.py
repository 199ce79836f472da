"""A game in small steps. It is immutable, and stops to ask for each shuffle."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tablee.core.errors import IllegalMove
from tablee.core.events import Event
from tablee.core.game import AnyGame
from tablee.core.options import Number
from tablee.core.plain import to_plain
from tablee.core.record import MAX_MOVES, Record
from tablee.core.text import quote
from tablee.games import GAMES, find_game
from tablee.lab.research.steps import RESEARCH_STEPS, Actions, Features, Seen, Steps

_MAX_MOVES = Number("max_moves", MAX_MOVES, 1, MAX_MOVES)
# Agents and stored policies are keyed by the text of a game and of its observations, so that text
# names these rules only in a game that changes them, and leaves out a field that tells nothing new.
UNLISTED_RULES = ("goal", "hand", "discard_adds", "stakes")
_UNLISTED_FIELDS = {"won": "score"}


@dataclass(frozen=True)
class Setup:
    game_name: str
    players: int
    rules: Mapping[str, Any]
    max_moves: int

    @classmethod
    def read(cls, game: str, players: int, rules: Mapping[str, object], max_moves: int) -> "Setup":
        found = find_game(game)
        RESEARCH_STEPS.require(found)
        known = found.read_rules(rules, players)
        return cls(found.name, players, known, _MAX_MOVES.read(max_moves, players) or MAX_MOVES)

    @cached_property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @cached_property
    def steps(self) -> Steps:
        return RESEARCH_STEPS.require(self.game)

    def begin(self) -> "Episode":
        return Episode(self).carried_out(None, ())

    def feature_sizes(self) -> dict[str, int]:
        episode = self.begin()
        dealt = episode.shuffled(episode.to_shuffle)
        return {name: len(values) for name, values in dealt.features(1).items()}


@dataclass(frozen=True)
class Happening:
    """The deal, or one move."""

    seat: int | None
    move: Any
    events: tuple[Event, ...]

    @cached_property
    def _lines(self) -> dict[int, str]:
        return {}

    def seen_by(self, seat: int) -> list[Event]:
        return [event for event in self.events if event.visible_to(seat)]

    def line(self, seat: int, game: AnyGame) -> str:
        if seat not in self._lines:
            own = [game.format_move(self.move)] if seat == self.seat else []
            seen = map(_values, self.seen_by(seat))
            self._lines[seat] = json.dumps([*own, *seen], separators=(",", ":"))
        return self._lines[seat]


def _values(event: Event) -> list[Any]:
    unlisted = _UNLISTED_FIELDS.get(event.kind)
    return [value for name, value in to_plain(event).items() if name != unlisted]


class _ShuffleWanted(Exception):
    pass


@dataclass(frozen=True)
class Episode:
    """While there are cards `to_shuffle`, the move `waiting` has not been made yet."""

    setup: Setup
    state: Any = None
    past: tuple[Happening, ...] = ()
    shuffles: tuple[tuple[Any, ...], ...] = ()
    draft: Actions = ()
    to_shuffle: tuple[Any, ...] = ()
    waiting: Any = None
    fresh: tuple[tuple[Any, ...], ...] = ()  # the shuffles that `waiting` has had so far

    def __deepcopy__(self, memo: object) -> "Episode":
        return self

    @property
    def move_count(self) -> int:
        return max(len(self.past) - 1, 0)

    @property
    def mover(self) -> int | None:
        return self.state.to_move if self.state else None

    @property
    def has_ended(self) -> bool:
        return self.state is not None and self.state.to_move is None

    @property
    def is_over(self) -> bool:
        return self.has_ended or self.move_count >= self.setup.max_moves

    def view(self, seat: int | None) -> Any:
        return self.setup.game.view(self.state, seat)

    @cached_property
    def allowed(self) -> Actions:
        if self.is_over or self.to_shuffle:
            return ()
        return self.setup.steps.allowed(self.view(self.mover), self.draft)

    def after(self, action: int) -> "Episode":
        if action not in self.allowed:
            raise IllegalMove(
                "research.error.illegal_action.alone",
                action=quote(action),
                allowed=list(self.allowed),
            )
        drafted = replace(self, draft=(*self.draft, int(action)))
        move = self.setup.steps.move_of(self.view(self.mover), drafted.draft)
        return drafted if move is None else drafted.carried_out(move, ())

    def shuffled(self, order: Sequence[Any]) -> "Episode":
        return self.carried_out(self.waiting, (*self.fresh, tuple(order)))

    def carried_out(self, move: Any, fresh: tuple[tuple[Any, ...], ...]) -> "Episode":
        """Deal, or make `move`. The rules are pure, so they are run again after each shuffle."""
        setup, orders = self.setup, list(fresh)

        def shuffle(cards: Sequence[Any]) -> tuple[Any, ...]:
            if not orders:
                raise _ShuffleWanted(*cards)
            return orders.pop(0)

        try:
            if self.state is None:
                state, events = setup.game.start(setup.players, setup.rules, shuffle)
            else:
                state, events = setup.game.apply(self.state, move, shuffle)
        except _ShuffleWanted as wanted:
            return replace(self, to_shuffle=wanted.args, waiting=move, fresh=fresh)
        past = (*self.past, Happening(self.mover, move, events))
        return Episode(setup, state, past, self.shuffles + fresh)

    def draft_of(self, seat: int) -> Actions:
        """A move is shown to the others only once it is whole."""
        return self.draft if seat == self.mover else ()

    def features(self, seat: int) -> Features:
        return self.setup.steps.features(self.view(seat), self.draft_of(seat))

    def seen_by(self, seat: int) -> Seen:
        return [happening.seen_by(seat) for happening in self.past]

    def recall(self, seat: int) -> str:
        """All that `seat` has seen and done, a line for each move."""
        lines = [happening.line(seat, self.setup.game) for happening in self.past]
        return "\n".join([f"seat {seat}", *lines, self._draft_text(seat)])

    def plain_view(self, seat: int | None) -> dict[str, Any]:
        view: dict[str, Any] = to_plain(self.view(seat))
        for name in set(UNLISTED_RULES).difference(self.setup.rules):
            view.get("options", {}).pop(name, None)
        return view

    def sight(self, seat: int) -> str:
        view = self.plain_view(seat) if self.state else {"seat": seat}
        return json.dumps({**view, "draft": self._draft_text(seat)})

    def public_sight(self) -> str:
        return json.dumps(self.plain_view(None) if self.state else {})

    def private_sight(self, seat: int) -> str:
        """What `sight` adds to `public_sight`."""
        public = json.loads(self.public_sight())
        seen = json.loads(self.sight(seat))
        return json.dumps({key: value for key, value in seen.items() if public.get(key) != value})

    def returns(self) -> list[float]:
        """They add up to 0, with 1 for a sole winner. Alone, each turn costs 1."""
        players = self.setup.players
        if not self.is_over:
            return [0.0] * players
        if players == 1:
            return [-float(self.move_count)]
        seats = range(1, players + 1)
        winners = self.state.winners or seats
        return [(players * (seat in winners) / len(winners) - 1) / (players - 1) for seat in seats]

    def record(self, names: Sequence[str]) -> Record:
        setup = self.setup
        moves = [setup.game.format_move(happening.move) for happening in self.past[1:]]
        shuffles = [list(order) for order in self.shuffles]
        return Record(setup.game_name, tuple(names), to_plain(setup.rules), shuffles, moves, {})

    def _draft_text(self, seat: int) -> str:
        return ", ".join(self.setup.steps.actions[action] for action in self.draft_of(seat))
