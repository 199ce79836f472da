"""Bots and other long work never hold a table up. No test here waits for a real clock."""

import asyncio
from dataclasses import replace

import pytest

from tablee.app import pacing
from tablee.app.edition import Edition
from tablee.app.errors import Unavailable
from tablee.app.operations import catalogue, hints, play, review, tables
from tablee.app.pacing import Pacer
from tablee.bots import levels, searches
from tablee.bots.level import Level
from tablee.bots.searches import PATIENCE_SECONDS
from tablee.games import GAMES
from tests.app.people import Screen, in_a_loop, open_match, running, sit
from tests.clock import settle
from tests.tables import centim, nain_jaune, play_out


class SlowWorkers(Edition):
    """Each piece of work takes `seconds`, and a search finds `pass`."""

    def __init__(self, seconds):
        self.seconds, self.begun = seconds, []

    async def compute(self, work, function, *arguments):
        self.begun.append(work)
        await self.clock.sleep(self.seconds)
        return "pass" if work == "search" else function(*arguments)


@pytest.fixture
def searching(monkeypatch):
    """`easy` is taken for a level that searches."""
    monkeypatch.setattr(searches, "is_available", lambda level: True)
    for game in GAMES.values():
        monkeypatch.setitem(levels(game), "easy", replace(levels(game)["easy"], searches=True))


async def bot_is_due(machine):
    """A screen at a table where a person has just passed."""
    lea, code = await sit(machine, bots=["easy"])
    await play.play_move(lea, code, 1, 1, "pass")
    await tables.subscribe(lea, code, screen := Screen())
    return screen


def stand_ins(screen):
    return [state["entry"].get("stand_in", False) for state in screen.heard if state["entry"]]


@in_a_loop
async def test_a_search_that_only_waits_its_turn_is_not_replaced(tmp_path, searching):
    async with running(tmp_path, workers := SlowWorkers(PATIENCE_SECONDS / 2)) as machine:
        screens = [await bot_is_due(machine) for _ in range(10)]
        for _ in range(11):  # the rehearsal, then each table
            await workers.clock.advance(workers.seconds)
        assert list(map(stand_ins, screens)) == [[False]] * 10


@in_a_loop
async def test_a_simple_bot_stands_in_while_a_search_compiles_and_no_longer(tmp_path, searching):
    async with running(tmp_path, workers := SlowWorkers(60)) as machine:
        first = await bot_is_due(machine)
        await workers.clock.advance(PATIENCE_SECONDS - 1)
        assert stand_ins(first) == []
        await workers.clock.advance(1)
        second = await bot_is_due(machine)
        await settle()
        assert stand_ins(first) == stand_ins(second) == [True]

        workers.seconds = 0
        await workers.clock.advance(60)
        third = await bot_is_due(machine)
        for _ in range(2):
            await workers.clock.advance(0)
        assert stand_ins(third) == [False]


@in_a_loop
async def test_under_hold_back_a_quick_search_takes_the_whole_beat(tmp_path, searching):
    async with running(tmp_path, workers := SlowWorkers(0)) as machine:
        match = nain_jaune(3, ["2C"], hold_back=True)
        lea, code = await open_match(machine, match, bots=["easy", None, None])
        moves = []
        for seconds in (0, 0, 0.59, 0.02):
            await workers.clock.advance(seconds)
            moves.append((await tables.see_table(lea, code))["table"]["moves"])
        assert moves == [0, 0, 0, 1]


@in_a_loop
async def test_a_bot_that_fails_does_not_stall_its_table(tmp_path, monkeypatch, caplog):
    broken = Level(lambda view, *_: int(str(view.hand)))
    monkeypatch.setitem(levels(GAMES["centim"]), "easy", broken)
    async with running(tmp_path) as machine:
        screen = await bot_is_due(machine)
        await settle()
    assert stand_ins(screen) == [True]
    assert "ValueError" in caplog.text
    assert "invalid literal" not in caplog.text


@in_a_loop
async def test_a_search_that_never_answers_does_not_hold_a_hint_up(tmp_path, monkeypatch):
    monkeypatch.setattr(hints.hints, "can_search", lambda game: True)
    async with running(tmp_path, workers := SlowWorkers(3600)) as machine:
        lea, code = await open_match(machine, centim([92], [[8, 7, 4, 3, 10, 10]]))
        asking = asyncio.create_task(hints.ask_for_hint(lea, code, 1, 1))
        await workers.clock.advance(1.5)
        assert asking.result().move == "add 8"


@in_a_loop
async def test_a_review_or_a_kit_is_computed_once_and_a_failure_is_not_kept(
    tmp_path, monkeypatch, without_numba
):
    monkeypatch.setattr(catalogue, "kit_pdf", lambda *asked, **_: repr(asked).encode())
    async with running(tmp_path, workers := SlowWorkers(1)) as machine:
        lea, code = await open_match(machine, play_out(centim([92], [[8, 7, 4, 3, 10, 10]])))

        async def ask():
            asked = [review.review_game(lea, code, 1) for _ in range(3)]
            asked += [
                catalogue.print_kit(lea, "centim", paper=size) for size in ("a4", "a4", "letter")
            ]
            answers = asyncio.gather(*asked, return_exceptions=True)
            await workers.clock.advance(1)
            return await answers

        def die(*_):
            raise Unavailable("app.error.worker_died")

        with monkeypatch.context() as patch:
            patch.setattr(review, "_review", die)
            assert isinstance((await ask())[0], Unavailable)
        answers = await ask()
        assert await ask() == answers
        assert workers.begun == ["review", "printing", "printing", "review"]
        assert answers[0].moves
        assert answers[3] == answers[4] != answers[5]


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
