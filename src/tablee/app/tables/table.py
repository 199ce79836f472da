"""A table: who sits where, and the match once it is dealt. A change makes a new table."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal

from tablee.app import limits
from tablee.app.errors import Forbidden, Unidentified
from tablee.app.house_rules import per_seat
from tablee.core.errors import IllegalMove
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch
from tablee.core.shuffles import secret_seed
from tablee.core.text import display_names
from tablee.games.variants import fitted_title

_display_names = lru_cache(maxsize=4096)(display_names)  # asked again after every move

HelpKind = Literal["show", "find", "add"]  # "show me where", "I find it", "add for me"


@dataclass(frozen=True, slots=True)
class Seat:
    """A bot's seat, the seat of whoever has the token `holder` is the hash of, or an open one."""

    name: str | None = None
    bot: str | None = None
    holder: str | None = None
    help: HelpKind = "find"
    pupil: str | None = None  # the id of the pupil who was dealt into it
    player: str | None = None  # the id of the player who took it
    face: str | None = None

    @property
    def adds(self) -> bool:
        return self.help != "add"

    @property
    def is_open(self) -> bool:
        return not self.bot and not self.holder

    @property
    def learner(self) -> str:
        """What its results are kept under."""
        return self.pupil or self.player or (self.name or "").casefold()


@dataclass(frozen=True, slots=True)
class Access:
    """The holders who may do more than play their seats."""

    owner: str  # made the table, and may reclaim it if it is `local`
    host: str
    sole_holder: str | None = None  # has held every human seat from the start


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a table and its cards come from. It never changes."""

    seed: int = field(default_factory=secret_seed)  # kept, so that a restart deals the same cards
    deal: int | None = None  # the number of a numbered deal
    local: bool = False  # made on the machine that has the data
    lesson: int | None = None  # the number of the tutorial's scene
    classroom: str | None = None  # the code of the class that it was dealt for
    extras: dict[str, Any] = field(default_factory=dict)  # its record's other keys
    challenge: str | None = None  # the name of a journey's challenge
    resumed: bool = False  # it began in the middle of a game: a record, or a second try

    @property
    def variant(self) -> str | None:
        """The name of its rules. An opened record may have anything under that key."""
        name = self.extras.get("variant")
        return (isinstance(name, str) and fitted_title(name)) or None

    def named(self, variant: str | None) -> "Origin":
        return replace(self, extras={**self.extras, "variant": variant}) if variant else self


@dataclass(frozen=True, slots=True)
class Switches:
    lobby: bool = False
    pauses: bool = False
    hints: bool = True
    calculator: bool = True
    first_deal: bool = False  # it is picked so that every person can do something


@dataclass(frozen=True, slots=True)
class Help:
    assisted: bool = False  # after an undo, a hint, flags or an import, no best score is set
    hinted: tuple[int, ...] = ()  # the seats that have had a hint
    flagged: int | None = None  # the latest move for which flags were planted
    advised: tuple[int, ...] = ()  # the moves that were played after a hint


@dataclass(frozen=True)
class Table:
    code: str
    game: AnyGame
    rules: dict[str, Any]
    seats: tuple[Seat, ...]
    access: Access
    origin: Origin
    switches: Switches
    help: Help = field(default_factory=Help)
    match: AnyMatch | None = None
    version: int = 0
    waiting: tuple[int, ...] = ()  # the seats that the bots are waiting for
    rematch: str | None = None
    counting: tuple[int, ...] = ()  # those of `waiting` that have a sum of their own to work out

    @cached_property
    def names(self) -> tuple[str, ...]:
        return _display_names(tuple(seat.name or "" for seat in self.seats))

    @property
    def move_count(self) -> int:
        return self.match.move_count if self.match else 0

    @property
    def is_over(self) -> bool:
        return self.match is not None and self.match.is_over

    @property
    def is_long(self) -> bool:
        return self.move_count > limits.LONG_GAME

    @property
    def sets_best(self) -> bool:
        """Only the solo game as published, with no help, can set a best score."""
        if not len(self.seats) == len(self.people) == 1 or self.help.assisted:
            return False
        # A head start of 0 is no head start.
        changed = (name not in per_seat(self.game) or any(n) for name, n in self.rules.items())
        return self.origin.challenge is None and not any(changed)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that are not a bot's."""
        return tuple(number for number, seat in enumerate(self.seats, 1) if not seat.bot)

    @property
    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats, 1) if seat.is_open]

    def seats_of(self, holder: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats, 1) if holder and seat.holder == holder]

    def knows(self, holder: str | None) -> bool:
        return holder in (self.access.host, self.access.owner) or bool(self.seats_of(holder))

    def dealt(self) -> AnyMatch:
        if self.match is None:
            raise IllegalMove("app.error.not_started")
        return self.match

    def require_member(self, holder: str | None) -> str:
        if holder is None:
            raise Unidentified("app.error.no_token")
        if not self.knows(holder):
            raise Unidentified("app.error.bad_token")
        return holder

    def require_seat(self, holder: str | None, seat: int) -> None:
        if seat not in self.seats_of(self.require_member(holder)):
            raise Forbidden("app.error.not_your_seat")

    def require_host(self, holder: str | None) -> None:
        if self.require_member(holder) != self.access.host:
            raise Forbidden("app.error.not_host")

    def require_free_play(self) -> None:
        """For what would take a table out of the hands of its coach or its teacher."""
        if self.origin.lesson is not None:
            raise Forbidden("page_lessons.error.in_lesson")
        if self.origin.challenge is not None:
            raise Forbidden("page_journey.error.in_challenge")
        if self.origin.classroom is not None:
            raise Forbidden("page_class.error.in_class")

    def open_match(self, holder: str | None) -> AnyMatch:
        """The match, for someone who may see every card of it."""
        match = self.dealt()
        if not match.is_over and self.require_member(holder) != self.access.sole_holder:
            raise Forbidden("app.error.record_secret")
        return match
