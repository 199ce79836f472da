"""A backup brings everything back, and a file that is not a sound one changes nothing."""

import asyncio
import gzip
import io
import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

import tablee
from tablee.app import limits, pacing
from tablee.app.errors import TooLarge, Unavailable
from tablee.app.operations import (
    OPERATIONS,
    classes,
    play,
    progress,
    puzzles,
    records,
    seats,
    tables,
)
from tablee.app.operations.backups import restore_backup, save_backup
from tablee.app.requests import Request, Router
from tablee.app.store.contents import table_names
from tablee.app.store.migrations import MIGRATIONS
from tablee.app.store.opening import FILE_NAME
from tablee.coach.puzzles import KINDS
from tablee.core.errors import Refusal
from tests.app.people import Screen, at_rest, in_a_loop, move, open_match, running, sit
from tests.app.test_nothing_lost import FailingDisk, class_at_play, dump, traces
from tests.clock import START, settle
from tests.tables import NAMES, play_out, yardstick

BROWSER = {"settings": {"name": "Léa 🦊"}, "tables": {"AAAAAA": {"token": "secret"}}, "class": {}}
NOTHING = {"games": 0, "first_names": 0, "classes": 0}


async def use_a_little_of_everything(machine):
    """Gives each game's player and code."""
    games = [await sit(machine, game, bots=["easy", "easy"]) for game in ("centim", "nain-jaune")]
    for player, code in games * 2:
        await move(player, code, yardstick)
    whole = play_out(tablee.new_match("centim", NAMES[:1], seed=7))
    player, code = await open_match(machine, whole)
    games.append((player, code))
    record = whole.record().to_json()
    player, code = await open_match(machine, whole, moves=record["moves"][:-1], result=None)
    await play.undo_move(player, code, (await at_rest(player, code)).version)
    games.append((player, code))
    await puzzles.show_solution(machine, next(iter(KINDS)), 1, 1, "Zoé")
    await class_at_play(machine, NAMES[:4])
    return games


async def saved(machine):
    return (await save_backup(machine, BROWSER)).content


async def record_of(player, code):
    return (await records.save_record(player, code)).content


@in_a_loop
async def test_everything_moves_to_another_device_and_play_goes_on(tmp_path):
    async with running(tmp_path / "old") as old, running(tmp_path / "new") as new:
        games = await use_a_little_of_everything(old)
        file = await saved(old)
        await class_at_play(new, ["Anastasia", "Barnabé"])
        before = dump(tmp_path / "new")
        assert traces(tmp_path / "new", "Anastasia")

        preview = await restore_backup(new, file, preview=True)
        assert preview == {
            "saved": START,
            "holds": {"games": 6, "first_names": 1, "classes": 1},
            "replaces": {"games": 1, "first_names": 0, "classes": 1},
            "browser": BROWSER,
        }
        assert dump(tmp_path / "new") == before

        assert await restore_backup(new, file, preview=False) == preview
        assert dump(tmp_path / "new") == dump(tmp_path / "old")
        assert traces(tmp_path / "new", "Anastasia") == []
        assert await progress.list_first_names(new) == {"names": ["zoé"]}
        assert await classes.list_classes(new) == await classes.list_classes(old)
        for player, code in games:
            moved = replace(player, app=new.app)
            assert await record_of(moved, code) == await record_of(player, code)
            if not (table := await at_rest(moved, code)).is_over:
                assert (await move(moved, code, yardstick)).move_count > table.move_count


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    @in_a_loop
    async def make():
        async with running(tmp_path_factory.mktemp("sound")) as machine:
            await use_a_little_of_everything(machine)
            return await saved(machine)

    return make()


def edited(*path, to):
    """A file whose checksum is right, with one value changed. `to` may be made from the old one."""

    def edit(file):
        place = document = json.loads(gzip.decompress(file))
        for key in path[:-1]:
            place = place[key]
        place[path[-1]] = to(place[path[-1]]) if callable(to) else to
        return gzip.compress(json.dumps(document).encode())

    return edit


def zipped(file):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as opened:
        opened.writestr("tablee-2026-12-25.tablee", file)
    return archive.getvalue()


