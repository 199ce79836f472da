"""What a list may leave open, and how the teacher is asked to settle it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from tablee.core.errors import Reason, Refusal
from tablee.locales import Language, Phrase

Order = Literal["first_last", "last_first"]

ALL = "*"  # as a class, or as a column


@dataclass(frozen=True, slots=True)
class Wishes:
    classroom: str | None = None
    order: Order | None = None
    column: str | None = None  # of the first names, from 1


class ListChoice(TypedDict):
    value: str
    label: str


class ListQuestion(Reason):
    parameter: str
    choices: list[ListChoice]


class Ambiguous(Refusal):
    """`choices` are the values of `parameter` that would settle it, each with its label."""

    def __init__(
        self,
        key: str,
        parameter: str = "",
        choices: Sequence[tuple[str, str | Phrase]] = (),
        **figures: Any,
    ) -> None:
        super().__init__(key, **figures)
        self.parameter, self.choices = parameter, choices

    def to_json(self, language: Language = "en") -> ListQuestion:
        def label(text: str | Phrase) -> str:
            return text if isinstance(text, str) else text.text(language)

        choices = [ListChoice(value=value, label=label(text)) for value, text in self.choices]
        return {**super().to_json(language), "parameter": self.parameter, "choices": choices}
