"""What is told of a table. All of it comes from views and public events, never from the state."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from tablee.app.shapes import OfGame, Rules, Versioned, View
from tablee.app.tables.challenges import Attempt, attempt_at
from tablee.app.tables.playing import forced_move, still_counting, undo_point
from tablee.app.tables.table import HelpKind, Seat, Table
from tablee.bots.personas import PERSONAS
from tablee.core.match import AnyMatch
from tablee.core.plain import fields_of
from tablee.narration import narrate

Reaction = Literal["bravo", "wow", "oops", "thinking", "thanks", "good_game"]

_FACES = {name for names in PERSONAS.values() for name in names}


class UndealtView(TypedDict):
    seat: int | None
    to_move: None
    winners: list[int]
    hand: list[int]


class SeatInfo(TypedDict):
    name: str | None
    bot: str | None
    face: str | None
    open: bool
    host: bool
    present: bool
    adds: bool
    help: HelpKind
    kept: bool  # a bot plays for a player, who may take the seat back


class TableInfo(TypedDict):
    code: str
    game: str
    rules: Rules
    variant: str | None
    status: Literal["waiting", "playing", "finished"]
    moves: int
    deal: int | None
    lobby: bool
    waiting: tuple[int, ...]
    counting: tuple[int, ...]
    hints: bool
    hinted: tuple[int, ...]
    calculator: bool
    lesson: int | None
    challenge: str | None
    attempt: Attempt | None
    classroom: bool
    rematch: str | None
    host_present: bool
    seats: list[SeatInfo]


class You(TypedDict):
    seats: list[int]
    players: list[str | None]  # the id of the player in each of `seats`
    host: bool
    may_undo: bool
    may_save: bool
    forced: str | None


class LogEntry(TypedDict):
    move: int
    seat: int | None
    events: list[Annotated[Any, OfGame("event")]]
    stand_in: NotRequired[bool]


class PublicState(Versioned):
    type: Literal["state"]
    table: TableInfo
    entry: LogEntry | None


class OwnState(TypedDict):
    you: You
    views: list[View]


class StateMessage(PublicState, OwnState):
    pass


class HintMessage(TypedDict):
    type: Literal["hint"]
    seat: int


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


Message = StateMessage | HintMessage | ReactionMessage


def seat_view(match: AnyMatch | None, seat: int | None) -> View:
    return match.view(seat) if match else UndealtView(seat=seat, to_move=None, winners=[], hand=[])


def public_state(
    table: Table, present: Collection[str | None], moved: bool, by_stand_in: bool
) -> PublicState:
    entry = log_entry(table, table.move_count) if moved else None
    if entry and by_stand_in:
        entry["stand_in"] = True
    info = describe_table(table, present)
    return {"type": "state", "version": table.version, "table": info, "entry": entry}


def own_state(table: Table, holder: str | None) -> OwnState:
    you = describe_holder(table, holder)
    seats: list[int | None] = [*you["seats"]] or [None]
    return {"you": you, "views": [seat_view(table.match, seat) for seat in seats]}


def describe_table(table: Table, present: Collection[str | None]) -> TableInfo:
    """What anyone who knows the code may see. `present` are the holders who are connected."""
    return {
        "code": table.code,
        "game": table.game.name,
        "rules": table.rules,
        "variant": table.origin.variant,
        "status": "finished" if table.is_over else "playing" if table.version else "waiting",
        "moves": table.move_count,
        "deal": table.origin.deal,
        "lobby": table.switches.lobby,
        "waiting": table.waiting,
        "counting": still_counting(table),
        "hints": table.switches.hints,
        "hinted": table.help.hinted,
        "calculator": table.switches.calculator,
        "lesson": table.origin.lesson,
        "challenge": table.origin.challenge,
        "attempt": attempt_at(table),
        "classroom": table.origin.classroom is not None,
        "rematch": table.rematch,
        "host_present": table.access.host in present,
        "seats": [
            {
                "name": name if seat.name else None,
                "bot": seat.bot,
                "face": _face(seat),
                "open": seat.is_open,
                "host": seat.holder == table.access.host,
                "present": bool(seat.bot) or (not seat.is_open and seat.holder in present),
                "adds": seat.adds,
                "help": seat.help,
                "kept": bool(seat.bot and seat.player),
            }
            for name, seat in zip(table.names, table.seats, strict=True)
        ],
    }


def describe_holder(table: Table, holder: str | None) -> You:
    seats = table.seats_of(holder)
    return {
        "seats": seats,
        "players": [table.seats[number - 1].player for number in seats],
        "host": holder == table.access.host,
        "forced": forced_move(table, holder),
        "may_undo": undo_point(table, holder) is not None,
        "may_save": table.is_over or (holder is not None and holder == table.access.sole_holder),
    }


def log_entry(table: Table, number: int) -> LogEntry:
    """The public events of one move, each with the sentences that tell it."""
    match, names = table.dealt(), table.names
    return {
        "move": number,
        "seat": match.played(number)[0] if number else None,
        "events": [
            {**fields_of(event), "say": narrate(table.game, event, names)}
            for event in match.events(None, number, number + 1)[0]
        ],
    }


def _face(seat: Seat) -> str | None:
    if not seat.bot:
        return seat.face
    return seat.name if seat.name in _FACES else PERSONAS[seat.bot][0]
