"""Turns a key and its figures into a whole sentence.

A template names its figures, each with an optional style: `{name} lays {card:card}.`

| Style   | Figure            | French      | English     |
| ------- | ----------------- | ----------- | ----------- |
| `list`  | `[1, 2, 3]`       | 1, 2 et 3   | 1, 2 and 3  |
| `or`    | `[1, 2]`          | 1 ou 2      | 1 or 2      |
| `sum`   | `[24, 6]`         | 24 + 6      | 24 + 6      |
| `card`  | `"QS"`            | D♠          | Q♠          |
| `cards` | `["AS", "KH"]`    | 1♠ R♥       | A♠ K♥       |
| `rank`  | `"Q"`             | dame        | queen       |

Any other style is Python's own (`{score:02}`), with a decimal comma in French.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from tablee.locales.catalogue import Language, catalogue, plural_form

_SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


@dataclass(frozen=True, slots=True)
class Phrase:
    """A sentence that has no language yet."""

    key: str
    figures: Mapping[str, Any] = field(default_factory=dict)

    def text(self, language: Language) -> str:
        return say(language, self.key, **self.figures)


def say(language: Language, key: str, /, **figures: Any) -> str:
    entry = catalogue(language, key.partition(".")[0])[key]
    template = entry if isinstance(entry, str) else entry[plural_form(language, figures["count"])]
    return _Styles(language).vformat(template, (), figures)


class _Styles(Formatter):
    def __init__(self, language: Language) -> None:
        self.language: Language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "list" | "or":
                return self._enumerate([self.format_field(item, "") for item in value], format_spec)
            case "sum":
                return " + ".join(map(str, value))
            case "card":
                return say(self.language, f"common.index.{value[:-1]}") + _SUIT_SYMBOLS[value[-1]]
            case "cards":
                return " ".join(self.format_field(card, "card") for card in value)
            case "rank":
                return say(self.language, f"common.rank.{value}")
        if isinstance(value, Phrase):
            return value.text(self.language)
        text = format(value, format_spec)
        if isinstance(value, float) and self.language == "fr":
            return text.replace(".", ",").replace("%", "\u00a0%")
        return text

    def _enumerate(self, items: list[str], style: str) -> str:
        if len(items) < 2:
            return "".join(items)
        return say(self.language, f"common.{style}", first=", ".join(items[:-1]), last=items[-1])
