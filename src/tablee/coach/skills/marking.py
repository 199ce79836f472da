"""Marks the answer to a question, and names the likeliest slip behind a wrong one."""

from collections.abc import Iterator

from tablee.coach.skills.questions import Question
from tablee.coach.sums import Slip
from tablee.games.nain_jaune.cards import RANKS, rank_of
from tablee.locales import Phrase

Slips = Iterator[tuple[str, set[int]]]


def judge(question: Question, answer: int) -> Slip | None:
    """`None` if `answer` is right. No slip's sentence has a figure."""
    if answer == question.answer:
        return None
    slips = _slips_in_a_gap(question) if question.aimed else _slips_in_a_total(question)
    code = next((code for code, answers in slips if answer in answers), "unknown")
    return Slip(code, Phrase(f"page_skills.slip.{code}"))


def _slips_in_a_gap(question: Question) -> Slips:
    known, gap = sum(question.known), question.answer
    total = known + gap
    yield "all_added", {total + known}
    yield "total_given", {total}
    if gap % 10 == 0:
        yield "tens_as_units", {gap // 10}
    if known > 10 and known % 10 + gap % 10 >= 10:
        # 27 + ? = 43: from two tens to four, then from 7 to 13, or from 3 to 7.
        yield "ten_too_many", {gap + 10, (total // 10 - known // 10) * 10 + known % 10 - total % 10}
    yield "near", {gap - 1, gap + 1}


def _slips_in_a_total(question: Question) -> Slips:
    values, total = question.known, question.answer
    tens, units = sum(value // 10 for value in values), sum(value % 10 for value in values)
    if question.skill == "add_nine":
        yield "one_not_taken", {total + 1, total + 2}
    yield "court_value", {sum(_by_rank(question))}
    if units >= 10 and tens:
        yield "carry_forgotten", {total - 10}
        yield "carry_written", {int(f"{tens}{units}")}
    elif tens:
        yield "written_apart", {int(f"{tens}0{units}")}
    yield "tens_as_units", {total - value + value // 10 for value in values if value % 10 == 0}
    if total >= 10:
        yield "tens_as_units", {tens + units}
    if 10 < total < 100:
        yield "digits_swapped", {total % 10 * 10 + total // 10}
    yield "near", {total - 1, total + 1}
    if len(values) > 2:
        yield "card_left_out", {total - value for value in values}
    yield "ten_off", {total - 10, total + 10}


def _by_rank(question: Question) -> Iterator[int]:
    """Each card as a child reads it who takes the jack for 11."""
    for term in question.terms:
        is_suited = term.look == "suited"
        yield RANKS.index(rank_of(str(term.cards[0]))) + 1 if is_suited else term.value or 0
