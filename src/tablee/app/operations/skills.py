"""Questions aimed at a skill. Nothing is kept here: a class counts its own pupils' answers."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from tablee.app.application import Call
from tablee.app.classes.activity import any_deal
from tablee.app.declaring import Who, operation
from tablee.app.shapes import DealNumber, Example, OneOf, Total, Within
from tablee.coach import skills
from tablee.coach.sums import Slip
from tablee.locales import Phrase

Grade = Annotated[str, OneOf(skills.GRADES), Example("CE1")]
Topic = Annotated[str, OneOf(skills.TOPICS), Example("doubles")]
Skill = Annotated[str, OneOf((*skills.SKILLS, skills.CHECK)), Example("doubles")]
LessonId = Annotated[str, OneOf(tuple(skills.class_lessons())), Example("CE1-3")]


class Programme(TypedDict):
    skills: list[str]
    grades: list[str]
    examples: dict[str, dict[str, str]]  # by grade, then skill
    check_expected: dict[str, int]


class Questions(TypedDict):
    questions: list[skills.Question]
    solutions: list[skills.WorkedAnswer]


class QuestionRun(Questions):
    seed: int


class LessonInfo(TypedDict):
    id: str
    grade: str
    number: int
    skill: str
    title: Phrase
    aim: Phrase
    activity: dict[str, Any]  # as `give_activity` takes it


class Sequences(TypedDict):
    lessons: list[LessonInfo]


class WholeLesson(LessonInfo, Questions):
    pass


class Marked(TypedDict):
    right: bool | None
    slip: Slip | None
    solution: skills.WorkedAnswer | None


@operation("GET /api/skills", Who.ANYONE)
async def list_skills(call: Call) -> Programme:
    return {
        "skills": list(skills.SKILLS),
        "grades": list(skills.GRADES),
        "examples": {
            grade: {skill: examples[place] for skill, examples in skills.EXAMPLES.items()}
            for place, grade in enumerate(skills.GRADES)
        },
        "check_expected": skills.CHECK_EXPECTED,
    }


@operation("GET /api/skills/questions", Who.ANYONE)
async def set_questions(
    call: Call,
    skill: Topic,
    grade: Grade,
    count: Annotated[int, Within(1, skills.CHECK_LENGTH)] = 10,
    seed: DealNumber | None = None,
    worked: bool = False,
) -> QuestionRun:
    """The same `seed` gives the same run. `solutions` is empty unless it is asked for `worked`."""
    call.allowance.spend("puzzles")
    seed = seed or any_deal()
    return {"seed": seed, **_questions(skills.make_run(skill, grade, seed, count), worked)}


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


@operation("GET /api/skills/lessons", Who.ANYONE)
async def list_sequences(call: Call) -> Sequences:
    return {"lessons": [_describe(lesson) for lesson in skills.class_lessons().values()]}


@operation("GET /api/skills/lessons/{id}", Who.ANYONE)
async def read_class_lesson(call: Call, id: LessonId) -> WholeLesson:
    """The first question is the teacher's example, and the last one closes the lesson."""
    lesson = skills.class_lessons()[id]
    return {**_describe(lesson), **_questions(lesson.questions, worked=True)}


def _questions(questions: Sequence[skills.Question], worked: bool) -> Questions:
    solutions = [skills.solve(question) for question in questions if worked]
    return {"questions": list(questions), "solutions": solutions}


def _describe(lesson: skills.ClassLesson) -> LessonInfo:
    return {
        "id": lesson.id,
        "grade": lesson.grade,
        "number": lesson.number,
        "skill": lesson.skill,
        "title": lesson.phrase("title"),
        "aim": lesson.phrase("aim"),
        "activity": dict(lesson.activity),
    }
