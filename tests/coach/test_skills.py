"""Each question is of its skill and of its grade, and its worked answer is true."""

import hashlib
import re
from itertools import combinations_with_replacement, pairwise, product

import pytest

from tablee.coach import skills
from tablee.coach.skills import (
    CHECK,
    GRADES,
    SKILLS,
    judge,
    make_question,
    make_run,
    solve,
)
from tablee.coach.skills.equations import FORMS
from tablee.coach.skills.questions import find_question
from tablee.coach.sums import hand_sum, turn_sum
from tablee.core.errors import Refusal
from tablee.locales import LANGUAGES, catalogue

HIGHEST = {"CP": 60, "CE1": 100, "CE2": 200}  # as docs/skills.md states
# What a teacher would say of the numbers, written apart from the product's own sorting.
IS_OF = {
    "place_value": lambda v: max(v) >= 10 and 0 < sum(n % 10 for n in v) < 10,
    "facts": lambda v: max(v) <= 10 and sum(v) <= 20,
    "doubles": lambda v: v == (v[0], v[0]),
    "make_ten": lambda v: any(a % 10 + b % 10 == 10 for a in v[:2] for b in v[1:]),
    "add_tens": lambda v: v[0] > 10 and all(n % 10 == 0 for n in v[1:]),
    "add_nine": lambda v: len(v) == 2 and v[1] in (9, 19, 29) and v[0] % 10 > 1,
    "carry": lambda v: max(v) > 10 and sum(v) // 10 > sum(n // 10 for n in v),
    "missing_addend": lambda v: len(v) == 2,
    CHECK: lambda v: len(v) == 2 and max(v) <= 10,
}


def every_question(skill, grade):
    sizes = [len(list(form())) for form in FORMS[skill][grade]]
    for form, size in enumerate(sizes):
        yield from (make_question(skill, grade, n * len(sizes) + form) for n in range(size))


def worth(amount):
    """What a child reads on the cards."""
    if amount.look == "score":
        return amount.cards[0] % 10 * 10 + amount.cards[1] % 10
    rank = str(amount.cards[0])[:-1] if amount.look == "suited" else amount.cards[0]
    return {"A": 1, "J": 10, "Q": 10, "K": 10}.get(rank) or int(rank)


def is_true(equation):
    left, right = (
        sum(map(int, re.findall(r"-?\d+", side.replace("− ", "-")))) for side in equation.split("=")
    )
    return left == right


@pytest.mark.parametrize(("skill", "grade"), list(product(FORMS, GRADES)))
def test_every_question_is_of_its_skill_and_grade_and_is_worked_out_truly(skill, grade):
    questions = list(every_question(skill, grade))
    assert len({question.text for question in questions}) == len(questions) >= 10
    for question in questions:
        values, solution = question.sum.values, solve(question)
        assert IS_OF[skill](values), question.text
        assert skill == CHECK or skill in skills.skills_of(question.sum, question.aimed)
        assert question.aimed or skill not in ("missing_addend", CHECK)
        assert min(values) > 0
        assert sum(values) <= HIGHEST[grade]
        assert [each.look for each in (*question.terms, question.total)].count("blank") == 1
        assert all(worth(term) == term.value for term in question.terms if term.look != "blank")
        assert is_true(question.text.replace("?", str(solution.answer)))
        assert all(map(is_true, solution.steps)), solution.steps
        assert str(solution.answer) in solution.steps[-1].split()
        drawn = solution.numbers[-1] if solution.picture == "line" else sum(solution.numbers)
        assert drawn == sum(values)
        assert solution.method.key in catalogue("fr", "page_skills")
        assert judge(question, solution.answer) is None


@pytest.mark.parametrize(
    ("skill", "text", "steps"),
    [
        ("place_value", "32 + 25 = ?", ("30 + 20 = 50", "2 + 5 = 7", "50 + 7 = 57")),
        ("facts", "5 + 8 = ?", ("8 + 2 = 10", "10 + 3 = 13")),
        ("facts", "7 + 6 = ?", ("6 + 6 = 12", "12 + 1 = 13")),
        ("doubles", "14 + 14 = ?", ("10 + 10 = 20", "4 + 4 = 8", "20 + 8 = 28")),
        ("make_ten", "7 + 5 + 3 = ?", ("7 + 3 = 10", "10 + 5 = 15")),
        ("add_nine", "45 + 19 = ?", ("45 + 20 = 65", "65 − 1 = 64")),
        ("carry", "27 + 16 = ?", ("27 + 10 = 37", "37 + 3 = 40", "40 + 3 = 43")),
        ("missing_addend", "28 + ? = 33", ("28 + 2 = 30", "30 + 3 = 33", "2 + 3 = 5")),
    ],
)
def test_the_working_is_the_skills_own_method(skill, text, steps):
    assert solve(find_question(skill, "CE1", text)).steps == steps


