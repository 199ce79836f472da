"""Lessons for a whole class: six for each grade, as `sequences.toml` lists them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tablee.coach.skills.questions import Question, find_question
from tablee.locales import Phrase

_ON_A_TABLET = 8  # questions: about four minutes, so that five children have a turn at each tablet


@dataclass(frozen=True, slots=True)
class ClassLesson:
    """`activity` is what the tablets do, as a class is given it."""

    grade: str
    number: int
    skill: str
    equations: tuple[str, ...]
    activity: Mapping[str, Any]

    @property
    def id(self) -> str:
        return f"{self.grade}-{self.number}"

    @property
    def questions(self) -> tuple[Question, ...]:
        """The teacher's example, those for the slates, then the one that closes the lesson."""
        return tuple(find_question(self.skill, self.grade, text) for text in self.equations)

    def phrase(self, part: str) -> Phrase:
        return Phrase(f"page_sequences.{self.id}.{part}")


@cache
def class_lessons() -> Mapping[str, ClassLesson]:
    """By id, such as `CE1-3`."""
    grades = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    lessons = (
        _lesson(grade, number, written)
        for grade, sequence in grades.items()
        for number, written in enumerate(sequence, 1)
    )
    return {lesson.id: lesson for lesson in lessons}


def _lesson(grade: str, number: int, written: Mapping[str, Any]) -> ClassLesson:
    skill = written["skill"]
    activity = written.get("tablets", {"kind": "practice", "skill": skill, "count": _ON_A_TABLET})
    if activity["kind"] != "tables":
        activity = {**activity, "grade": grade}
    equations = (written["example"], *written["slates"], written["ticket"])
    return ClassLesson(grade, number, skill, equations, activity)
