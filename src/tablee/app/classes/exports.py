"""A class as a spreadsheet, in each of its layouts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from tablee.app.classes import grid
from tablee.app.shapes import File
from tablee.app.spreadsheet import Cell, as_text, csv_file, spreadsheet
from tablee.app.store import progress, results
from tablee.app.store.classes import Pupil
from tablee.app.store.database import Database
from tablee.app.store.progress import Progress, PuzzleTally
from tablee.app.store.results import Counter
from tablee.coach.skills import SKILLS
from tablee.locales import Language, say

Layout = Literal["sums", "skills", "days"]

_OF_SKILL = ("tried", "right", "helped", "state")
_AFTER_SKILLS = (
    *("next", "check_day", "check_right", "puzzles_finished", "puzzles_solved", "puzzles_shown"),
    *("solo_best", "solo_helped", "undated_tried", "undated_right"),
)
_OF_DAY = ("name", "group", "day", "skill", "tried", "right", "helped")


def export(database: Database, pupils: Sequence[Pupil], layout: Layout, language: Language) -> File:
    if layout == "sums":
        return spreadsheet([(p.name, _whole_progress(database, p)) for p in pupils], language)
    rows = (_by_skill if layout == "skills" else _by_day)(database, pupils, language)
    return csv_file(rows, language)


def _whole_progress(database: Database, pupil: Pupil) -> Progress:
    """With what tablets have sent back."""
    own = progress.read(database, pupil.id)
    returned = results.by_day(database, pupil.id, only_returned=True)
    sums = []
    for tally in own.sums:
        more = _total(returned, f"sum:{tally.kind}")
        tried = tally.tried + more.right + more.wrong + more.helped
        sums.append(replace(tally, tried=tried, right=tally.right + more.right))
    done, first_time = _total(returned, results.PUZZLES), _total(returned, results.FIRST_TIME)
    puzzles = [*own.puzzles, PuzzleTally("returned", done.wrong, done.right, first_time.right)]
    best = _fewest_turns(each.right for each in returned if each.measure == results.SOLO)
    best = min(filter(None, (best, own.best)), default=None)
    return replace(own, sums=sums, puzzles=puzzles, best=best)


def _by_skill(
    database: Database, pupils: Sequence[Pupil], language: Language
) -> Iterator[list[Cell]]:
    yield [
        *(_heading(language, name) for name in ("name", "group")),
        *(
            say(language, f"classes.skill_column.{name}", skill=_skill(language, skill))
            for skill in SKILLS
            for name in _OF_SKILL
        ),
        *(_heading(language, name) for name in _AFTER_SKILLS),
    ]
    for pupil in pupils:
        row, whole = grid.row_of(database, pupil), _whole_progress(database, pupil)
        dated, check = results.by_day(database, pupil.id), row["check"]
        solved = sum(tally.solved for tally in whole.puzzles)
        shown = results.puzzles_shown(database, pupil.id)
        cells = _who(pupil)
        for cell in row["cells"]:
            state = say(language, f"classes.state.{cell['state']}")
            cells += [cell["tried"], cell["right"], cell["helped"], state]
        yield [
            *cells,
            row["next"] and _skill(language, row["next"]),
            *((check["day"], check["right"]) if check else (None, None)),
            *(solved + shown, solved, shown, whole.best),
            _fewest_turns(each.helped for each in dated if each.measure == results.SOLO),
            *(row["undated"]["tried"], row["undated"]["right"]),
        ]


def _by_day(
    database: Database, pupils: Sequence[Pupil], language: Language
) -> Iterator[list[Cell]]:
    yield [_heading(language, name) for name in _OF_DAY]
    undated, check_name = _heading(language, "undated"), _heading(language, "check")
    for pupil in pupils:
        curve, who = grid.curve(database, pupil), _who(pupil)
        for old in curve["undated"]:
            kind = say(language, f"page_sums.kind.{old['kind']}")
            yield [*who, undated, kind, old["tried"], old["right"], None]
        for day in curve["days"]:
            skill = _skill(language, day["skill"])
            yield [*who, day["day"], skill, day["tried"], day["right"], day["helped"]]
        for check in curve["checks"]:
            yield [*who, check["day"], check_name, check["tried"], check["right"], 0]


def _who(pupil: Pupil) -> list[Cell]:
    return [as_text(pupil.name), pupil.group and as_text(pupil.group)]


def _heading(language: Language, name: str) -> str:
    return say(language, f"classes.column.{name}")


def _skill(language: Language, skill: str) -> str:
    return say(language, f"page_skills.skill.{skill}")


def _total(counters: Sequence[Counter], measure: str) -> Counter:
    found = [counter[2:] for counter in counters if counter.measure == measure]
    return Counter(measure, "", *map(sum, zip(*found, strict=True)))


def _fewest_turns(spared: Iterable[int]) -> int | None:
    most = max(spared, default=0)
    return max(1, results.MOST_TURNS - most) if most else None
