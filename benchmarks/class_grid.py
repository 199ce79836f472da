"""How fast a class's grid of skills opens, with one lesson's results and with a school year's
for ten classes. The target is no more than twice as long."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from tablee.app.application import App, Call
from tablee.app.edition import Edition
from tablee.app.operations import OPERATIONS, classes, roster
from tablee.app.requests import Request, Router
from tablee.app.store import progress, results
from tablee.app.store.database import Transaction
from tablee.app.store.opening import prepare
from tablee.coach.puzzles import make_puzzle
from tablee.coach.skills import SKILLS

PUPILS = 26
SCHOOL_DAYS = 144  # with a lesson on each
SKILLS_A_DAY = 4
PUZZLES_A_DAY = 2
REPEATS = 200
TARGET = 2
ROUTES = {"the grid": "/skills", "the class's page": ""}  # the page asks both
ROUTER = Router(OPERATIONS)


async def school(folder: Path, class_count: int, days: int) -> tuple[Call, str]:
    call, dice = Call(App(prepare(folder), Edition()), is_local=True), random.Random(1)
    puzzles = [make_puzzle("count", 1, seed) for seed in range(days * PUZZLES_A_DAY)]
    for number in range(class_count):
        code = (await classes.open_class(call, f"Class {number}"))["code"]
        await roster.add_roster(call, code, "Léa\n".encode() * PUPILS)
        for pupil in (await classes.see_class(call, code))["pupils"]:
            rows = [progress.puzzle_tried(pupil["id"], puzzle, right=True) for puzzle in puzzles]
            for passed in range(days):
                day = str(date(2026, 9, 1) + timedelta(2 * passed))
                for measure in (*dice.sample(SKILLS, SKILLS_A_DAY), "sum:carry", results.CHECK):
                    counter = results.Counter(measure, day, *dice.choices(range(1, 5), k=3))
                    rows.append(results.raised(pupil["id"], counter))
            rows += results.summed_up(pupil["id"], SKILLS)
            await call.app.database.commit(Transaction(rows))
    return call, code


async def seconds(call: Call, path: str) -> float:
    began = time.process_time()
    await ROUTER.answer(call, Request("GET", path, {"sums_only": "true"}))
    return time.process_time() - began


async def main(folder: Path) -> int:
    schools = [
        await school(folder / "lesson", 1, 1),
        await school(folder / "year", 10, SCHOOL_DAYS),
    ]
    print(f"{schools[1][0].app.database.read('SELECT count(*) FROM results')[0][0]:,} results")
    ratios = {}
    for name, route in ROUTES.items():
        # In turns, so that a busy machine slows both alike.
        runs = [
            [await seconds(call, f"/api/classes/{code}{route}") for call, code in schools]
            for _ in range(REPEATS)
        ]
        lesson, year = map(statistics.median, zip(*runs, strict=True))
        ratios[name] = year / lesson
        print(
            f"{name}: {1000 * lesson:.1f} ms, then {1000 * year:.1f} ms: {ratios[name]:.2f} times"
        )
    for call, _ in schools:
        await call.app.close()
    return int(max(ratios.values()) > TARGET)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(Path(scratch))))
