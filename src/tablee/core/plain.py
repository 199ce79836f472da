"""Views, events and options as data that JSON can carry."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any

from tablee.core.events import Event


def to_plain(value: Any) -> Any:
    if value is None or isinstance(value, int | str | float):
        return value
    if isinstance(value, tuple | list):
        return [item if type(item) in (int, str) else to_plain(item) for item in value]
    return {key: to_plain(item) for key, item in fields_of(value).items()}


def to_json(value: Any) -> str:
    """The text of `to_plain(value)`, several times faster."""
    return _ENCODER.encode(value)


def fields_of(value: Any) -> dict[str, Any]:
    """A dataclass or a mapping, one level deep."""
    if isinstance(value, Mapping):
        return dict(value)
    plain = {name: getattr(value, name) for name in _field_names(value.__class__)}
    return {"kind": value.kind, **plain} if isinstance(value, Event) else plain


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=fields_of
)


@cache
def _field_names(dataclass: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(dataclass))
