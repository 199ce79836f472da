"""A match in progress: the one layer that owns history, undo and saving."""

import os
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Generic

from tablee.core.errors import IllegalMove, InvalidSetup, MalformedMove, Refusal
from tablee.core.events import Event
from tablee.core.game import Game, Move, State, View
from tablee.core.options import whole_number
from tablee.core.plain import to_plain
from tablee.core.record import MAX_MOVES, Record
from tablee.core.record_file import write_record
from tablee.core.shuffles import Shuffler, secret_seed
from tablee.core.text import display_names, quote

MAX_MOVE_LENGTH = 1000


class Match(Generic[State, View, Move]):
    """One game being played. Moves are text; seats and moves are numbered from 1.

    A match knows every card. Give a player, a bot or a coach `view(seat)` and `events(seat)`.
    """

    def __init__(
        self,
        game: Game[State, View, Move],
        players: Sequence[str],
        rules: Mapping[str, object],
        shuffler: Shuffler,
    ) -> None:
        if not _is_list_of_names(players):
            raise InvalidSetup("common.error.not_names", value=quote(players))
        self.game = game
        self.rules = game.read_rules(rules, len(players))
        self.players = tuple(players)
        self.extras: dict[str, Any] = {}  # a record's other keys, kept when it is saved again
        self._shuffler = shuffler
        self._moves: list[str] = []
        self._movers: list[int] = []
        self._state, dealt = game.start(len(players), self.rules, shuffler)
        self._history = [dealt]

    @classmethod
    def start(
        cls,
        game: Game[State, View, Move],
        players: Sequence[str],
        rules: Mapping[str, object] | None = None,
        seed: int | None = None,
    ) -> "Match[State, View, Move]":
        """Deal a new game: numbered deal `seed`, or else from the system's entropy."""
        shuffler = Shuffler(game.read_card, (), secret_seed() if seed is None else seed)
        match = cls(game, players, rules or {}, shuffler)
        if seed is not None:
            match.extras["seed"] = seed
        return match

    @classmethod
    def replay(
        cls, game: Game[State, View, Move], record: Record, seed: int | None = None
    ) -> "Match[State, View, Move]":
        """Referee a record. Later shuffles come from `seed`, the record's own, or entropy."""
        return _last(cls.replaying(game, record, seed))

    @classmethod
    def replaying(
        cls, game: Game[State, View, Move], record: Record, seed: int | None = None
    ) -> Iterator["Match[State, View, Move]"]:
        """`replay` in steps: one and the same match, before each move and then at the end."""
        shuffler = Shuffler(game.read_card, record.shuffles, None)
        match = cls(game, record.players, record.rules, shuffler)
        match.extras = dict(record.extras)
        for number, move in enumerate(record.moves, 1):
            yield match
            try:
                match.play(move)  # type: ignore[arg-type]  # play refuses what is not text
            except Refusal as refusal:
                refusal.move = number
                raise
        if seed is None:
            seed = whole_number(record.extras.get("seed"))
        shuffler.recorded, shuffler.seed = (), secret_seed() if seed is None else seed
        yield match

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, safe to show and all different."""
        return display_names(self.players)

    @property
    def to_move(self) -> int | None:
        return self._state.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winners

    @property
    def moves(self) -> tuple[str, ...]:
        """Secret until the end: a move's text names its bid."""
        return tuple(self._moves)

    @property
    def move_count(self) -> int:
        return len(self._moves)

    @property
    def is_over(self) -> bool:
        """The game has ended, or has stopped unfinished at the limit on moves."""
        return self.to_move is None or self.move_count >= MAX_MOVES

    def view(self, seat: int | None = None) -> View:
        """What `seat` may see; with no seat, what a spectator may see."""
        return self.game.view(self._state, self._known(seat))

    def events(
        self, seat: int | None = None, since: int = 0, until: int | None = None
    ) -> list[tuple[Event, ...]]:
        """What `seat` saw happen in each move of `range(since, until)`. Move 0 is the deal."""
        self._known(seat)
        return [
            tuple(event for event in events if event.visible_to(seat))
            for events in self._history[since:until]
        ]

    def legal_moves(self) -> Iterator[str]:
        """Every allowed move, lazily: Centim's house rules can allow over 600,000."""
        if self.is_over:
            return iter(())
        return map(self.game.format_move, self.game.legal_moves(self.view(self.to_move)))

    def check(self, move: str) -> Refusal | None:
        """Why `move` would be refused, or `None` if it is allowed."""
        try:
            self.game.check(self.view(self.to_move), self._read(move))
        except Refusal as refusal:
            return refusal
        return None

    def play(self, move: str) -> None:
        """Play for the seat to move, or raise a `Refusal` and change nothing."""
        parsed, mover = self._read(move), self.to_move
        self._state, events = self.game.apply(self._state, parsed, self._shuffler)
        assert mover is not None, "the rules refuse a move after the end"
        self._movers.append(mover)
        self._moves.append(self.game.format_move(parsed))
        self._history.append(events)

    def played(self, number: int) -> tuple[int, str]:
        """Who played move `number`, and what."""
        return self._movers[number - 1], self._moves[number - 1]

    def fork(self) -> "Match[State, View, Move]":
        """A separate match in the same position, which will deal the same cards."""
        twin = copy(self)
        twin.extras = dict(self.extras)
        twin._moves, twin._movers = self._moves.copy(), self._movers.copy()
        twin._history = self._history.copy()
        twin._shuffler = copy(self._shuffler)
        twin._shuffler.used = self._shuffler.used.copy()
        return twin

    def rewound(self, moves: int) -> "Match[State, View, Move]":
        """A separate match, as this one stood after its first `moves` moves."""
        return _last(self.rewinding(moves))

    def rewinding(self, moves: int) -> Iterator["Match[State, View, Move]"]:
        """`rewound` in steps."""
        record = Record(
            self.game.name,
            self.players,
            self.rules,
            self._shuffler.used,
            self._moves[:moves],
            self.extras,
        )
        return Match.replaying(self.game, record, self._shuffler.seed)

    def position(self) -> dict[str, Any]:
        """The referee's sight of the game, hidden cards included, as `replay --json` prints it."""
        return self.game.position(self._state)

    def shuffles(self, since: int = 0) -> list[tuple[Any, ...]]:
        """The outcome of each shuffle after the first `since`. Secret until the end."""
        return self._shuffler.used[since:]

    def record(self) -> Record:
        shuffles = [list(order) for order in self._shuffler.used]
        rules = to_plain(self.rules)
        return Record(self.game.name, self.players, rules, shuffles, self.moves, dict(self.extras))

    def save(self, path: str | os.PathLike[str]) -> None:
        write_record(self.record(), path)

    def _read(self, move: object) -> Move:
        if not isinstance(move, str):
            raise MalformedMove("common.error.move_not_text", value=quote(move))
        if len(move) > MAX_MOVE_LENGTH:
            raise MalformedMove("common.error.move_too_long", limit=MAX_MOVE_LENGTH)
        parsed = self.game.parse_move(move)
        if self.is_over and self.to_move is not None:
            raise IllegalMove("common.error.move_limit", limit=MAX_MOVES)
        return parsed

    def _known(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(1, len(self.players) + 1):
            raise InvalidSetup(
                "common.error.no_such_seat", seat=quote(seat), count=len(self.players)
            )
        return seat


def _last(steps: Iterator[Match[State, View, Move]]) -> Match[State, View, Move]:
    return deque(steps, maxlen=1)[0]


def _is_list_of_names(players: object) -> bool:
    """A string is a sequence of strings too: `"Léa"` must not seat three players."""
    if isinstance(players, str) or not isinstance(players, Sequence):
        return False
    return all(isinstance(name, str) for name in players)


AnyMatch = Match[Any, Any, Any]
