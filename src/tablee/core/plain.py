"""Views, events and options as data that JSON can carry."""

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
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    plain = {name: to_plain(getattr(value, name)) for name in _field_names(value.__class__)}
    return {"kind": value.kind, **plain} if isinstance(value, Event) else plain


@cache
def _field_names(dataclass: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(dataclass))
