"""The application needs no server, no compiled library, and nothing of a game but its rules."""

import subprocess
import sys
from pathlib import Path

import pytest

import tablee
from tablee.app.classes.activity import PuzzlesActivity, TablesActivity
from tablee.app.operations import catalogue, classes, hints, play, pupils, review, tables
from tablee.core.errors import Refusal
from tests.app.people import Screen, at_rest, in_a_loop, move, running, sit, with_token
from tests.tables import NAMES, yardstick

ABSENT = ("fastapi", "starlette", "uvicorn", "pydantic", "pydantic_core", "numba", "numpy")
ABSENT += ("tablee.art", "xml")  # the pocket edition loads them only to print
WITHOUT_THEM = f"""
import asyncio, pathlib, sys
sys.modules.update(dict.fromkeys({ABSENT}))
from tests.app.test_alone import use_everything
print(asyncio.run(use_everything(pathlib.Path(sys.argv[1]))))
"""


async def use_everything(folder):
    async with running(folder) as machine:
        for game, rules in (("centim", {}), ("nain-jaune", {"max_deals": 1})):
            await play_undo_and_review(machine, game, rules)
        await run_a_class(machine)
    return "done"


async def play_undo_and_review(machine, game, rules):
    lea, code = await sit(machine, game, bots=["easy", "yardstick"], rules=rules)
    await tables.subscribe(lea, code, screen := Screen())
    table = await at_rest(lea, code)
    while not (await tables.see_table(lea, code))["you"]["may_undo"]:
        before, table = table, await move(lea, code, yardstick)
    await play.undo_move(lea, code, table.version)
    table = await at_rest(lea, code)
    assert table.match.position() == before.match.position()
    hint = await hints.ask_for_hint(lea, code, 1, table.version)
    assert table.match.check(hint.move) is None
    while not table.is_over:
        table = await move(lea, code, yardstick)
    assert screen.heard[-1]["table"]["status"] == "finished"
    report = await review.review_game(lea, code, 1)
    movers = [table.match.played(n)[0] for n in range(1, table.move_count + 1)]
    assert len(report.moves) == movers.count(1) > 0


async def run_a_class(teacher):
    code = (await classes.open_class(teacher, "CE2"))["code"]
    joined = [await pupils.join_class(teacher, code, name) for name in NAMES[:3]]
    children = [with_token(teacher, invitation["token"]) for invitation in joined]
    await classes.give_activity(teacher, code, TablesActivity(kind="tables", game="centim", size=3))
    table = await at_rest(teacher, (await pupils.attend(children[0]))["table"]["code"])
    while not table.is_over:
        mover = next(
            child for child in children if table.match.to_move in table.seats_of(child.holder)
        )
        table = await move(mover, table.code, yardstick)
    (overview,) = (await classes.see_class(teacher, code))["tables"]
    assert max(seat["total"] for seat in overview["seats"]) == 100
    assert "Inès" in (await classes.export_class(teacher, code)).content.decode()
    await classes.erase_class(teacher, code)
    assert await classes.list_classes(teacher) == {"classes": []}


def test_games_undo_reviews_and_a_class_need_no_framework_nor_compiler(tmp_path):
    command = [sys.executable, "-c", WITHOUT_THEM, tmp_path]
    run = subprocess.run(command, capture_output=True, cwd=Path(__file__).parents[2], check=False)
    assert run.stdout.split() == [b"done"], run.stderr.decode()


@in_a_loop
async def test_a_game_with_rules_alone_is_played_kept_and_told(tmp_path, toy_game):
    async with running(tmp_path) as machine:
        lea, code = await sit(machine, toy_game.name, bots=["random"])
        assert (await play.preview_move(lea, code, 1, "take 9"))["refusal"]["code"] == "too_many"
        assert (await play.preview_move(lea, code, 1, "take 1"))["allowed"]
        before = await move(lea, code, lambda match: "take 1")
    async with running(tmp_path) as machine:
        lea = type(lea)(machine.app, lea.holder)
        table = await at_rest(lea, code)
        assert table.match.position() == before.match.position()
        with pytest.raises(Refusal, match="hints"):
            await hints.ask_for_hint(lea, code, 1, table.version)
        while not table.is_over:
            table = await move(lea, code, lambda match: tablee.bot_move(match, "random"))
        last = (await tables.read_log(lea, code))["entries"][-1]
        assert [event["kind"] for event in last["events"]] == ["took", "heap_emptied"]
        for missing in (review.review_game(lea, code, 1), catalogue.print_kit(lea, toy_game.name)):
            with pytest.raises(Refusal) as refused:
                await missing
            assert refused.value.code == "missing_part"


@in_a_loop
async def test_a_class_plays_a_game_with_rules_alone_and_is_refused_its_puzzles(tmp_path, toy_game):
    async with running(tmp_path) as teacher:
        code = (await classes.open_class(teacher, "CE2"))["code"]
        await pupils.join_class(teacher, code, "Léa")
        await classes.give_activity(
            teacher, code, TablesActivity(kind="tables", game=toy_game.name, size=2)
        )
        (overview,) = (await classes.see_class(teacher, code))["tables"]
        assert [seat["bot"] for seat in overview["seats"]] == [False, True]
        puzzles = PuzzlesActivity(kind="puzzles", game=toy_game.name, level=1, count=1)
        with pytest.raises(Refusal, match="puzzles"):
            await classes.give_activity(teacher, code, puzzles)
