"""Questions aimed at one skill, laid with the games' cards. A seed gives the same anywhere."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count as counting
from itertools import cycle, islice
from typing import Literal

from tablee.coach.puzzles.dice import Dice
from tablee.coach.skills.equations import CHECK, EXAMPLES, FORMS, GRADES, Equation
from tablee.coach.skills.sorting import SKILLS
from tablee.coach.sums import Sum, Term
from tablee.core.errors import InvalidSetup
from tablee.core.text import quote
from tablee.games.centim.cards import cards_showing
from tablee.games.nain_jaune.cards import DECK, value_of

MIXED = "mixed"  # a run that takes each skill in turn
TOPICS = (*SKILLS, MIXED, CHECK)
CHECK_SECONDS = 60
CHECK_LENGTH = 40  # more than a child can type in that time
CHECK_EXPECTED = {"CE1": 12, "CE2": 15}  # about, at the end of the year: the 2024 programme


@dataclass(frozen=True, slots=True)
class Amount:
    """One of Centim's cards, the two that show a score, one of Nain Jaune's, or a flag to reach.

    The `blank` is the number to find, and has no value.
    """

    look: Literal["card", "score", "suited", "flag", "blank"]
    value: int | None = None
    cards: tuple[int | str, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """`terms` add up to `total`, and one of them all is blank. It holds no answer."""

    skill: str
    grade: str
    seed: int
    terms: tuple[Amount, ...]
    total: Amount

    @property
    def aimed(self) -> bool:
        return self.total.value is not None

    @property
    def known(self) -> tuple[int, ...]:
        return tuple(term.value for term in self.terms if term.value is not None)

    @property
    def answer(self) -> int:
        return self.total.value - sum(self.known) if self.total.value else sum(self.known)

    @property
    def sum(self) -> Sum:
        return Sum(tuple(Term(term.value or self.answer) for term in self.terms))

    @property
    def text(self) -> str:
        """As on a slate: `24 + ? = 30`."""
        *terms, total = (str(number.value or "?") for number in (*self.terms, self.total))
        return f"{' + '.join(terms)} = {total}"


def make_question(skill: str, grade: str, seed: int) -> Question:
    """`skill` may be `CHECK`. Seeds that follow each other take the skill's forms in turn."""
    forms = _forms(skill, grade)
    place, form = divmod(seed, len(forms))
    equation = forms[form][place % len(forms[form])]
    terms = list(_suited(equation, seed) if equation.suited else map(_centim, equation.values))
    if equation.missing is None:
        return Question(skill, grade, seed, tuple(terms), Amount("blank"))
    terms[equation.missing] = Amount("blank")
    return Question(skill, grade, seed, tuple(terms), Amount("flag", sum(equation.values)))


def make_run(topic: str, grade: str, seed: int, count: int) -> tuple[Question, ...]:
    """`count` questions on one of `TOPICS`. None comes twice until its form has no other.

    Each has the skill and the seed that make it again.
    """
    dice = Dice(f"run:{topic}:{grade}:{seed}")
    skills = SKILLS if topic == MIXED else (topic,)
    streams = [_stream(skill, grade, dice, varied=topic == MIXED) for skill in skills]
    return tuple(next(stream) for stream in islice(cycle(streams), count))


def example(skill: str, grade: str) -> Question:
    text = EXAMPLES[skill][GRADES.index(grade)]
    return find_question(skill, grade, text if "=" in text else f"{text} = ?")


def find_question(skill: str, grade: str, text: str) -> Question:
    """The one whose `text` this is."""
    *terms, total = text.replace("=", "+").split(" + ")
    gap = int(total) - sum(int(term) for term in terms if term != "?") if "?" in terms else 0
    values = tuple(gap if term == "?" else int(term) for term in terms)
    wanted = (values, terms.index("?") if gap else None)
    forms = _forms(skill, grade)
    for form, equations in enumerate(forms):
        for place, equation in enumerate(equations):
            if (equation.values, equation.missing) == wanted:
                return make_question(skill, grade, place * len(forms) + form)
    raise LookupError(f"{skill} never asks {text} in {grade}")


def _stream(skill: str, grade: str, dice: Dice, varied: bool) -> Iterator[Question]:
    forms = _forms(skill, grade)
    places = [_places(len(form), dice) for form in forms]
    for turn in counting(dice.pick(range(len(forms))) if varied else 0):
        form = turn % len(forms)
        yield make_question(skill, grade, next(places[form]) * len(forms) + form)


def _places(size: int, dice: Dice) -> Iterator[int]:
    """Each place once, in any order, and so on for ever, never the same twice running."""
    last = None
    while True:
        left = list(range(size))
        while left:
            last = dice.pick([place for place in left if place != last])
            left.remove(last)
            yield last


@cache
def _forms(skill: str, grade: str) -> list[list[Equation]]:
    if skill not in FORMS:
        raise InvalidSetup("page_skills.error.no_such_skill", skill=quote(skill), skills=SKILLS)
    if grade not in GRADES:
        raise InvalidSetup("page_skills.error.no_such_grade", grade=quote(grade), grades=GRADES)
    dice = Dice(f"forms:{skill}:{grade}")
    listed = (list(form()) for form in FORMS[skill][grade])
    return [dice.deal(equations, len(equations)) for equations in listed]


def _centim(value: int) -> Amount:
    if value <= 10:
        return Amount("card", value, (value,))
    return Amount("score", value, cards_showing(value))


def _suited(equation: Equation, seed: int) -> Iterator[Amount]:
    dice, deck = Dice(f"suits:{seed}"), list(DECK)
    for value in equation.values:
        card = dice.pick([card for card in deck if value_of(card) == value])
        deck.remove(card)
        yield Amount("suited", value, (card,))
