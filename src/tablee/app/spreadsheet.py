"""Progress as a CSV file that a spreadsheet opens right, with no import dialog."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Annotated

from tablee.app.shapes import File, Media
from tablee.app.store.progress import Progress
from tablee.coach.sums import SUM_KINDS
from tablee.locales import Language, say

_TRUTH_WORDS = ("vrai", "faux", "true", "false")
_CSV = "text/csv"

Spreadsheet = Annotated[File, Media((_CSV,))]
Cell = str | int | None


def spreadsheet(learners: Iterable[tuple[str, Progress]], language: Language) -> File:
    rows = (_row(name, progress, language) for name, progress in learners)
    return csv_file([_headings(language), *rows], language)


def csv_file(rows: Iterable[Sequence[Cell]], language: Language) -> File:
    """French Excel splits at semicolons, and reads accents only after a byte order mark."""
    text = io.StringIO()
    csv.writer(text, delimiter=";" if language == "fr" else ",").writerows(rows)
    return File(text.getvalue().encode("utf-8-sig"), _CSV)


def as_text(name: str) -> str:
    """An apostrophe keeps a name from being read as a formula, a number, a date or a truth."""
    is_word = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if is_word and name.casefold() not in _TRUTH_WORDS else f"'{name}"


def _headings(language: Language) -> list[str]:
    def heading(name: str, **figures: str) -> str:
        return say(language, f"page_progress.column.{name}", **figures)

    kinds = [say(language, f"page_sums.kind.{kind}") for kind in SUM_KINDS]
    return [
        heading("name"),
        *(heading(name, kind=kind) for kind in kinds for name in ("tried", "right")),
        *map(heading, ("stuck", "puzzles_tried", "puzzles_solved", "puzzles_first_time", "best")),
        heading("best_by_deal"),
    ]


def _row(name: str, progress: Progress, language: Language) -> list[Cell]:
    stuck = (tally.kind for tally in progress.sums if tally.stuck)
    bests = (
        say(language, "page_progress.deal_best", deal=deal, count=turns)
        for deal, turns in progress.best_by_deal
    )
    return [
        as_text(name),
        *(count for tally in progress.sums for count in (tally.tried, tally.right)),
        ", ".join(say(language, f"page_sums.kind.{kind}") for kind in stuck),
        sum(tally.tried for tally in progress.puzzles),
        sum(tally.solved for tally in progress.puzzles),
        sum(tally.first_time for tally in progress.puzzles),
        progress.best,
        ", ".join(bests),
    ]
