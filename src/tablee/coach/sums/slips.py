"""Names the likeliest slip behind a wrong total."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablee.coach.sums.terms import Role, Sum
from tablee.locales import Phrase


@dataclass(frozen=True, slots=True)
class Slip:
    """`phrase` has no figure, so it cannot give the total away."""

    code: str
    phrase: Phrase


def find_slip(addition: Sum, answer: int) -> Slip | None:
    """`None` if `answer` is right."""
    if answer == addition.total:
        return None
    code = next((code for code, totals in _slips(addition) if answer in totals), "unknown")
    return Slip(code, Phrase(f"page_sums.slip.{code}"))


def _slips(addition: Sum) -> Iterator[tuple[str, set[int]]]:
    """Each slip with the totals that it leads to. The most telling come first."""
    total = addition.total

    def misread(role: Role) -> set[int]:
        totals = {total}
        for term in addition.having(role):
            if term.misread is not None:
                totals |= {other + term.misread - term.value for other in totals}
        return totals

    def left_out(role: Role) -> set[int]:
        return {total - sum(term.value for term in addition.having(role))}

    yield "score_left_out", left_out("score")
    yield "tapped_ten", misread("tapped")
    yield "court_value", misread("court")
    yield "box_left_out", left_out("box")
    yield "carry_forgotten", {total - 10 * lost for lost in range(1, addition.carry + 1)}
    yield "added_ten", misread("card")
    yield "tap_left_out", left_out("tapped")
    if 10 < total < 100:
        yield "digits_swapped", {total % 10 * 10 + total // 10}
    if total < 10:
        yield "zero_last", {total * 10}
    yield "near", {total - 1, total + 1}
    cards = [term.value for term in addition.terms if term.role != "score"]
    yield "card_left_out", {total - value for value in cards}
    yield "card_twice", {total + value for value in cards}
