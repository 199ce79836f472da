"""A lesson's plan, on one page."""

from dataclasses import replace

from tablee.art.palette import CREAM, NAVY
from tablee.coach import skills
from tablee.locales import Language
from tablee.printing.document import MUTED, Box, Document, markup, render
from tablee.printing.options import Ink, Paper
from tablee.printing.question import answered, draw_question, in_steps

_MINUTES = {"example": 8, "slates": 10, "workshop": 22, "closing": 5}
_SIZE = 11
_MARGIN_NOTE = 30  # the column that names each stage


def lesson_plan(id: str, language: Language, paper: Paper, ink: Ink) -> bytes:
    lesson = skills.class_lessons()[id]

    def write(document: Document) -> None:
        with document.page():
            _Plan(document, lesson).write()

    return render(lesson.phrase("title").text(language), language, paper, ink, write)


class _Plan:
    """Written from the top down. `y` is where the next thing goes."""

    def __init__(self, document: Document, lesson: skills.ClassLesson) -> None:
        self.document, self.lesson = document, lesson
        body = document.body
        self.column = Box(body.x + _MARGIN_NOTE, 0, body.width - _MARGIN_NOTE, 0)
        self.y = body.y

    def write(self) -> None:
        example, *slates, ticket = self.lesson.questions
        self._head()
        self._example(example)
        self._stage("slates")
        self._text(markup(self._say("slates")))
        self._slates(slates)
        self._text(self._labelled("watch", self._note("watch")))
        self._workshop()
        self._stage("closing")
        self._text(markup(self._note("closing")))
        self._text(f"{markup(self._say('ticket'))} {answered(ticket)}")
        self._text(self._labelled("remember", self._own("remember")))
        body = self.document.body
        notes = Box(body.x, self.y + 4, body.width, body.y + body.height - self.y - 7)
        self.document.panel(notes)
        self.document.write(markup(self._say("notes"), MUTED), notes.inset(2), 10)
        foot = replace(body, y=body.y + body.height - 1)
        self.document.write(markup(self._say("footer"), MUTED), foot, 8)

    def _head(self) -> None:
        document, lesson, body = self.document, self.lesson, self.document.body
        skill = document.say(f"page_skills.skill.{lesson.skill}")
        minutes = sum(_MINUTES.values())
        place = self._say(
            "place", grade=lesson.grade, number=lesson.number, skill=skill, minutes=minutes
        )
        document.picture("token", Box(body.x + body.width - 11.5, body.y - 2, 11.5, 15))
        y = document.write(markup(place, MUTED), replace(body, y=body.y - 2), 11)
        y = document.write(markup(self._own("title"), NAVY, bold=True), replace(body, y=y), 24) + 2
        frame = Box(body.x, y, body.width, 23)
        document.panel(frame, CREAM)
        lines = (self._labelled("aim", self._own("aim")), self._labelled("kit", self._say("needs")))
        document.write("<br/>".join(lines), replace(frame.inset(3), y=y + 2), _SIZE)
        self.y = y + frame.height

    def _example(self, question: skills.Question) -> None:
        self._stage("example", ruled=False)
        solution, top = skills.solve(question), self.y + 1.5
        draw_question(self.document, question, replace(self.column, y=top, width=74, height=19))
        beside = Box(self.column.x + 80, top, self.column.width - 80, 0)
        method = markup(solution.method.text(self.document.language), bold=True)
        self.document.write(f"{method}<br/>{in_steps(solution)}", beside, _SIZE)
        self.y = top + 19
        self._text(markup(self._note("show")))

    def _slates(self, questions: list[skills.Question]) -> None:
        width, top = self.column.width / 3, self.y + 2
        for place, question in enumerate(questions):
            row, column = divmod(place, 3)
            cell = Box(self.column.x + column * width, top + row * 6, width, 0)
            self.y = self.document.write(answered(question), cell, 11) + 0.5

    def _workshop(self) -> None:
        self._stage("workshop")
        self._text(markup(self._say("cards", game=self._own("game")), bold=True))
        steps = (f"{step}.\u00a0{markup(self._own(f'step{step}'))}" for step in (1, 2, 3))
        self._text("<br/>".join(steps))
        for part in ("help", "further"):
            self._text(self._labelled(part, self._note(part)))
        activity = self.lesson.activity
        figures = {**activity, **activity.get("rules", {})}
        self._text(self._labelled("tablets", self._say(f"activity.{activity['kind']}", **figures)))

    def _stage(self, name: str, ruled: bool = True) -> None:
        document, body = self.document, self.document.body
        self.y += 3
        if ruled:
            document.line(body.x, self.y, body.x + body.width, self.y)
        self.y += 1
        title = markup(self._say(f"stage.{name}"), NAVY, bold=True)
        minutes = markup(self._say("minutes", minutes=_MINUTES[name]), MUTED)
        document.write(f"{title}<br/>{minutes}", Box(body.x, self.y + 1.2, _MARGIN_NOTE - 2, 0), 11)

    def _text(self, marked: str) -> None:
        self.y = self.document.write(marked, replace(self.column, y=self.y + 1.5), _SIZE)

    def _labelled(self, label: str, text: str) -> str:
        return f"{markup(self._say(f'label.{label}'), bold=True)} {markup(text)}"

    def _say(self, key: str, /, **figures: object) -> str:
        return self.document.say(f"class_papers.plan.{key}", **figures)

    def _own(self, part: str) -> str:
        """What the class reads too."""
        return self.lesson.phrase(part).text(self.document.language)

    def _note(self, part: str) -> str:
        return self.document.say(f"lesson_plans.{self.lesson.id}.{part}")
