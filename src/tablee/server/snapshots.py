"""What goes on the wire. All of it comes from views and public events, never from the state."""

from collections.abc import Collection
from typing import Any

from tablee.bots.personas import PERSONAS
from tablee.core.events import Event
from tablee.core.match import AnyMatch
from tablee.core.plain import to_plain
from tablee.narration import narrate
from tablee.server.playing import undo_point
from tablee.server.table import Seat, Table

_FACES = {name for names in PERSONAS.values() for name in names}


def seat_view(match: AnyMatch | None, seat: int | None) -> dict[str, Any]:
    if match is None:
        return {"seat": seat, "to_move": None, "winners": [], "hand": []}
    view: dict[str, Any] = to_plain(match.view(seat))
    return view


def describe_table(table: Table, present: Collection[str | None]) -> dict[str, Any]:
    """What anyone who knows the code may see. `present` are the holders who are connected."""
    return {
        "code": table.code,
        "game": table.game_name,
        "rules": to_plain(table.rules),
        "status": "finished" if table.is_over else "playing" if table.match else "waiting",
        "moves": table.match.move_count if table.match else 0,
        "deal": table.deal,
        "lobby": table.lobby,
        "waiting": list(table.waiting),
        "hints": table.hints,
        "hinted": list(table.hinted),
        "lesson": table.lesson,
        "classroom": table.classroom is not None,
        "rematch": table.rematch,
        "host_present": table.host in present,
        "seats": [
            {
                "name": name if seat.name else None,
                "bot": seat.bot,
                "face": _face(seat),
                "open": seat.is_open,
                "host": seat.holder == table.host,
                "present": bool(seat.bot) or (not seat.is_open and seat.holder in present),
                "adds": seat.adds,
            }
            for name, seat in zip(table.names, table.seats, strict=True)
        ],
    }


def describe_holder(table: Table, holder: str | None) -> dict[str, Any]:
    return {
        "seats": table.seats_of(holder),
        "host": holder == table.host,
        "may_undo": undo_point(table, holder) is not None,
        "may_save": table.is_over or (holder is not None and holder == table.sole_holder),
    }


def log_entries(table: Table, since: int, until: int) -> list[dict[str, Any]]:
    """The public events of moves `range(since, until)`, each with the sentences that tell it."""
    match = table.dealt()
    return [
        {
            "move": number,
            "seat": match.played(number)[0] if number else None,
            "events": [_told(table, event) for event in events],
        }
        for number, events in enumerate(match.events(None, since, until), since)
    ]


def _told(table: Table, event: Event) -> dict[str, Any]:
    return {**to_plain(event), "say": to_plain(narrate(table.game, event, table.names))}


def _face(seat: Seat) -> str | None:
    if not seat.bot:
        return None
    return seat.name if seat.name in _FACES else PERSONAS[seat.bot][0]
