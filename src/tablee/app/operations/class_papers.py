"""A teacher's papers, as PDF."""

import secrets
from collections.abc import Callable
from typing import Annotated

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.operations.skills import Grade, LessonId, Topic
from tablee.app.shapes import DealNumber, File, Media
from tablee.printing import Ink, Paper
from tablee.printing import classroom as papers

_PDF = "application/pdf"
_FRESH_SEEDS = 999_999  # short enough to copy from a sheet
Pdf = Annotated[File, Media((_PDF,))]


@operation("GET /api/skills/print", Who.ANYONE)
async def print_skill_sheets(
    call: Call,
    skill: Topic,
    grade: Grade,
    paper: Paper = "a4",
    ink: Ink = "colour",
    seed: DealNumber | None = None,
) -> Pdf:
    """`seed` is the series at the foot of a sheet. With none, the sums are new."""
    seed = seed or 1 + secrets.randbelow(_FRESH_SEEDS)
    return await _drawn(
        call, papers.skill_sheets_pdf, skill, grade, call.language, paper, ink, seed
    )


@operation("GET /api/skills/lessons/{id}/print", Who.ANYONE)
async def print_lesson_plan(
    call: Call, id: LessonId, paper: Paper = "a4", ink: Ink = "colour"
) -> Pdf:
    return await _drawn(call, papers.lesson_plan_pdf, id, call.language, paper, ink)


async def _drawn(call: Call, draw: Callable[..., bytes], *asked: object) -> File:
    call.allowance.spend("heavy_work")
    return File(await call.app.edition.compute("printing", draw, *asked), _PDF)
