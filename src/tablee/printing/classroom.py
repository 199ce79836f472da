"""A teacher's papers. The PDF library loads only where one of them is drawn."""

from collections.abc import Sequence

from tablee.locales import Language
from tablee.printing.options import Addressee, Ink, Paper


def skill_sheets_pdf(
    topic: str, grade: str, language: Language, paper: Paper, ink: Ink, seed: int
) -> bytes:
    from tablee.printing.skill_sheets import skill_sheets

    return skill_sheets(topic, grade, language, paper, ink, seed)


def lesson_plan_pdf(id: str, language: Language, paper: Paper, ink: Ink) -> bytes:
    from tablee.printing.lesson_plan import lesson_plan

    return lesson_plan(id, language, paper, ink)


def name_cards_pdf(
    pupils: Sequence[Addressee], language: Language, paper: Paper, ink: Ink
) -> bytes:
    from tablee.printing.pupil_papers import name_cards

    return name_cards(pupils, language, paper, ink)


def notes_home_pdf(
    pupils: Sequence[Addressee], language: Language, paper: Paper, ink: Ink
) -> bytes:
    from tablee.printing.pupil_papers import notes_home

    return notes_home(pupils, language, paper, ink)
