"""Players: whose results are whose, what a stored name brings, the ladder, erasing and limits."""

import json
from dataclasses import replace

import pytest

from tablee.app import limits
from tablee.app.errors import Forbidden, NotFound, TooMany, Unidentified
from tablee.app.operations import backups, hints, play, players, progress, records, seats, tables
from tablee.app.tables.seating import SeatWish
from tests.app.people import at_rest, in_a_loop, move, running, with_token
from tests.tables import centim_record, yardstick

LEA, OTHER_LEA, NOE = "a" * 32, "b" * 32, "c" * 32
AT_24 = centim_record([24, 57], [[1, 3, 5, 6, 9, 9]])


def visitor(call):
    return replace(call, is_local=False)


async def open_as(call, token, record=AT_24):
    """Léa's seat is the player's, or with no token the first name's."""
    made = await records.open_record(
        with_token(call, token) if token else call, json.dumps(record).encode()
    )
    return with_token(call, made["token"]), made["code"]


async def add_up(call, token, total=39):
    seated, code = await open_as(call, token)
    await play.preview_move(seated, code, 1, "add 6 9", total=total)


async def sums(call, token=None, name=None):
    """How many were right unaided, right with help, and tried."""
    found = await progress.see_progress(with_token(call, token) if token else call, name)
    return tuple(sum(getattr(t, key) for t in found.sums) for key in ("right", "helped", "tried"))


async def seat(call, *wishes, game="centim", **keys):
    made = await tables.create_table(call, game, list(wishes), **keys)
    return with_token(call, made["token"]), made["code"]


async def play_out(call, code, choose=yardstick):
    table = await at_rest(call, code)
    while not table.is_over:
        table = await move(call, code, choose)
    return table


@in_a_loop
async def test_two_leas_and_the_bare_name_share_nothing(tmp_path):
    async with running(tmp_path) as call:
        for token in (LEA, OTHER_LEA):
            await players.save_player(visitor(call), token, "lion", "Léa")
        await add_up(call, LEA)
        await add_up(call, OTHER_LEA, total=29)
        assert await sums(call, LEA) == (1, 0, 1)
        assert await sums(call, OTHER_LEA) == (0, 0, 1)
        assert await sums(call, name="Léa") == (0, 0, 0)
        with pytest.raises(Forbidden):
            await players.list_players(visitor(call))


@in_a_loop
async def test_a_stored_name_goes_to_the_first_who_types_it_and_to_its_own_devices(tmp_path):
    async with running(tmp_path) as call:
        await add_up(call, None)
        await players.save_player(call, LEA, "lion")
        seated, code = await seat(call, SeatWish("Lion", player=LEA), deal=1)
        await play.preview_move(seated, code, 1, "add 5", total=99)
        for _ in range(2):
            await players.save_player(call, LEA, "lion", " LÉA")
        assert await sums(call, LEA) == (1, 0, 2)
        assert await sums(call, name="Léa") == (1, 0, 1)

        await players.save_player(call, OTHER_LEA, "bee", "Léa")
        assert await sums(call, OTHER_LEA) == (0, 0, 0)
        await players.save_player(call, NOE, "bee", "Léa", formerly="Léa")
        assert await sums(call, NOE) == (1, 0, 1)


@in_a_loop
async def test_a_sum_after_flags_is_helped_and_the_game_sets_no_record(tmp_path):
    async with running(tmp_path) as call:
        await players.save_player(call, LEA, "lion", "Léa")
        seated, code = await open_as(call, LEA)
        await hints.plant_flags(seated, code, 1, 1)
        await play.preview_move(seated, code, 1, "add 6 9", total=39)
        await add_up(call, LEA)
        assert await sums(call, LEA) == (1, 1, 2)

        seated, code = await seat(call, SeatWish("Léa", player=LEA), rules={"start": [0]})
        assert (await tables.read_best_scores(seated, code))["counts"]
        await hints.plant_flags(seated, code, 1, 1)
        assert not (await tables.read_best_scores(seated, code))["counts"]


