"""House rules as data: each game lists its own, and forms, flags and records all read that list."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tablee.core.errors import InvalidSetup
from tablee.core.text import quote

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "off", "non", "faux"), False),
}


@dataclass(frozen=True, slots=True)
class Switch:
    name: str
    default: bool = False
    type: Literal["switch"] = "switch"

    def read(self, value: object, players: int) -> bool:
        if isinstance(value, bool):
            return value
        if isinstance(value, str) and value.strip().lower() in _SWITCH_WORDS:
            return _SWITCH_WORDS[value.strip().lower()]
        raise _bad_choice(self.name, value, ("true", "false"))


@dataclass(frozen=True, slots=True)
class Choice:
    name: str
    default: str
    choices: tuple[str, ...]
    type: Literal["choice"] = "choice"

    def read(self, value: object, players: int) -> str:
        if isinstance(value, str) and value.strip().lower() in self.choices:
            return value.strip().lower()
        raise _bad_choice(self.name, value, self.choices)


@dataclass(frozen=True, slots=True)
class Number:
    name: str
    default: int
    lowest: int
    highest: int
    type: Literal["number"] = "number"

    def read(self, value: object, players: int) -> int:
        return _read_number(self, value)


@dataclass(frozen=True, slots=True)
class NumberPerSeat:
    name: str
    lowest: int
    highest: int
    default: None = None
    type: Literal["number_per_seat"] = "number_per_seat"

    def read(self, value: object, players: int) -> tuple[int, ...] | None:
        if value is None:
            return None
        if isinstance(value, str):
            value = re.findall(r"[^\s,;\[\]]+", value)
        if not isinstance(value, list | tuple) or len(value) != players:
            raise InvalidSetup("common.error.bad_rule.per_seat", rule=self.name, count=players)
        return tuple(_read_number(self, item) for item in value)


HouseRule = Switch | Choice | Number | NumberPerSeat


def read_house_rules(
    known: Sequence[HouseRule], given: Mapping[str, object], players: int
) -> dict[str, Any]:
    """The rules of `given` that differ from the defaults. Values may be typed text: `"24,0"`."""
    by_name = {rule.name: rule for rule in known}
    values = {}
    for name, value in given.items():
        rule = by_name.get(str(name).strip().lower())
        if rule is None:
            raise InvalidSetup("common.error.unknown_rule", rule=quote(name), known=list(by_name))
        values[rule.name] = rule.read(value, players)
    return {
        rule.name: values[rule.name]
        for rule in known
        if values.get(rule.name, rule.default) != rule.default
    }


def whole_number(value: object) -> int | None:
    """`7`, `7.0` and `"7"` are all 7; `true` is not a number."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,80}\s*", value):
        return int(value.strip())
    return None


def _read_number(rule: Number | NumberPerSeat, value: object) -> int:
    number = whole_number(value)
    if number is None or not rule.lowest <= number <= rule.highest:
        raise InvalidSetup(
            "common.error.bad_rule.number",
            rule=rule.name,
            value=quote(value),
            lowest=rule.lowest,
            highest=rule.highest,
        )
    return number


def _bad_choice(name: str, value: object, choices: Sequence[str]) -> InvalidSetup:
    return InvalidSetup(
        "common.error.bad_rule.choice", rule=name, value=quote(value), choices=list(choices)
    )
