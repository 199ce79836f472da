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
    names = _field_names(value.__class__)
    return dict(value) if names is None else {name: getattr(value, name) for name in names}


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=fields_of
)


@cache
def _field_names(kind: Any) -> tuple[str, ...] | None:
    if issubclass(kind, Mapping):
        return None
    names = tuple(field.name for field in fields(kind))
    return ("kind", *names) if issubclass(kind, Event) else names
