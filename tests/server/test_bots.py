"""Bots and other long work never hold a table up."""

import asyncio
import os
import time
from dataclasses import replace

import pytest

import tablee
from tablee.bots import levels
from tablee.bots.level import Level
from tablee.games import GAMES
from tablee.server import pacing, thinking
from tablee.server.errors import StoreTrouble
from tablee.server.games import manners
from tablee.server.pacing import Pacer
from tablee.server.table import Seat, Table
from tablee.server.workshop import Workshop
from tests.server.visitors import accepted, eventually, host, states
from tests.tables import NAMES, nain_jaune

CENTIM, NAIN_JAUNE = GAMES["centim"], GAMES["nain-jaune"]


class SlowWorkshop:
    def __init__(self, seconds, answer="pass"):
        self.seconds, self.answer = seconds, answer

    async def run(self, *_):
        await asyncio.sleep(self.seconds)
        return self.answer

    def close(self):
        pass


@pytest.fixture
def searching(monkeypatch):
    """`easy` is taken for a level that searches."""
    monkeypatch.setattr(thinking, "is_available", lambda level: True)
    for game in GAMES.values():
        monkeypatch.setitem(levels(game), "easy", replace(levels(game)["easy"], searches=True))


def think(match, workshop, tables=1):
    seats = tuple(Seat(name, holder="x") for name in match.players)
    table = Table("", match.game.name, match.rules, seats, "x", "x", 1, match=match)

    async def all_at_once():
        thinker = thinking.Thinker(Pacer(), workers=1)
        thinker._workshop = workshop
        return await asyncio.gather(*(thinker.move(table, "easy") for _ in range(tables)))

    return asyncio.run(all_at_once())


@pytest.mark.usefixtures("searching")
def test_a_search_that_only_waits_its_turn_is_not_replaced(monkeypatch):
    monkeypatch.setattr(thinking, "PATIENCE_SECONDS", 0.05)
    moves = think(tablee.new_match("centim", NAMES[:2]), SlowWorkshop(0.005), tables=30)
    assert moves == [("pass", False)] * 30


@pytest.mark.usefixtures("searching")
def test_while_a_search_compiles_the_yardstick_stands_in_and_says_so(client, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "PATIENCE_SECONDS", 0.01)
    client.hall.thinker._workshop = SlowWorkshop(3600)
    lea = host(client, seats=[{"name": "Léa"}, {"bot": "easy"}])
    with lea.socket() as socket:
        states(socket)
        accepted(lea.move("pass"))
        entries = [socket.receive_json()["entry"] for _ in range(2)]
    assert [entry.get("stand_in") for entry in entries] == [None, True]
    assert "stands in" in caplog.text


@pytest.mark.usefixtures("searching")
def test_under_hold_back_a_quick_search_takes_the_whole_beat():
    match, began = nain_jaune(3, ["2C"], hold_back=True), time.monotonic()
    assert think(match, SlowWorkshop(0)) == [("pass", False)]
    assert time.monotonic() - began > 0.95 * manners(NAIN_JAUNE).thinking_seconds(match.rules) > 0


def test_a_bot_that_fails_does_not_stall_its_table(client, monkeypatch, caplog):
    monkeypatch.setitem(levels(CENTIM), "easy", Level(lambda view, *_: int(str(view.hand))))
    lea = host(client, seats=[{"bot": "easy"}, {"name": "Léa"}])
    eventually(lambda: lea.table["moves"] == 1)
    assert "ValueError" in caplog.text
    assert "invalid literal" not in caplog.text


def test_long_jobs_take_one_slice_a_turn_between_them_and_a_short_one_overtakes(monkeypatch):
    monkeypatch.setattr(pacing, "_SLICE_SECONDS", -1)  # each item fills a slice

    async def race():
        pacer, done = Pacer(), []

        async def job(name, length):
            async for _ in pacer.paced(range(length)):
                done.append(name)

        long_jobs = [asyncio.create_task(job("long", 10**6)) for _ in range(10)]
        while len(done) < 500:
            await asyncio.sleep(0)
        done.clear()
        for _ in range(20):
            await asyncio.sleep(0)
        in_twenty_turns = len(done)
        long_jobs[0].cancel()
        done.clear()
        await job("short", 30)
        return in_twenty_turns, done.count("long")

    in_twenty_turns, meanwhile = asyncio.run(race())
    assert 0 < in_twenty_turns <= 20
    assert meanwhile < 60  # taking turns, it would be 270


@pytest.mark.slow
def test_a_worker_that_dies_is_replaced():
    async def die_and_go_on():
        workshop = Workshop(1)
        try:
            with pytest.raises(StoreTrouble):
                await workshop.run(os._exit, 1)
            return await workshop.run(abs, -1)
        finally:
            workshop.close()

    assert asyncio.run(die_and_go_on()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_strongest_bot_really_searches_at_a_table(client, monkeypatch, game):
    pytest.importorskip("numba")
    monkeypatch.setattr(thinking, "PATIENCE_SECONDS", 600)
    lea = host(client, game, [{"bot": "expert"}, {"name": "Léa"}, {}], lobby=True)
    lea.join("Noé")
    with lea.socket() as socket:
        states(socket)
        accepted(lea.post("/start"))
        entries = [socket.receive_json()["entry"] for _ in range(2)]
    assert (entries[1]["seat"], "stand_in" in entries[1]) == (1, False)
