"""A sum as a player meets it: numbers, and the cards that they are read from."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["score", "card", "tapped", "court", "box"]

# Stored with a player's progress: add to these, and never rename one.
SUM_KINDS = ("under_20", "no_carry", "carry", "taps", "courts")


@dataclass(frozen=True, slots=True)
class Term:
    """`misread` is what the card is often taken for, when that is not its value."""

    value: int
    role: Role = "card"
    card: int | str | None = None
    misread: int | None = None


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple[Term, ...]

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(term.value for term in self.terms)

    @property
    def total(self) -> int:
        return sum(self.values)

    @property
    def carry(self) -> int:
        """The tens that the units make between them."""
        return sum(value % 10 for value in self.values) // 10

    @property
    def kind(self) -> str:
        """One of `SUM_KINDS`: the hardest thing about this sum."""
        if self.having("tapped"):
            return "taps"
        if self.having("court"):
            return "courts"
        if self.total < 20:
            return "under_20"
        return "carry" if self.carry else "no_carry"

    def having(self, role: Role) -> tuple[Term, ...]:
        return tuple(term for term in self.terms if term.role == role)
