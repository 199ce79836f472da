"""People using the application directly, with no server."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager
from dataclasses import replace

from tablee.app.application import App, Call
from tablee.app.codes import holder_of
from tablee.app.edition import Edition
from tablee.app.operations import play, records, tables
from tablee.app.store.opening import prepare
from tablee.app.tables.seating import SeatWish
from tests.clock import ManualClock
from tests.tables import NAMES


def in_a_loop(test):
    """For a test that is a coroutine."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        return asyncio.run(test(*arguments, **fixtures))

    return run


@asynccontextmanager
async def running(folder, edition=None):
    """Gives a call from the machine that has the data. Its clock stands still."""
    edition = edition or Edition()
    edition.clock = ManualClock()
    app = App(prepare(folder), edition)
    try:
        yield Call(app, is_local=True)
    finally:
        await app.close()


def with_token(call, token):
    return replace(call, holder=holder_of(token))


async def sit(call, game="centim", people=1, bots=(), **keys):
    """The call of whoever holds every person's seat, and the table's code."""
    seats = [*map(SeatWish, NAMES[:people]), *(SeatWish(bot=level) for level in bots)]
    made = await tables.create_table(call, game, seats, **keys)
    return with_token(call, made["token"]), made["code"]


async def open_match(call, match, **extras):
    made = await records.open_record(call, json.dumps(match.record().to_json() | extras).encode())
    return with_token(call, made["token"]), made["code"]


async def at_rest(call, code):
    """The table, once its bots have played."""
    live = await call.app.tables.get(code)
    while live.is_thinking:
        await live.bots
    return live.table


async def move(call, code, choose):
    table = await at_rest(call, code)
    await play.play_move(call, code, table.match.to_move, table.version, choose(table.match))
    return await at_rest(call, code)


class Screen:
    """A subscriber that keeps all that it hears."""

    def __init__(self):
        self.heard, self.closed_with = [], None

    @property
    def is_open(self):
        return self.closed_with is None

    def send(self, message):
        self.heard.append(json.loads(message))

    def close(self, status):
        self.closed_with = status
