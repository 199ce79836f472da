"""Questions aimed at a skill. Nothing is kept here: a class counts its own pupils' answers."""

from typing import Annotated, TypedDict

from tablee.app.application import Call
from tablee.app.classes.activity import any_deal
from tablee.app.declaring import Who, operation
from tablee.app.shapes import DealNumber, Example, OneOf, Total, Within
from tablee.coach import skills
from tablee.coach.sums import Slip

Grade = Annotated[str, OneOf(skills.GRADES), Example("CE1")]
Topic = Annotated[str, OneOf(skills.TOPICS), Example("doubles")]
Skill = Annotated[str, OneOf((*skills.SKILLS, skills.CHECK)), Example("doubles")]


class Programme(TypedDict):
    skills: list[str]
    grades: list[str]
    check_seconds: int
    check_expected: dict[str, int]


class QuestionRun(TypedDict):
    seed: int
    questions: list[skills.Question]


class Marked(TypedDict):
    right: bool | None
    slip: Slip | None
    solution: skills.WorkedAnswer | None


@operation("GET /api/skills", Who.ANYONE)
async def list_skills(call: Call) -> Programme:
    return {
        "skills": list(skills.SKILLS),
        "grades": list(skills.GRADES),
        "check_seconds": skills.CHECK_SECONDS,
        "check_expected": skills.CHECK_EXPECTED,
    }


@operation("GET /api/skills/questions", Who.ANYONE)
async def set_questions(
    call: Call,
    skill: Topic,
    grade: Grade,
    count: Annotated[int, Within(1, skills.CHECK_LENGTH)] = 10,
    seed: DealNumber | None = None,
) -> QuestionRun:
    """The same `seed` gives the same run."""
    call.allowance.spend("puzzles")
    seed = seed or any_deal()
    return {"seed": seed, "questions": list(skills.make_run(skill, grade, seed, count))}


@operation("POST /api/skills/answers", Who.ANYONE)
async def mark_question(
    call: Call,
    skill: Skill,
    grade: Grade,
    seed: Annotated[int, Within(0, 2**53)],
    answer: Total | None = None,
    worked: bool = False,
) -> Marked:
    """Takes the question's own `skill` and `seed`. Only with `worked` does it give the answer."""
    question = skills.make_question(skill, grade, seed)
    slip = None if answer is None else skills.judge(question, answer)
    return {
        "right": None if answer is None else slip is None,
        "slip": slip,
        "solution": skills.solve(question) if worked else None,
    }
