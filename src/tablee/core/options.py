"""House rules as data: each game lists its own, and forms, flags and records all read that list."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from tablee.core.errors import InvalidSetup
from tablee.core.text import quote

_OUT_OF_RANGE = "common.error.bad_rule.number"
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
    """With no `default`, the game works the number out unless it is given."""

    name: str
    default: int | None
    lowest: int
    highest: int
    step: int = 1
    type: Literal["number"] = "number"

    def read(self, value: object, players: int) -> int | None:
        if value is None and self.default is None:
            return None
        return _read_number(self, value, self.step)


@dataclass(frozen=True, slots=True)
class NumberPerCard:
    name: str
    default: tuple[int, ...]
    lowest: int
    highest: int
    cards: tuple[str, ...]
    type: Literal["number_per_card"] = "number_per_card"

    def read(self, value: object, players: int) -> tuple[int, ...]:
        items = _items(value)
        if len(items) != len(self.cards):
            raise InvalidSetup(
                "common.error.bad_rule.per_card",
                rule=self.name,
                cards=self.cards,
                lowest=self.lowest,
                highest=self.highest,
            )
        return tuple(_read_number(self, item) for item in items)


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
        items = _items(value)
        if len(items) != players:
            raise InvalidSetup("common.error.bad_rule.per_seat", rule=self.name, count=players)
        return tuple(_read_number(self, item) for item in items)


HouseRule = Switch | Choice | Number | NumberPerSeat | NumberPerCard


@dataclass(frozen=True, slots=True)
class Limit:
    """A number's range at one table. `key` names the refusal, which gives `cause` as the reason."""

    lowest: int
    highest: int
    key: str
    cause: int


# From the size of the table, and the rules that have no limit of their own.
Limits = Callable[[int, Mapping[str, Any]], Mapping[str, Limit]]


def no_limits(players: int, rules: Mapping[str, Any]) -> Mapping[str, Limit]:
    return {}


def read_house_rules(
    known: Sequence[HouseRule], given: Mapping[str, object], players: int, limits: Limits
) -> dict[str, Any]:
    """The rules of `given` that differ from the defaults. Values may be typed text: `"24,0"`."""
    by_name = {rule.name: rule for rule in known}
    written = {}
    for name, value in given.items():
        if (plain := str(name).strip().lower()) not in by_name:
            raise InvalidSetup("common.error.unknown_rule", rule=quote(name), known=list(by_name))
        written[plain] = value
    limited = limits(players, {})
    values = {
        name: by_name[name].read(value, players)
        for name, value in written.items()
        if name not in limited
    }
    for name, limit in limits(players, values).items():
        if name in written:
            values[name] = _read_within(by_name[name], limit, written[name], players)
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


def _items(value: object) -> Sequence[object]:
    if isinstance(value, str):
        return re.findall(r"[^\s,;/\[\]()]+", value)
    return value if isinstance(value, list | tuple) else ()


def _read_within(rule: HouseRule, limit: Limit, value: object, players: int) -> Any:
    assert not isinstance(rule, Switch | Choice), "only a number has a range"
    narrowed = replace(rule, lowest=limit.lowest, highest=limit.highest)
    try:
        return narrowed.read(value, players)
    except InvalidSetup as refusal:
        if narrowed == rule or refusal.key != _OUT_OF_RANGE:
            raise
        raise InvalidSetup(limit.key, cause=limit.cause, **refusal.figures) from None


def _read_number(rule: Number | NumberPerSeat | NumberPerCard, value: object, step: int = 1) -> int:
    number = whole_number(value)
    if number is None or number not in range(rule.lowest, rule.highest + 1, step):
        raise InvalidSetup(
            _OUT_OF_RANGE if step == 1 else "common.error.bad_rule.stepped",
            rule=rule.name,
            value=quote(value),
            lowest=rule.lowest,
            highest=rule.highest,
            step=step,
        )
    return number


def _bad_choice(name: str, value: object, choices: Sequence[str]) -> InvalidSetup:
    return InvalidSetup(
        "common.error.bad_rule.choice", rule=name, value=quote(value), choices=list(choices)
    )