BAD_FILES = {
    "backup_damaged": {
        "empty": lambda file: b"",
        "cut": lambda file: file[: len(file) // 2],
        "checksum cut": lambda file: file[:-1],
        "checksum wrong": lambda file: file[:-8] + bytes([file[-8] ^ 1]) + file[-7:],
        "bit flipped": lambda file: file[:500] + bytes([file[500] ^ 4]) + file[501:],
        "cut, then packed": lambda file: gzip.compress(gzip.decompress(file)[:-9]),
        "no format": edited("format", to=None),
        "schema 0": edited("schema", to=0),
        "other schema": edited("schema", to=1),
        "no date": edited("saved", to="today"),
        "endless date": edited("saved", to=float("inf")),
        "browser a list": edited("browser", to=[]),
        "browser not a number": edited("browser", "class", to=float("nan")),
        "browser too deep": edited("browser", "class", to=json.loads("[" * 60 + "]" * 60)),
        "no tables": edited("tables", to=None),
        "unknown table": edited("tables", "sums; DROP TABLE sums", to=[]),
        "rows not a list": edited("tables", "sums", to={}),
        "row not a list": edited("tables", "first_names", to=["z"]),
        "short row": edited("tables", "moves", 0, to=lambda row: row[:-1]),
        "row twice": edited("tables", "moves", to=lambda rows: rows * 2),
        "moves of no table": edited("tables", "tables", to=[]),
        "text for a number": edited("tables", "tables", 0, 3, to="3"),
        "huge number": edited("tables", "tables", 0, 3, to=2**70),
        "endless number": edited("tables", "tables", 0, 4, to=float("inf")),
        "null key": edited("tables", "pupils", 0, 0, to=None),
        "half a letter": edited("tables", "pupils", 0, 2, to="\ud800"),
        "unknown activity": edited("tables", "classes", 0, 3, to='{"kind": "recess"}'),
    },
    "backup_newer": {
        "format": edited("format", to=2),
        "schema": edited("schema", to=len(MIGRATIONS) + 1),
    },
    "not_a_backup.other": {
        "picture": lambda file: b"\x89PNG\r\n\x1a\n" + bytes(99),
        "database": lambda file: b"SQLite format 3\0" + bytes(99),
        "other gzip": lambda file: gzip.compress(b"Dear all"),
        "endless nesting": lambda file: gzip.compress(b"[" * 500_000),
        "other kind": edited("kind", to="shopping"),
    },
    "not_a_backup.record": {
        "record": lambda file: tablee.new_match("centim", ["Léa"]).record().to_bytes(),
    },
    "not_a_backup.repacked": {"unpacked": gzip.decompress, "zipped": zipped},
    "backup_too_large": {"bomb": lambda file: gzip.compress(bytes(1_000_001))},
}


@pytest.mark.parametrize(
    ("cause", "spoil"),
    [pytest.param(c, spoil, id=name) for c in BAD_FILES for name, spoil in BAD_FILES[c].items()],
)
@in_a_loop
async def test_a_bad_file_is_refused_for_its_cause_and_changes_nothing(
    tmp_path, monkeypatch, sound, cause, spoil
):
    monkeypatch.setattr(limits, "BACKUP_UNPACKED_BYTES", 1_000_000)
    async with running(tmp_path) as machine:
        lea, code = await sit(machine)
        await tables.subscribe(lea, code, screen := Screen())
        before = dump(tmp_path)
        for preview in (True, False):
            with pytest.raises(Refusal) as refused:
                await restore_backup(machine, spoil(sound), preview)
            assert refused.value.key == f"app.error.{cause}"
        assert dump(tmp_path) == before
        assert screen.is_open


@in_a_loop
async def test_a_backup_opened_as_a_record_is_pointed_to_the_other_button(tmp_path, sound):
    async with running(tmp_path) as machine:
        with pytest.raises(Refusal, match="Restore a backup"):
            await records.open_record(machine, sound)


@pytest.mark.parametrize("limit", ["BACKUP_BYTES", "BACKUP_UNPACKED_BYTES"])
@in_a_loop
async def test_no_file_is_saved_that_is_too_large_to_restore(tmp_path, monkeypatch, limit):
    async with running(tmp_path) as machine:
        browser = {"notes": "x" * 500_000}
        file = (await save_backup(machine, browser)).content
        size = len(file if limit == "BACKUP_BYTES" else gzip.decompress(file))
        monkeypatch.setattr(limits, limit, size)
        assert (await save_backup(machine, browser)).content == file
        assert (await restore_backup(machine, file, preview=True))["holds"] == NOTHING
        monkeypatch.setattr(limits, limit, size - 1)
        with pytest.raises(TooLarge, match="hosting"):
            await save_backup(machine, browser)


@in_a_loop
async def test_a_body_is_bounded_with_no_server_in_front(tmp_path):
    request = Request("POST", "/api/local/backup", {}, b"{}" + b" " * limits.BODY_BYTES)
    async with running(tmp_path) as machine:
        assert (await Router(OPERATIONS).answer(machine, request)).status == 200
        with pytest.raises(TooLarge):
            await Router(OPERATIONS).answer(replace(machine, is_local=False), request)


@in_a_loop
async def test_a_backup_of_schema_2_is_migrated(tmp_path, sound):
    document = json.loads(gzip.decompress(sound)) | {"schema": 2}
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(";".join(MIGRATIONS[:2]))
        widths = {n: len(old.execute(f"SELECT * FROM {n}").description) for n in table_names(old)}
    rows = document["tables"]
    document["tables"] = {n: [row[:width] for row in rows[n]] for n, width in widths.items()}
    async with running(tmp_path) as machine:
        await restore_backup(machine, gzip.compress(json.dumps(document).encode()), preview=False)
        assert await progress.list_first_names(machine) == {"names": ["zoé"]}


@in_a_loop
async def test_a_store_with_no_write_ahead_log_is_saved_and_restored(tmp_path, sound, monkeypatch):
    def prepare(folder):
        with closing(sqlite3.connect(folder / FILE_NAME)) as database:
            database.executescript(";".join(MIGRATIONS))
        return folder / FILE_NAME

    monkeypatch.setattr("tests.app.people.prepare", prepare)
    async with running(tmp_path) as machine:
        await restore_backup(machine, sound, preview=False)
        assert await saved(machine) == sound


class SlowDisk(FailingDisk):
    async def on_disk(self, step):
        await settle()
        return await super().on_disk(step)


@pytest.mark.parametrize("head_start", [0, 1, 2, 5, 30, 60, 120])
@in_a_loop
async def test_a_restore_in_mid_play_leaves_nothing_of_what_was_under_way(
    tmp_path, monkeypatch, caplog, head_start
):
    monkeypatch.setattr(pacing, "_SLICE_SECONDS", -1)  # so that loading a table takes many turns
    async with running(tmp_path, SlowDisk()) as machine:
        lea, code = await sit(machine, bots=["easy", "easy"], deal=1)
        noe, idle = await sit(machine, bots=["easy"], deal=1)
        then = await move(lea, code, yardstick)
        file, before = await saved(machine), dump(tmp_path)
        await move(noe, idle, yardstick)
        machine.app.edition.clock.passed += 1000
        await tables.subscribe(lea, code, screen := Screen())
        await machine.app.tables.tidy()
        await sit(machine, "nain-jaune", people=0, bots=["easy"] * 3)

        under_way = asyncio.gather(
            play.play_move(lea, code, 1, then.version, yardstick(then.match)),
            seats.choose_who_adds(lea, code, 1, False),
            sit(machine, people=0, bots=["easy"] * 2),
            tables.subscribe(noe, idle, early := Screen()),
            return_exceptions=True,
        )
        for _ in range(head_start):
            await asyncio.sleep(0)
        restoring = asyncio.create_task(restore_backup(machine, file, preview=False))
        while screen.is_open:
            await asyncio.sleep(0)
        with pytest.raises(Unavailable, match="being restored"):
            await sit(machine)
        await tables.subscribe(lea, code, again := Screen())
        await restoring
        failures = [each for each in await under_way if isinstance(each, Exception)]

        assert {failure.code for failure in failures} <= {"restoring"}
        assert screen.closed_with == 503
        assert [state["version"] for state in again.heard] == [then.version]
        assert early.closed_with == 503 or early.heard[-1]["table"]["moves"] == 0
        assert (await at_rest(noe, idle)).move_count == 0
        assert dump(tmp_path) == before
        now = await move(lea, code, yardstick)
        assert again.heard[-1]["table"]["moves"] == now.move_count > then.move_count + 1
        assert caplog.records == []


@pytest.mark.parametrize("steps", [0, 1])
@in_a_loop
async def test_a_restore_that_the_disk_refuses_leaves_the_games_playable(tmp_path, sound, steps):
    async with running(tmp_path, disk := FailingDisk()) as machine:
        lea, code = await sit(machine)
        before, disk.steps_left = dump(tmp_path), steps
        with pytest.raises(Unavailable):
            await restore_backup(machine, sound, preview=False)
        assert dump(tmp_path) == before
        disk.steps_left = float("inf")
        assert (await move(lea, code, yardstick)).move_count == 1


@in_a_loop
async def test_a_restore_is_answered_even_if_the_scrub_must_wait(tmp_path, sound):
    async with running(tmp_path, disk := FailingDisk()) as machine:
        disk.steps_left = 2
        assert (await restore_backup(machine, sound, preview=False))["browser"] == BROWSER
        assert await saved(machine) == sound
        assert machine.app.database.read("SELECT count(*) FROM scrubs_owed") == [(1,)]
