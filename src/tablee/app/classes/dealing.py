"""Seats pupils at tables."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from tablee.app.classes.activity import SoloActivity, TablesActivity
from tablee.app.codes import holder_of, new_token
from tablee.app.store.classes import Pupil
from tablee.app.tables import seating
from tablee.app.tables.seating import SeatWish
from tablee.app.tables.table import Origin, Seat, Switches, Table
from tablee.bots import level_or_random
from tablee.bots.personas import bot_name
from tablee.core.game import AnyGame
from tablee.games import GAMES


def groups(pupils: Sequence[Pupil], activity: TablesActivity | SoloActivity) -> list[list[Pupil]]:
    """At random, and as even as can be: 30 pupils by four make six tables of 4 and two of 3."""
    mixed = secrets.SystemRandom().sample(pupils, len(pupils))
    count = -(-len(mixed) // (activity.size if isinstance(activity, TablesActivity) else 1))
    return [mixed[first::count] for first in range(count)]


def table_for(code: str, group: Sequence[Pupil], activity: TablesActivity | SoloActivity) -> Table:
    """Nobody holds its host's token, so that no pupil can take another's seat."""
    game = GAMES[activity.game]
    wishes, rules = [SeatWish(pupil.name) for pupil in group], {}
    origin = Origin(classroom=group[0].classroom)
    if isinstance(activity, SoloActivity):
        origin = replace(origin, seed=activity.deal, deal=activity.deal)
    else:
        wishes += [SeatWish(bot=_companion(game))] if len(group) == 1 else []
        rules = activity.rules_at(len(wishes))
    switches, host = Switches(pauses=True, hints=activity.hints), holder_of(new_token())
    table = seating.new_table(code, game, rules, wishes, host, origin, switches)
    seats = (*map(_seat_for, group), *table.seats[len(group) :])
    return replace(seating.start(replace(table, seats=seats)), access=table.access)


def reseated(table: Table, pupil: Pupil) -> Table:
    """The pupil's seat follows their token. While they have none a bot plays, but not a solo."""
    seat = _seat_for(pupil)
    if pupil.holder is None:
        is_solo, bot = len(table.seats) == 1, _companion(table.game)
        seat = replace(seat, holder=table.access.host) if is_solo else replace(seat, bot=bot)
    return _in_place_of(table, pupil, seat)


def without(table: Table, pupil: Pupil) -> Table:
    """A bot has the seat for good, and under a name of its own."""
    bot = _companion(table.game)
    return _in_place_of(table, pupil, Seat(bot_name(bot, table.names), bot))


def _companion(game: AnyGame) -> str:
    """The bot that keeps a lone pupil company, or an absent one's seat."""
    return level_or_random(game, "easy")


def _seat_for(pupil: Pupil) -> Seat:
    return Seat(pupil.name, holder=pupil.holder, pupil=pupil.id)


def _in_place_of(table: Table, pupil: Pupil, seat: Seat) -> Table:
    seats = tuple(seat if old.pupil == pupil.id else old for old in table.seats)
    waiting = tuple(number for number in table.waiting if not seats[number - 1].bot)
    return replace(table, seats=seats, waiting=waiting)