@pytest.mark.parametrize(
    ("skill", "grade", "text", "answer", "slip"),
    [
        ("missing_addend", "CE1", "8 + ? = 13", 21, "all_added"),
        ("missing_addend", "CE1", "8 + ? = 13", 13, "total_given"),
        ("missing_addend", "CE1", "8 + ? = 13", 6, "near"),
        ("missing_addend", "CE2", "27 + ? = 53", 34, "ten_too_many"),
        ("make_ten", "CE2", "63 + ? = 100", 47, "ten_too_many"),
        ("add_nine", "CE1", "45 + 9 = ?", 55, "one_not_taken"),
        ("add_nine", "CE1", "45 + 9 = ?", 56, "one_not_taken"),
        ("carry", "CE1", "27 + 6 = ?", 23, "carry_forgotten"),
        ("carry", "CE1", "27 + 6 = ?", 213, "carry_written"),
        ("place_value", "CP", "40 + 7 = ?", 407, "written_apart"),
        ("place_value", "CP", "40 + 7 = ?", 11, "tens_as_units"),
        ("place_value", "CP", "40 + 7 = ?", 74, "digits_swapped"),
        ("place_value", "CE1", "? + 7 = 57", 5, "tens_as_units"),
        ("place_value", "CP", "10 + 10 + 4 = ?", 14, "card_left_out"),
        ("add_tens", "CE1", "34 + 20 = ?", 36, "tens_as_units"),
        ("add_tens", "CE1", "34 + 20 = ?", 64, "ten_off"),
        ("facts", "CE1", "8 + 5 = ?", 4, "unknown"),
    ],
)
def test_a_wrong_answer_has_its_slip_named_with_no_figure(skill, grade, text, answer, slip):
    found = judge(find_question(skill, grade, text), answer)
    assert found.code == slip
    for language in LANGUAGES:
        assert not re.search(r"\d", found.phrase.text(language))


def test_a_queen_taken_for_twelve_is_named():
    question = next(
        question
        for question in every_question("place_value", "CE1")
        if [card[0] for term in question.terms for card in map(str, term.cards) if card[0] in "JQK"]
        == ["Q"]
    )
    assert judge(question, question.answer + 2).code == "court_value"


@pytest.mark.parametrize(
    ("addition", "expected"),
    [
        (turn_sum(0, [6]), ""),
        (turn_sum(0, [8, 5]), "facts"),
        (turn_sum(0, [7, 7]), "facts doubles"),
        (turn_sum(40, [7]), "place_value"),
        (turn_sum(40, [7], [10]), "place_value"),
        (turn_sum(40, [9]), "place_value"),
        (turn_sum(24, [10, 10]), "add_tens"),
        (turn_sum(24, [6]), "make_ten"),
        (turn_sum(97, [3]), "make_ten"),
        (turn_sum(24, [6, 9]), "make_ten carry"),
        (turn_sum(24, [10, 9]), "add_nine carry"),
        (turn_sum(27, [4], [2]), "carry"),
        (hand_sum(["KH", "QS", "4D"]), "place_value"),
        (hand_sum(["7D", "8C"], {"7D": 20}), "carry"),
    ],
)
def test_a_turn_or_a_hand_is_sorted_by_what_it_calls_for(addition, expected):
    assert skills.skills_of(addition) == tuple(expected.split())


def test_any_sum_has_a_skill_and_one_that_is_aimed_is_a_missing_addend_too():
    for score, count in product(range(1, 100), (1, 2, 3)):
        for cards in combinations_with_replacement(range(1, 11), count):
            assert skills.skills_of(turn_sum(score, cards))
    assert skills.skills_of(turn_sum(24, [6]), aimed=True) == ("make_ten", "missing_addend")


@pytest.mark.parametrize(("topic", "grade"), list(product(skills.TOPICS, GRADES)))
def test_a_run_does_not_repeat_itself_and_each_question_can_be_made_again(topic, grade):
    run = make_run(topic, grade, 7, skills.CHECK_LENGTH)
    assert len({question.text for question in run[:10]}) == 10
    assert all(first.text != second.text for first, second in pairwise(run))
    assert all(make_question(each.skill, grade, each.seed) == each for each in run)
    assert {each.skill for each in run} == (set(SKILLS) if topic == "mixed" else {topic})
    assert run != make_run(topic, grade, 8, skills.CHECK_LENGTH)


def test_a_seed_asks_the_same_on_every_machine_and_in_every_release():
    runs = [make_run(topic, grade, 1, 12) for topic in skills.TOPICS for grade in GRADES]
    asked = [(each.text, [term.cards for term in each.terms]) for run in runs for each in run]
    assert hashlib.sha256(repr(asked).encode()).hexdigest()[:16] == "74c37733fb71f84a"


@pytest.mark.parametrize(
    ("skill", "grade", "code"),
    [("times", "CP", "no_such_skill"), ("facts", "CM1", "no_such_grade")],
)
def test_an_unknown_skill_or_grade_is_refused(skill, grade, code):
    with pytest.raises(Refusal) as refusal:
        make_run(skill, grade, 1, 1)
    assert refusal.value.code == code


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_has_an_example_of_each_skill_and_six_lessons_on_six_skills(grade):
    assert [skills.example(skill, grade).skill for skill in SKILLS] == list(SKILLS)
    lessons = [each for each in skills.class_lessons().values() if each.grade == grade]
    assert [lesson.number for lesson in lessons] == [1, 2, 3, 4, 5, 6]
    assert len({lesson.skill for lesson in lessons}) == 6
    for lesson in lessons:
        assert tuple(question.text for question in lesson.questions) == lesson.equations
        assert len(set(lesson.equations)) == 8
