"""What is on disk, and what happens when the disk says no."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tablee.app.edition import Edition
from tablee.app.store import database
from tablee.app.store.database import Transaction
from tablee.app.store.migrations import MIGRATIONS
from tablee.app.store.opening import FILE_NAME, prepare
from tablee.app.tables import playing
from tablee.core.errors import Refusal
from tests.server.visitors import (
    accepted,
    application,
    eventually,
    host,
    party,
    play_on,
    refusal,
    states,
    tidy_after,
)


def sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        return connection.execute(script).fetchall()


def foreign(path):
    path.unlink()
    sql(path.parent, "CREATE TABLE recipes (name)")


SPOILS = {
    "is damaged/noise": lambda path: path.write_bytes(b"not a database" * 500),
    "is damaged/cut": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "is damaged/page": lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096),
    "newer Tablée": lambda path: sql(path.parent, "PRAGMA user_version = 99"),
    "not a Tablée database": foreign,
    "read-only": lambda path: path.chmod(0o444),
}


@pytest.mark.parametrize("trouble", SPOILS)
def test_an_unfit_database_gets_a_clear_message_and_is_left_untouched(tmp_path, trouble):
    SPOILS[trouble](path := prepare(tmp_path))
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(Refusal, match=trouble.partition("/")[0]) as refused:
        prepare(tmp_path)
    assert str(path) in refused.value.message("fr")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="cannot keep its games"):
        prepare(tmp_path / "file")


def test_migrations_keep_the_games_and_apply_whole_or_not_at_all(tmp_path):
    with application(tmp_path) as client:
        code = host(client).code
    more = (*MIGRATIONS, "ALTER TABLE tables ADD COLUMN colour")
    with pytest.raises(Refusal):
        prepare(tmp_path, (*more, "INSERT INTO tables (code) VALUES (NULL)"))
    assert sql(tmp_path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    for _ in range(2):
        prepare(tmp_path, more)
    assert sql(tmp_path, "SELECT code, colour FROM tables") == [(code, None)]


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("centim", {"start": [5, 0, 0]}),
        pytest.param("nain-jaune", {"max_deals": 2, "chips": 1000}, marks=pytest.mark.slow),
    ],
)
def test_a_table_read_back_at_any_step_is_the_same(client, game, rules):
    people = party(client, game, people=3, rules=rules, pauses=True, lobby=True)

    def everything():
        table = client.portal.call(client.tablee.tables.get, people[0].code).table
        cards = table.match and (table.match.position(), table.match.record(), table.match.events())
        return table, (cards, people[2].sight())

    for step in range(400):
        old, before = everything()
        tidy_after(client)
        new, after = everything()
        assert (new is not old, after) == (True, before)
        if new.is_over or (game == "centim" and step and len(new.match.shuffles()) > 1):
            break
        if not step:
            accepted(people[0].post("/start"))
        elif game == "centim":
            mover = people[new.match.to_move - 1]
            first, *rest = mover.sight()["view"]["hand"]
            accepted(mover.move(f"bid {first} discard {' '.join(map(str, rest))}"))
        else:
            play_on(people, moves=1)
    assert len(new.match.shuffles()) == 2


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = 'add 10 10 10' WHERE number = 1",
        "DELETE FROM moves WHERE number = 1",
        "DELETE FROM moves",
        "UPDATE tables SET setup = '[' WHERE moves",
    ],
)
def test_a_damaged_table_is_explained_spares_the_others_and_can_be_deleted(tmp_path, damage):
    with application(tmp_path) as client:
        lea, other = (
            host(client, headers=client.local),
            host(client, seats=[{}], headers=client.local),
        )
        accepted(lea.move("pass"))
    sql(tmp_path, damage)
    with application(tmp_path) as client:
        lea.client = other.client = client
        assert refusal(lea.get()) == (503, "table_damaged")
        accepted(other.get())
        assert other.code in client.get("api/local/tables", headers=client.local).text
        accepted(lea.ask("DELETE", headers=client.local), 204)
        assert refusal(lea.get()) == (404, "no_such_table")


def test_nobody_hears_of_a_move_until_it_is_on_disk(client, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    lea, noe = party(client)
    with noe.socket() as socket, closing(sqlite3.connect(tmp_path / FILE_NAME)) as other_program:
        states(socket)
        other_program.execute("BEGIN IMMEDIATE")
        assert refusal(lea.move("pass", request_id=1)) == (503, "store_failed")
        assert (states(socket), lea.version) == ([], 1)
        other_program.rollback()
        accepted(lea.move("pass", request_id=1))
        assert [state["version"] for state in states(socket)] == [2]


def test_a_write_that_fails_takes_no_other_with_it(tmp_path):
    async def write_together():
        store = database.Database(prepare(tmp_path), Edition())
        insert = "INSERT INTO solo_bests VALUES (?, 0, ?)"
        jobs = [
            [(insert, ("a", 1))],
            [(insert, ("b", 1)), (insert, ("c", None))],
            [(insert, ("d", 1))],
        ]
        outcomes = await asyncio.gather(
            *map(store.commit, map(Transaction, jobs)), return_exceptions=True
        )
        await store.close()
        return [outcome is None for outcome in outcomes]

    assert asyncio.run(write_together()) == [True, False, True]
    assert sql(tmp_path, "SELECT name FROM solo_bests") == [("a",), ("d",)]


def test_a_move_whose_request_is_cancelled_in_mid_write_is_still_published(client):
    lea = host(client)

    async def cancel_in_mid_write():
        room = await client.tablee.tables.get(lea.code)

        async def move():
            async with room.lock:
                await room.commit(playing.play(room.table, 1, "pass"))

        request = asyncio.create_task(move())
        await asyncio.sleep(0)
        request.cancel()
        async with room.lock:
            return room.table.version

    assert client.portal.call(cancel_in_mid_write) == 2
    accepted(lea.move("pass", version=2))


def test_a_table_asked_for_by_many_at_once_is_read_once_and_not_while_it_expires(client):
    code, tables = host(client).code, client.tablee.tables

    async def ask_together():
        client.clock.skipped = 301
        await tables.tidy()
        rooms = await asyncio.gather(*(client.tablee.tables.get(code) for _ in range(5)))
        client.clock.skipped = 10**9
        _, late = await asyncio.gather(tables.tidy(), tables.get(code))
        return len(set(rooms)), late

    assert client.portal.call(ask_together) == (1, None)


def test_a_bot_that_was_due_at_a_restart_plays_when_someone_comes_back(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, application(tmp_path) as client:
        patch.setattr(playing, "bot_to_move", lambda table: None)
        (lea,) = party(client, people=1, bots=1)
        accepted(lea.move("pass"))
    with application(tmp_path) as lea.client:
        eventually(lambda: lea.table["moves"] >= 2)
