"""Refusals. Each has a stable code and the figures that explain it; the words are in `locales`."""

from collections.abc import Mapping
from typing import Any, TypedDict

from tablee.locales import Language, has_catalogue, say


class Reason(TypedDict):
    """A refusal as JSON."""

    move: int | None
    code: str
    clause: str | None
    message: str


class Refusal(Exception):
    """Tablée declines something, and nothing has changed.

    `key` names the sentence: `centim.error.cannot_lay.no_tens`. The part that follows `error` is
    the code; anything after it only picks a wording.
    """

    def __init__(self, key: str, /, clause: str | None = None, **figures: Any) -> None:
        super().__init__(key)
        self.key = key
        self.clause = clause
        self.figures: Mapping[str, Any] = figures
        self.move: int | None = None  # the move's number, when a record is being replayed

    @property
    def code(self) -> str:
        return self.key.partition(".error.")[2].partition(".")[0]

    def message(self, language: Language = "en") -> str:
        if not has_catalogue(self.key.partition(".")[0]):
            return say(language, "common.wordless.refusal", code=self.code.replace("_", " "))
        return say(language, self.key, **self.figures)

    def to_json(self, language: Language = "en") -> Reason:
        return {
            "move": self.move,
            "code": self.code,
            "clause": self.clause,
            "message": self.message(language),
        }

    def __str__(self) -> str:
        return self.message()


class MalformedMove(Refusal):
    """The text is not a move at all."""


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow here."""


class InvalidSetup(Refusal):
    """An unknown game or bot, a wrong number of players, a bad name or house rule."""


class InvalidRecord(Refusal):
    """A record that cannot be read, written or dealt from."""
