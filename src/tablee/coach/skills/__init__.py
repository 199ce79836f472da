"""The skills of cycle 2: sorting sums by them, questions aimed at one, and lessons to teach."""

from tablee.coach.skills.equations import CHECK, EXAMPLES, GRADES
from tablee.coach.skills.marking import judge
from tablee.coach.skills.methods import WorkedAnswer, solve
from tablee.coach.skills.questions import (
    CHECK_EXPECTED,
    CHECK_LENGTH,
    CHECK_SECONDS,
    MIXED,
    TOPICS,
    Amount,
    Question,
    example,
    make_question,
    make_run,
)
from tablee.coach.skills.sequences import ClassLesson, class_lessons
from tablee.coach.skills.sorting import SKILLS, skills_of

__all__ = [
    "CHECK",
    "CHECK_EXPECTED",
    "CHECK_LENGTH",
    "CHECK_SECONDS",
    "EXAMPLES",
    "GRADES",
    "MIXED",
    "SKILLS",
    "TOPICS",
    "Amount",
    "ClassLesson",
    "Question",
    "WorkedAnswer",
    "class_lessons",
    "example",
    "judge",
    "make_question",
    "make_run",
    "skills_of",
    "solve",
]
