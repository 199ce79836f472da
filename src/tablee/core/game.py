"""What a game must offer. A game is only rules: no clock, no I/O, no words."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from tablee.core.errors import InvalidSetup
from tablee.core.events import Event
from tablee.core.options import HouseRule, Limits, no_limits, read_house_rules
from tablee.core.shuffles import Shuffle


class Position(Protocol):
    """What every state and every view says. `to_move` is `None` once the game has ended."""

    @property
    def to_move(self) -> int | None: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


State = TypeVar("State", bound=Position)
View = TypeVar("View", bound=Position)
Move = TypeVar("Move")


@dataclass(frozen=True, slots=True)
class Game(Generic[State, View, Move]):
    """One game's registration.

    `check` and `legal_moves` take the mover's view, so they cannot depend on a hidden card.
    """

    name: str
    players: range
    house_rules: tuple[HouseRule, ...]
    start: Callable[[int, Mapping[str, Any], Shuffle], tuple[State, tuple[Event, ...]]]
    apply: Callable[[State, Move, Shuffle], tuple[State, tuple[Event, ...]]]
    view: Callable[[State, int | None], View]
    check: Callable[[View, Move], object]
    legal_moves: Callable[[View], Iterator[Move]]
    parse_move: Callable[[str], Move]
    format_move: Callable[[Move], str]
    read_card: Callable[[object], object]
    position: Callable[[State], dict[str, Any]]
    limits: Limits = no_limits

    @property
    def slug(self) -> str:
        """The name of this game's catalogue, if it has one: `nain_jaune`."""
        return self.name.replace("-", "_")

    def table_size(self, wished: int) -> int:
        """The number of players nearest to `wished`."""
        return min(max(wished, self.players[0]), self.players[-1])

    def read_rules(self, rules: Mapping[str, object], players: int) -> dict[str, Any]:
        """Check a table's size and house rules, and keep those that differ from the defaults."""
        if players not in self.players:
            raise InvalidSetup(
                "common.error.player_count",
                fewest=self.players[0],
                most=self.players[-1],
                count=players,
            )
        return read_house_rules(self.house_rules, rules, players, self.limits)


AnyGame = Game[Any, Any, Any]
