"""Two different worksheets on one skill, for two neighbours, then one page with their answers."""

from collections.abc import Sequence
from dataclasses import replace

from tablee.art.palette import CREAM, NAVY
from tablee.coach import skills
from tablee.locales import Language, say
from tablee.printing.document import MUTED, Box, Document, markup, render
from tablee.printing.options import Ink, Paper
from tablee.printing.question import answered, draw_question, in_figures, in_steps

_ON_A_SHEET, _IN_A_CHECK = 10, 30
_GAP = 3


def sheet_questions(topic: str, grade: str, seed: int) -> dict[str, Sequence[skills.Question]]:
    """By the sheet's letter."""
    count = _IN_A_CHECK if topic == skills.CHECK else _ON_A_SHEET
    example = skills.example(topic, grade) if topic in skills.SKILLS else None
    run = [each for each in skills.make_run(topic, grade, seed, 3 * count) if each != example]
    return {"A": run[:count], "B": run[count : 2 * count]}


def skill_sheets(
    topic: str, grade: str, language: Language, paper: Paper, ink: Ink, seed: int
) -> bytes:
    sheets = sheet_questions(topic, grade, seed)
    title = say(language, f"page_skills.skill.{topic}")

    def write(document: Document) -> None:
        for letter, questions in sheets.items():
            label = document.say("class_papers.sheet.label", grade=grade, letter=letter)
            with document.page(label):
                room = _head(document, title, label)
                if topic == skills.CHECK:
                    _facts(document, questions, room)
                else:
                    _cards(document, questions, _reminder(document, topic, grade, room))
                _footer(document, seed)
        with document.page(document.say("printing.worksheet.answers")):
            _answers(document, title, sheets)
            _footer(document, seed)

    return render(title, language, paper, ink, write)


def _head(document: Document, title: str, label: str) -> Box:
    """Says what room is left."""
    body = document.body
    document.picture("token", Box(body.x, body.y - 2, 11.5, 15))
    head = Box(body.x + 15, body.y - 3, body.width - 15, 0)
    y = document.write(markup(title, NAVY, bold=True), head, 20) + 2
    document.write(markup(label, bold=True), replace(head, y=y), 12)
    for key, x, width in (("printing.worksheet.name", 58, 42), ("class_papers.date", 122, 35)):
        word = Box(body.x + x, y, 23, 0)
        bottom = document.write(markup(document.say(key)), word, 12, "right")
        document.line(word.x + 25, bottom, word.x + 25 + width, bottom)
    return Box(body.x, body.y + 18, body.width, body.height - 20)


def _reminder(document: Document, topic: str, grade: str, room: Box) -> Box:
    """What to do, with an example worked out when the sheet is of one skill."""
    lines = [markup(document.say("class_papers.sheet.task"), bold=True)]
    if topic != skills.MIXED:
        example = skills.example(topic, grade)
        solution = skills.solve(example)
        worked = document.say(
            "class_papers.sheet.example",
            question=in_figures(example, "?"),
            method=solution.method,
            steps=in_steps(solution),
        )
        lines += map(markup, worked.splitlines())
    height = 9 if topic == skills.MIXED else 19
    document.panel(replace(room, height=height), CREAM)
    document.write("<br/>".join(lines), replace(room.inset(3), y=room.y + 1.8), 11.5)
    return replace(room, y=room.y + height + _GAP, height=room.height - height - _GAP)


def _cards(document: Document, questions: Sequence[skills.Question], room: Box) -> None:
    width, height = (room.width - _GAP) / 2, room.height / (len(questions) // 2)
    for place, question in enumerate(questions):
        row, column = divmod(place, 2)
        frame = Box(room.x + column * (width + _GAP), room.y + row * height, width, height - _GAP)
        document.panel(frame)
        bottom = frame.y + frame.height
        document.write(_letter(place), Box(frame.x + 2.5, bottom - 7, 8, 0), 11)
        document.line(frame.x + 8, bottom - 2.5, frame.x + width - 3, bottom - 2.5)
        draw_question(document, question, replace(frame.inset(2.5), height=frame.height - 13))


def _facts(document: Document, questions: Sequence[skills.Question], room: Box) -> None:
    """In figures alone, down three columns: a check is of memory, and a card has dots to count."""
    y = document.write(markup(document.say("class_papers.check.task"), bold=True), room, 12) + 8
    rows = len(questions) // 3
    width, height = room.width / 3, (room.y + room.height - 14 - y) / rows
    for place, question in enumerate(questions):
        column, row = divmod(place, rows)
        cell = Box(room.x + column * width, y + row * height, width, 0)
        document.write(markup(in_figures(question, "_____")), cell, 19, "centre")
    for column in (1, 2):
        document.line(room.x + column * width, y, room.x + column * width, y + rows * height - 6)
    score = replace(room, y=room.y + room.height - 11)
    document.write(markup(document.say("class_papers.check.score"), bold=True), score, 14, "right")


def _answers(document: Document, title: str, sheets: dict[str, Sequence[skills.Question]]) -> None:
    body, first = document.body, sheets["A"][0]
    heading = document.say("class_papers.sheet.answers", title=title)
    top = document.write(markup(heading, NAVY, bold=True), body, 17)
    is_check = first.skill == skills.CHECK
    if is_check and first.grade in skills.CHECK_EXPECTED:
        expected = skills.CHECK_EXPECTED[first.grade]
        note = document.say("class_papers.check.expected", grade=first.grade, expected=expected)
        top = document.write(markup(note, MUTED), replace(body, y=top + 1), 10)
    for side, (letter, questions) in enumerate(sheets.items()):
        column = Box(body.x + side * body.width / 2, top + 4, body.width / 2 - 5, 0)
        label = document.say("class_papers.sheet.label", grade=first.grade, letter=letter)
        y = document.write(markup(label, bold=True), column, 13)
        for place, question in enumerate(questions):
            answer = answered(question)
            line = answer if is_check else f"{_letter(place)}\u00a0\u00a0{answer}"
            y = document.write(line, replace(column, y=y + (1.8 if is_check else 5)), 12)
            if not is_check:
                steps = markup(in_steps(skills.solve(question)), MUTED)
                y = document.write(steps, replace(column, y=y + 0.5), 9.5)


def _letter(place: int) -> str:
    """A figure would be read as part of the sum."""
    return markup(f"{chr(ord('a') + place)})", NAVY, bold=True)


def _footer(document: Document, seed: int) -> None:
    line = replace(document.body, y=document.body.y + document.body.height - 1)
    document.write(markup(document.say("centim.credit"), MUTED), line, 8)
    series = document.say("printing.worksheet.series", seed=seed)
    document.write(markup(series, MUTED), line, 8, "right")