@in_a_loop
async def test_wins_and_losses_move_a_player_on_one_game_s_ladder(tmp_path):
    async with running(tmp_path) as call:
        await players.save_player(call, LEA, "lion")
        lea, rules = SeatWish("Lion", player=LEA), {"goal": 30, "start": [20, 0]}

        async def ladders():
            found = (await players.see_ladders(with_token(call, LEA)))["ladders"]
            return found["centim"], found["nain-jaune"]["level"]

        seated, code = await seat(call, lea, SeatWish(bot="level1"), rules=rules, deal=1)
        assert (await play_out(seated, code)).match.winners == (1,)
        assert await ladders() == ({"level": "level2", "beaten": ["level1"]}, "level1")

        await players.save_player(call, LEA, "bee", "Léa")
        for expected in ("level2", "level1"):
            code = (await tables.play_again(seated, code, "level2"))["code"]
            table = await play_out(seated, code, lambda match: "pass")
            assert (table.names, table.match.winners) == (("Léa", "Biscotte"), (2,))
            assert (await ladders())[0]["level"] == expected


@in_a_loop
async def test_an_erased_player_is_in_no_file_and_the_others_play_on(tmp_path):
    name = "Ombeline"
    async with running(tmp_path) as call:
        await add_up(call, None)
        for token, called in ((LEA, name), (NOE, "Noé")):
            await players.save_player(visitor(call), token, "lion", called, formerly="Léa")
        alone, own = await seat(call, SeatWish(name, player=LEA), SeatWish(bot="easy"), deal=1)
        await play.preview_move(alone, own, 1, "add 5", total=5)
        noe, shared = await seat(call, SeatWish("Noé", player=NOE), SeatWish())
        await seats.join_table(call, shared, name, player=LEA)
        with pytest.raises(Forbidden):
            await players.erase_player(with_token(visitor(call), NOE), "player:" + "0" * 32)

        await players.erase_player(with_token(visitor(call), LEA))
        files = [path.read_bytes().lower() for path in tmp_path.iterdir() if path.is_file()]
        assert not any(name.lower().encode() in content for content in files)
        with pytest.raises(NotFound):
            await tables.see_table(alone, own)
        with pytest.raises(Unidentified):
            await sums(call, LEA)
        table = await move(noe, shared, yardstick)
        assert table.names == ("Noé", "Pompon")
        assert (table.match.played(2)[0], table.match.to_move) == (2, 1)  # a bid may add a move

        # A visitor cannot erase a first name by taking it; the machine that has the data can.
        assert await sums(call, name="Léa") == (1, 0, 1)
        (listed,) = (await players.list_players(call))["players"]
        await players.erase_player(call, listed.id)
        assert await progress.list_first_names(call) == {"names": []}


@in_a_loop
async def test_at_the_limit_only_a_player_with_no_result_makes_way(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS", 1)
    async with running(tmp_path) as call:
        for token in (OTHER_LEA, LEA):
            await players.save_player(visitor(call), token, "lion", "Léa")
        await add_up(call, LEA)
        with pytest.raises(TooMany):
            await players.save_player(visitor(call), NOE, "lion")
        await players.save_player(call, NOE, "lion")
        listed = (await players.list_players(call))["players"]
        assert [(one.name, one.token) for one in listed] == [("Léa", None), (None, NOE)]


@in_a_loop
async def test_a_backup_carries_players_and_a_record_carries_help(tmp_path):
    async with running(tmp_path / "old") as call:
        await players.save_player(call, LEA, "bee", "Léa", "add")
        await add_up(call, LEA)
        backup, listed = await backups.save_backup(call), await players.list_players(call)
        seated, code = await seat(call, SeatWish("Léa", help="show"), SeatWish("Noé", adds=False))
        record = json.loads((await records.save_record(seated, code)).content)
    async with running(tmp_path / "new") as call:
        await backups.restore_backup(call, backup.content, preview=False)
        assert await players.list_players(call) == listed
        assert await sums(call, LEA) == (1, 0, 1)
        table = await at_rest(*await open_as(call, None, record))
        assert [one.help for one in table.seats] == ["show", "add"]
        nameless = await players.save_player(call, NOE, "lion")
        table = await at_rest(*await open_as(call, NOE, record | {"bots": [None, "easy"]}))
        assert [one.player for one in table.seats] == [nameless["id"], None]


@in_a_loop
async def test_a_game_with_a_grandparent_outlasts_weeks_of_silence(tmp_path):
    async with running(tmp_path) as call:
        far = visitor(call)
        lea, code = await seat(far, SeatWish("Léa"), SeatWish())

        async def wait(days):
            call.app.edition.clock.passed += days * limits.DAY
            await call.app.tables.tidy()

        await wait(8)
        mamie = with_token(far, (await seats.join_table(far, code, "Mamie"))["token"])
        await wait(8)
        await move(lea, code, yardstick)
        await wait(400)
        assert (await move(mamie, code, yardstick)).move_count == 2
