"""What is answered is kept, what is refused changes nothing, and what is erased is gone."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from tablee.app import limits
from tablee.app.classes.activity import SoloActivity, TablesActivity
from tablee.app.edition import Edition
from tablee.app.errors import TooMany, Unavailable
from tablee.app.operations import classes, play, progress, pupils, puzzles, roster, tables
from tablee.app.store import opening
from tablee.app.store.opening import FILE_NAME, connect, prepare
from tests.app.people import (
    Screen,
    at_rest,
    in_a_loop,
    move,
    open_match,
    running,
    sit,
    with_token,
)
from tests.tables import NAMES, centim, yardstick

TABLES = TablesActivity(kind="tables", game="centim", size=2)


class FailingDisk(Edition):
    """It fills up once `steps_left` more steps have been written."""

    steps_left = float("inf")

    async def on_disk(self, step):
        self.steps_left -= 1
        if self.steps_left < 0:
            raise sqlite3.OperationalError("database or disk is full")
        return step()


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return list(database.iterdump())


def traces(folder, text):
    return [path.name for path in folder.iterdir() if text.encode() in path.read_bytes()]


async def class_at_play(teacher, names=NAMES[:6]):
    code = (await classes.open_class(teacher, "CE2"))["code"]
    children = [
        with_token(teacher, (await pupils.join_class(teacher, code, name))["token"])
        for name in names
    ]
    await classes.give_activity(teacher, code, TABLES)
    return code, children


async def first_pupil(teacher, code):
    return (await classes.see_class(teacher, code))["pupils"][0]["id"]


CHANGES = {
    "activity": lambda call, code, id: classes.give_activity(
        call, code, SoloActivity(kind="solo", deal=7)
    ),
    "dismissal": lambda call, code, id: classes.dismiss_class(call, code),
    "erasing the class": lambda call, code, id: classes.erase_class(call, code),
    "erasing a pupil": roster.erase_pupil,
    "freeing a place": roster.release_pupil,
}


@pytest.mark.parametrize("change", CHANGES)
@in_a_loop
async def test_a_change_to_a_class_is_whole_or_nothing_wherever_the_disk_fills(tmp_path, change):
    async with running(tmp_path, disk := FailingDisk()) as teacher:
        code, children = await class_at_play(teacher)
        id, screens = await first_pupil(teacher, code), [Screen() for _ in children]
        for child, screen in zip(children, screens, strict=True):
            await tables.subscribe(child, (await pupils.attend(child))["table"]["code"], screen)

        async def everything():
            heard = [(len(screen.heard), screen.closed_with) for screen in screens]
            return dump(tmp_path), heard, await classes.see_class(teacher, code)

        before = await everything()
        for steps in range(20):
            disk.steps_left = steps
            try:
                await CHANGES[change](teacher, code, id)
                break
            except Unavailable as refusal:
                if refusal.code == "not_scrubbed":  # it is done, and only its traces are left
                    break
                assert await everything() == before
        assert 0 < steps < 19
        assert dump(tmp_path) != before[0]
        assert any(not screen.is_open for screen in screens)


@pytest.mark.parametrize("seed", range(3))
@in_a_loop
async def test_an_erased_name_is_in_no_file_when_the_answer_comes(tmp_path, seed):
    """With enough coming and going for rows to have moved between pages."""
    random = Random(seed)
    async with running(tmp_path) as teacher:
        names = [[f"{word}{n}" for n in range(30)] for word in ("Apolline", "Balthazar")]
        (gone, _), (kept, children) = [await class_at_play(teacher, some) for some in names]
        for _ in range(6):
            await classes.give_activity(teacher, random.choice((gone, kept)), TABLES)
            for name in ("célestin", "dorothée"):
                await puzzles.judge_answer(
                    teacher, "count", 1, random.randrange(99), "1", name=name
                )
        assert traces(tmp_path, "Apolline")

        await classes.erase_class(teacher, gone)
        assert traces(tmp_path, "Apolline") == []
        await progress.erase_progress(teacher, "Célestin")
        assert traces(tmp_path, "célestin") == []
        pupil = (await classes.see_class(teacher, kept))["pupils"][-1]
        await roster.erase_pupil(teacher, kept, pupil["id"])
        assert traces(tmp_path, pupil["name"]) == traces(tmp_path, pupil["id"]) == []
        assert traces(tmp_path, "dorothée")
        assert (await pupils.attend(children[0]))["table"]


def test_a_scrub_also_wipes_the_copies_that_rows_left_as_they_moved(tmp_path):
    random = Random(1)
    with closing(connect(prepare(tmp_path))) as database:
        database.execute("PRAGMA secure_delete = OFF")  # leaves them every time, and not by luck
        database.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)")
        for number in range(60):
            text = ("Apolline", "Noé")[number % 2] * random.randrange(1, 40)
            database.execute("INSERT INTO notes VALUES (?, ?)", [number, text])
        database.execute("DELETE FROM notes WHERE text LIKE 'Apolline%'")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        assert traces(tmp_path, "Apolline")
        opening.scrub(database)
        assert traces(tmp_path, "Apolline") == []
        assert traces(tmp_path, "Noé")


@in_a_loop
async def test_an_erasure_that_was_cut_short_is_finished_after_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "BUSY_SECONDS", 0)
    prepare(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other_program:
        async with running(tmp_path) as teacher:
            code, _ = await class_at_play(teacher, ["Apolline"])
            other_program.execute("BEGIN")
            other_program.execute("SELECT * FROM pupils").fetchall()
            with pytest.raises(Unavailable, match="traces may remain"):
                await classes.erase_class(teacher, code)
            other_program.execute("COMMIT")
        async with running(tmp_path) as teacher:
            assert traces(tmp_path, "Apolline")
            await teacher.app.edition.clock.advance(60)
            assert traces(tmp_path, "Apolline") == []


@in_a_loop
async def test_visitors_store_only_so_many_names_and_puzzles_and_games_go_on(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FIRST_NAMES", 2)
    monkeypatch.setattr(limits, "PUZZLES_PER_LEARNER", 3)
    async with running(tmp_path) as machine:
        visitor = replace(machine, is_local=False)
        for seed, name in enumerate(("Zoé", "Noé", "ZOÉ", "Zoé")):
            await puzzles.judge_answer(visitor, "count", 1, seed, "1", name=name)
        before = dump(tmp_path)
        with pytest.raises(TooMany, match="2 first names"):
            await puzzles.show_solution(visitor, "count", 1, 1, "Inès")
        with pytest.raises(TooMany, match="3 puzzles"):
            await puzzles.judge_answer(visitor, "count", 1, 9, "1", name="Zoé")
        assert dump(tmp_path) == before

        lea, code = await sit(visitor, deal=7)
        table = await at_rest(lea, code)
        await play.preview_move(lea, code, 1, f"add {table.match.view(1).hand[0]}", total=1)
        while not table.is_over:
            table = await move(lea, code, yardstick)
        assert await progress.list_first_names(machine) == {"names": ["noé", "zoé"]}
        await puzzles.judge_answer(machine, "count", 1, 1, "1", name="Inès")


@in_a_loop
async def test_every_stored_name_is_listed_and_can_be_erased_as_listed(tmp_path):
    async with running(tmp_path) as machine:
        names = ["ß" * 24, "ǰ" * 24, *(f"Élève {number}" for number in range(520))]
        await asyncio.gather(*(puzzles.show_solution(machine, "count", 1, 1, n) for n in names))
        twins = centim([0, 0], [[1], [1]])
        both, code = await open_match(machine, twins, players=["A" * 24] * 2)
        await play.preview_move(both, code, 1, "add 1", total=1)

        listed = (await progress.list_first_names(machine))["names"]
        odd = [name for name in listed if len(name) > 24]
        assert (len(listed), len(odd)) == (len(names) + 1, 3)
        for name in odd:
            found = await progress.see_progress(machine, name)
            assert sum(tally.tried for tally in (*found.sums, *found.puzzles)) == 1
            await progress.erase_progress(machine, name)
        assert len((await progress.list_first_names(machine))["names"]) == 520


def test_a_commit_asks_the_disk_itself_to_write_and_not_only_its_cache(tmp_path):
    with closing(connect(prepare(tmp_path))) as connection:
        settings = [
            connection.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")
        ]
    assert settings == [(2,), (1,)]
