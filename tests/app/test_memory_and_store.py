"""Whatever is done to a table, and in whatever order, the store gives back what is in memory."""

import json
import secrets
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from random import Random

import pytest

import tablee
from tablee.app.operations import hints, play, records, review, seats, tables
from tablee.app.store.tables import load
from tablee.core.errors import Refusal
from tablee.games import GAMES
from tests.app.people import at_rest, in_a_loop, open_match, running, sit, with_token
from tests.tables import NAMES, random_rules, whole_hand, yardstick

WEIGHTS = {"move": 10, "undo": 6, "reopen": 1, "retry": 4, "seat": 1, "restart": 1, "other": 1}


def all_of(table):
    """With its next few moves, which show whether it will deal the same cards."""
    match = table.match.fork()
    told = (match.position(), match.moves, match.shuffles(), match.events())
    while not match.is_over and match.move_count < table.move_count + 4:
        match.play(whole_hand(match) if table.game.name == "centim" else yardstick(match))
    return replace(table, match=None), told, match.shuffles()


class Evening:
    """One person and some bots. Each step is one thing that they do, or that happens to them."""

    def __init__(self, folder, game, random):
        self.folder, self.game, self.random = folder, game, random
        self.stack, self.done, self.sent = AsyncExitStack(), Counter(), None

    async def begin(self):
        self.machine = await self.stack.enter_async_context(running(self.folder))
        await self.deal()

    async def deal(self):
        game = GAMES[self.game]
        players = self.random.choice((1, 2) if self.game == "centim" else (6, 8))
        rules = random_rules(game, players, self.random) | {"hold_back": False, "max_deals": 3}
        rules = {rule.name: rules[rule.name] for rule in game.house_rules if rule.name in rules}
        bots = ["yardstick"] * (players - 1)
        self.me, self.code = await sit(self.machine, self.game, bots=bots, rules=rules)

    async def step(self):
        (name,) = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        table = await at_rest(self.me, self.code)
        name = "finished" if table.is_over else name
        with suppress(Refusal):
            await getattr(self, name)(table)
            self.done[name] += 1
        return await at_rest(self.me, self.code)

    async def move(self, table):
        for _ in range(self.random.randint(1, 6)):
            await play.say_ready(self.me, self.code)
            table = await at_rest(self.me, self.code)
            if table.is_over or table.waiting:
                return
            stalls = self.game == "centim" and self.random.random() < 0.4
            move = (whole_hand if stalls else yardstick)(table.match)
            request = (self.code, table.match.to_move, table.version, move, table.version)
            self.sent = request, await play.play_move(self.me, *request)

    async def retry(self, table):
        """The last move is sent again, as after a lost answer."""
        if self.sent is None:
            raise Refusal("app.error.stale_version")
        request, answer = self.sent
        assert await play.play_move(self.me, *request) == answer

    async def undo(self, table):
        before = len(table.match.shuffles())
        for _ in range(self.random.randint(1, 4)):
            await play.undo_move(self.me, self.code, (await at_rest(self.me, self.code)).version)
            after = await at_rest(self.me, self.code)
            if after.origin.extras and len(after.match.shuffles()) < before:
                self.done["undo of a record's shuffle"] += 1
                return

    async def reopen(self, table):
        """Its record, played on to just after another shuffle."""
        match = table.match.fork()
        while not match.is_over and len(match.shuffles()) == len(table.match.shuffles()):
            match.play((whole_hand if self.game == "centim" else yardstick)(match))
        bots = [None, *["yardstick"] * (len(match.players) - 1)]
        self.me, self.code = await open_match(self.machine, match, bots=bots)

    async def finished(self, table):
        own = [n for n in range(1, table.move_count + 1) if table.match.played(n)[0] == 1]
        if own and self.random.random() < 0.5:
            made = await review.try_again(self.me, self.code, 1, self.random.choice(own))
            self.me, self.code = with_token(self.machine, made["token"]), made["code"]
            self.done["position tried again"] += 1
            for seat in range(2, len(table.seats) + 1):
                await seats.assign_seat(self.me, self.code, seat, bot="yardstick")
        else:
            self.code = (await tables.play_again(self.me, self.code))["code"]

    async def seat(self, table):
        seat = self.random.randint(1, len(table.seats))
        if seat == 1:
            made = await tables.reclaim_table(self.machine, self.code)
            self.me = with_token(self.machine, made["token"])
            return
        await seats.assign_seat(self.me, self.code, seat)
        await self.check()
        await seats.join_table(self.machine, self.code, NAMES[seat - 1])
        await self.check()
        await seats.assign_seat(self.me, self.code, seat, bot="yardstick")

    async def restart(self, table):
        await self.stack.aclose()
        self.machine = await self.stack.enter_async_context(running(self.folder))
        self.me = replace(self.machine, holder=self.me.holder)
        assert all_of(await at_rest(self.me, self.code)) == all_of(table)

    async def other(self, table):
        await seats.choose_who_adds(self.me, self.code, 1, self.random.random() < 0.5)
        await hints.switch_hints(self.me, self.code, self.random.random() < 0.7)
        await hints.ask_for_hint(self.me, self.code, 1, table.version)
        saved = await records.save_record(self.me, self.code)
        assert tablee.load(json.loads(saved.content)).position() == table.match.position()

    async def check(self):
        table, app = await at_rest(self.me, self.code), self.me.app
        assert all_of(await load(app.database, app.pacer, self.code)) == all_of(table)


@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 40), marks=pytest.mark.slow)])
@in_a_loop
async def test_after_each_step_the_store_gives_back_what_is_in_memory(
    tmp_path, monkeypatch, without_numba, game, seeds
):
    done = Counter()
    for seed in seeds:
        monkeypatch.setattr(secrets, "randbits", Random(seed).getrandbits)  # the deals
        evening = Evening(tmp_path / str(seed), game, Random(seed))
        async with evening.stack:
            await evening.begin()
            for _ in range(80):
                await evening.step()
                await evening.check()
        done += evening.done
    assert done.keys() == {
        *WEIGHTS,
        "finished",
        "position tried again",
        "undo of a record's shuffle",
    }
