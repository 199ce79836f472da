"""Where each pupil stands with each skill, how they got there, and what they need next."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from tablee.app.store import results
from tablee.app.store.classes import Pupil
from tablee.app.store.database import Database
from tablee.app.store.results import Counter, Standing
from tablee.coach.skills import SKILLS

Mastery = Literal["unseen", "begun", "struggling", "learning", "secure"]

_ENOUGH = 5  # sums done unaided, before anything is said of a child
_MOST_PRESSING: tuple[Mastery, ...] = ("struggling", "learning", "begun", "unseen")


class Score(TypedDict):
    tried: int
    right: int


class DatedScore(Score):
    day: str


class KindScore(Score):
    kind: str


class SkillScore(Score):
    """`right` counts only what was done unaided."""

    skill: str
    helped: int


class SkillDay(SkillScore):
    day: str


class SkillCell(SkillScore):
    state: Mastery
    last: str | None


class GridRow(TypedDict):
    id: str
    name: str
    face: str
    group: str | None
    cells: list[SkillCell]
    next: str | None
    check: DatedScore | None
    undated: Score


class Need(TypedDict):
    skill: str
    pupils: list[str]


class Grid(TypedDict):
    skills: tuple[str, ...]
    pupils: list[GridRow]
    needs: list[Need]


class Curve(TypedDict):
    days: list[SkillDay]
    checks: list[DatedScore]
    undated: list[KindScore]


def mastery(standing: Standing) -> Mastery:
    """By the latest sums alone, so that September does not weigh on June."""
    recent = standing.recent_right + standing.recent_wrong
    if recent < _ENOUGH:
        return "begun" if recent or standing.helped else "unseen"
    if 5 * standing.recent_right >= 4 * recent:
        return "secure"
    return "learning" if 2 * standing.recent_right >= recent else "struggling"


def next_skill(database: Database, pupil: Pupil) -> str | None:
    return _most_pressing(_cells(results.standings(database, pupil.id)))


def of_class(database: Database, pupils: Sequence[Pupil]) -> Grid:
    rows = [row_of(database, pupil) for pupil in pupils]
    needs: list[Need] = [
        {"skill": skill, "pupils": needy}
        for skill in SKILLS
        if (needy := [row["id"] for row in rows if row["next"] == skill])
    ]
    return {"skills": SKILLS, "pupils": rows, "needs": needs}


def row_of(database: Database, pupil: Pupil) -> GridRow:
    cells, older = _cells(results.standings(database, pupil.id)), _undated(database, pupil)
    check = results.latest_check(database, pupil.id)
    return {
        "id": pupil.id,
        "name": pupil.name,
        "face": pupil.face,
        "group": pupil.group,
        "cells": cells,
        "next": _most_pressing(cells),
        "check": _check(check) if check else None,
        "undated": {
            "tried": sum(score["tried"] for score in older),
            "right": sum(score["right"] for score in older),
        },
    }


def curve(database: Database, pupil: Pupil) -> Curve:
    counters = results.by_day(database, pupil.id)
    of_skills = [counter for counter in counters if counter.measure in SKILLS]
    of_skills.sort(key=lambda counter: (counter.day, SKILLS.index(counter.measure)))
    return {
        "days": [{**_score(each.measure, each), "day": each.day} for each in of_skills],
        "checks": [_check(counter) for counter in counters if counter.measure == results.CHECK],
        "undated": _undated(database, pupil),
    }


def _cells(standings: Mapping[str, Standing]) -> list[SkillCell]:
    found = ((skill, standings.get(skill, Standing())) for skill in SKILLS)
    return [{**_score(skill, at), "state": mastery(at), "last": at.last} for skill, at in found]


def _most_pressing(cells: Sequence[SkillCell]) -> str | None:
    """Of two skills in the same state, the one that is taught first."""
    ranked = (cell["skill"] for state in _MOST_PRESSING for cell in cells if cell["state"] == state)
    return next(ranked, None)


def _score(skill: str, counted: Counter | Standing) -> SkillScore:
    tried = counted.right + counted.wrong + counted.helped
    return {"skill": skill, "tried": tried, "right": counted.right, "helped": counted.helped}


def _check(counter: Counter) -> DatedScore:
    return {"day": counter.day, "tried": counter.wrong, "right": counter.right}


def _undated(database: Database, pupil: Pupil) -> list[KindScore]:
    return [
        {"kind": measure.removeprefix(results.UNDATED), "tried": right + wrong, "right": right}
        for measure, _, right, wrong, _ in results.undated(database, pupil.id)
    ]
