"""Seats pupils at tables."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from tablee.app.classes.activity import GameActivity, SoloActivity, party_size
from tablee.app.codes import holder_of, new_token
from tablee.app.store.classes import Classroom, Group, Pupil
from tablee.app.tables import seating
from tablee.app.tables.seating import SeatWish
from tablee.app.tables.table import Origin, Seat, Switches, Table
from tablee.bots.personas import bot_name
from tablee.games import GAMES


def group_of(classroom: Classroom, pupil: Pupil) -> Group:
    return next((group for group in classroom.groups if group.name == pupil.group), Group(""))


def parties(pupils: Sequence[Pupil], activity: GameActivity) -> list[list[Pupil]]:
    """At random, and as even as can be: 30 pupils by four make six tables of 4 and two of 3."""
    mixed = secrets.SystemRandom().sample(pupils, len(pupils))
    count = -(-len(mixed) // party_size(activity))
    return [mixed[first::count] for first in range(count)]


def table_for(
    code: str, classroom: Classroom, party: Sequence[Pupil], activity: GameActivity
) -> Table:
    """Nobody holds its host's token, so that no pupil can take another's seat."""
    game = GAMES[activity.game]
    wishes, rules = [SeatWish(pupil.name) for pupil in party], {}
    origin = Origin(classroom=classroom.code)
    if isinstance(activity, SoloActivity):
        origin = replace(origin, seed=activity.deal, deal=activity.deal)
    else:
        wishes += [SeatWish(bot=seating.stand_in(game))] if len(party) == 1 else []
        rules = activity.rules_at(len(wishes))
    switches = Switches(pauses=True, hints=activity.hints, calculator=classroom.calculator)
    table = seating.new_table(code, game, rules, wishes, holder_of(new_token()), origin, switches)
    seats = (
        *(_seat_for(classroom, pupil, activity) for pupil in party),
        *table.seats[len(party) :],
    )
    return replace(seating.start(replace(table, seats=seats)), access=table.access)


def reseated(table: Table, classroom: Classroom, pupils: Sequence[Pupil]) -> Table:
    """Each seat follows the token of its pupil, and a bot plays while they have none.

    A solo game waits instead, and so does a guarded class's game that everyone has left. A pupil
    who is no longer among `pupils` leaves the seat to a bot for good, under a name of its own.
    """
    by_id, bot = {pupil.id: pupil for pupil in pupils}, seating.stand_in(table.game)
    waits = len(table.seats) == 1 or (classroom.guarded and not any(p.holder for p in pupils))
    seats: list[Seat] = []
    for seat in table.seats:
        pupil = by_id.get(seat.pupil or "")
        if pupil and (pupil.holder or waits):
            seats.append(replace(seat, holder=pupil.key or table.access.host, bot=None))
        elif pupil:
            seats.append(replace(seat, holder=None, bot=bot))
        elif seat.pupil:
            seats.append(Seat(bot_name(bot, [*table.names, *(s.name or "" for s in seats)]), bot))
        else:
            seats.append(seat)
    if tuple(seats) == table.seats:
        return table
    waiting = tuple(number for number in table.waiting if not seats[number - 1].bot)
    return replace(table, seats=tuple(seats), waiting=waiting)


def _seat_for(classroom: Classroom, pupil: Pupil, activity: GameActivity) -> Seat:
    help = group_of(classroom, pupil).help or activity.help or "find"
    return Seat(pupil.name, holder=pupil.key, help=help, pupil=pupil.id, face=pupil.face)
