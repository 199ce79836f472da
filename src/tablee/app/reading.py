"""Checks what comes from outside against the types that an operation declares.

Pydantic would do it, but its core is compiled code that a browser's Python lacks.
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from datetime import UTC, date, datetime
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tablee.app.shapes import Loose, OneOf, Within
from tablee.core.errors import Refusal
from tablee.core.options import whole_number
from tablee.core.text import quote

REQUIRED = inspect.Parameter.empty


@dataclass(frozen=True, slots=True)
class Input:
    name: str
    type: Any
    default: object = REQUIRED


@cache
def inputs_of(function: Callable[..., object]) -> tuple[Input, ...]:
    """The parameters of a function, or the fields of a dataclass."""
    types = get_type_hints(function, include_extras=True)
    parameters = inspect.signature(function).parameters.values()
    return tuple(Input(each.name, types[each.name], each.default) for each in parameters)


def read_inputs(
    inputs: Sequence[Input], given: Mapping[str, object], is_text: bool = False, within: str = ""
) -> dict[str, Any]:
    """Unknown keys are ignored. With `is_text`, as in an address, values are read from text."""
    values = {}
    for each in inputs:
        field = f"{within}.{each.name}" if within else each.name
        if each.name in given:
            values[each.name] = _read(each.type, given[each.name], is_text, field)
        elif each.default is REQUIRED:
            raise Refusal("app.error.bad_request.missing", field=quote(field))
    return values


def _read(kind: Any, value: Any, is_text: bool, field: str) -> Any:
    if kind is type(value):
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        found = _read(parts[0], value, is_text or Loose() in parts, field)
        if all(_meets(mark, found) for mark in parts[1:]):
            return found
    elif origin in (Union, UnionType):
        return _read(_likeliest(parts, value), value, is_text, field)
    elif origin is list and isinstance(value, list):
        return [_read(parts[0], item, is_text, f"{field}.{n}") for n, item in enumerate(value)]
    elif origin is dict and isinstance(value, dict):
        return {
            _read(parts[0], key, is_text, field): _read(parts[1], item, is_text, f"{field}.{key}")
            for key, item in value.items()
        }
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        return kind(**read_inputs(inputs_of(kind), value, is_text, field))
    else:
        value = _from_text(kind, value) if is_text else value
        if kind in (object, type(value)) or (origin is Literal and value in parts):
            return value
    raise Refusal("app.error.bad_request.value", field=quote(field))


def _likeliest(kinds: Sequence[Any], value: object) -> Any:
    """The one of its very type, or the dataclass of its `kind`; or else the first, to refuse it."""
    for kind in kinds:
        if kind is type(value):
            return kind
        tag = is_dataclass(kind) and get_type_hints(kind).get("kind")
        if tag and isinstance(value, dict) and value.get("kind") in get_args(tag):
            return kind
    return next(kind for kind in kinds if kind is not NoneType)


def _from_text(kind: Any, value: object) -> object:
    if kind is int:
        return whole_number(re.sub(r"^\+|\.0+$", "", value) if isinstance(value, str) else value)
    if kind is bool and value in ("true", "false"):
        return value == "true"
    if kind is date and isinstance(value, str):
        with suppress(ValueError):
            return datetime.fromisoformat(value.upper()).date()
        with suppress(ValueError, OverflowError, OSError):
            moment = float(value)  # since 1970, in seconds or milliseconds
            return datetime.fromtimestamp(moment / (1000 if moment > 2e10 else 1), UTC).date()
    return value


def _meets(mark: object, value: Any) -> bool:
    if isinstance(mark, Within):
        return bool(
            mark.lowest <= (value if isinstance(value, int) else len(value)) <= mark.highest
        )
    return not isinstance(mark, OneOf) or value in mark.values
