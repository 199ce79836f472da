"""What one pupil is given to do, at their group's level, and the marking of their questions."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Literal, TypedDict

from tablee.app.classes import grid
from tablee.app.classes.activity import (
    Activity,
    CheckActivity,
    PracticeActivity,
    PuzzlesActivity,
    any_deal,
    puzzles_of,
)
from tablee.app.classes.dealing import group_of
from tablee.app.errors import Conflict
from tablee.app.store import progress, results
from tablee.app.store.classes import Classroom, Pupil, Work
from tablee.app.store.database import Database, Statement
from tablee.coach import skills
from tablee.coach.puzzles import Puzzle
from tablee.coach.sums import Slip
from tablee.core.errors import Refusal
from tablee.core.text import quote

Mark = Literal["right", "helped", "wrong"]

_OPEN = "."
_MARKS: dict[str, Mark] = {"r": "right", "h": "helped", "w": "wrong"}
_GRACE_SECONDS = 2  # for the last answer to arrive

_run = lru_cache(maxsize=256)(skills.make_run)


class Practice(TypedDict):
    kind: Literal["practice", "check"]
    skill: str
    questions: tuple[skills.Question, ...]
    marks: list[Mark | None]
    seconds: int | None
    finished: bool


class CountedAnswer(TypedDict):
    right: bool
    mark: Mark
    answer: int | None
    slip: Slip | None


def activity_for(classroom: Classroom, pupil: Pupil) -> Activity | None:
    return classroom.homework if pupil.at_home else classroom.activity


def puzzles_for(classroom: Classroom, pupil: Pupil) -> tuple[Puzzle, ...]:
    activity, level = activity_for(classroom, pupil), group_of(classroom, pupil).level
    if isinstance(activity, PuzzlesActivity) and level:
        activity = replace(activity, level=level)
    return puzzles_of(activity)


def at_work(
    database: Database, classroom: Classroom, pupil: Pupil, now: float, start: bool, again: bool
) -> Pupil:
    """With their questions, if the activity has any. No two neighbours get the same."""
    activity, work = activity_for(classroom, pupil), pupil.work
    if not isinstance(activity, PracticeActivity | CheckActivity):
        return pupil
    grade = group_of(classroom, pupil).grade or activity.grade or classroom.grade
    seed = any_deal() if pupil.at_home or work else activity.seed + int(pupil.tag, 16)
    if isinstance(activity, CheckActivity):
        work = work or Work(skills.CHECK, grade, seed, _OPEN * skills.CHECK_LENGTH)
        if start and work.started is None:
            work = replace(work, started=int(now * 1000))
    elif work is None or (again and is_finished(work, now)):
        topic = activity.skill or pupil.need or grid.next_skill(database, pupil) or skills.MIXED
        work = Work(topic, grade, seed, _OPEN * activity.count)
    return replace(pupil, work=work)


def marks_of(pupil: Pupil) -> list[Mark | None]:
    return [_MARKS.get(letter) for letter in pupil.work.marks] if pupil.work else []


def is_finished(work: Work, now: float) -> bool:
    left = _seconds_left(work, now)
    return _OPEN not in work.marks or (left is not None and left <= 0)


def shown(pupil: Pupil, now: float) -> Practice | None:
    if (work := pupil.work) is None:
        return None
    is_check, left = work.topic == skills.CHECK, _seconds_left(work, now)
    return {
        "kind": "check" if is_check else "practice",
        "skill": work.topic,
        "questions": () if is_check and left is None else _questions(work),
        "marks": marks_of(pupil),
        "seconds": None if left is None else max(0, math.ceil(left)),
        "finished": is_finished(work, now),
    }


def marked(
    database: Database,
    classroom: Classroom,
    pupil: Pupil,
    now: float,
    number: int,
    answer: int | None,
    helped: bool,
) -> tuple[CountedAnswer, Pupil, list[Statement]]:
    """The verdict, and what to store. Only the first try counts."""
    if (work := pupil.work) is None:
        raise Conflict("classes.error.no_questions")
    if number > len(work.marks):
        raise Refusal("app.error.bad_request.value", field=quote("number"))
    is_check, left = work.topic == skills.CHECK, _seconds_left(work, now)
    if is_check and (left is None or left < -_GRACE_SECONDS):
        raise Conflict("classes.error.no_questions" if left is None else "classes.error.time_up")
    question, marks, changes = _questions(work)[number - 1], work.marks, []
    slip = None if answer is None else skills.judge(question, answer)
    right = answer == question.answer
    if marks[number - 1] == _OPEN:
        helped = (helped or answer is None) and not is_check
        letter = "h" if helped else "r" if right else "w"
        marks, addition = marks[: number - 1] + letter + marks[number:], question.sum
        which = f"{work.topic} {work.seed} {number}"
        # Slips of these questions have their own words, which a tally's do not cover.
        code = None if right else "unknown"
        changes += [progress.sum_tried(pupil.id, which, addition.kind, code, helped)]
        set_for = () if is_check else (question.skill,)
        changes += results.sum_done(
            database, now, pupil.id, addition, right, helped, skills=set_for
        )
        if is_check:
            score = (marks.count("r"), len(marks) - marks.count(_OPEN))
            day = results.day_of(pupil, now)
            check = results.Counter(results.CHECK, day, *score, classroom.round)
            changes.append(results.raised(pupil.id, check, results.check_source(pupil.tag, check)))
    verdict: CountedAnswer = {
        "right": right,
        "mark": _MARKS[marks[number - 1]],
        "answer": question.answer if right or is_check or answer is None else None,
        "slip": slip,
    }
    return verdict, replace(pupil, work=replace(work, marks=marks)), changes


def _questions(work: Work) -> tuple[skills.Question, ...]:
    return _run(work.topic, work.grade, work.seed, len(work.marks))


def _seconds_left(work: Work, now: float) -> float | None:
    if work.started is None:
        return None
    return min(0, work.started / 1000 - now) + skills.CHECK_SECONDS
