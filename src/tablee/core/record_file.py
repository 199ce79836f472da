"""A record's file, read as people really save it."""

import json
import os
import re
from contextlib import suppress
from typing import Any

from tablee.core.errors import InvalidRecord
from tablee.core.files import read_bounded, write_atomically
from tablee.core.record import MAX_BYTES, Record, check_size
from tablee.core.saved_text import FENCE, ODD_SPACE, blanked, decode_text
from tablee.core.text import quote

_MAX_DEPTH = 50
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_COMMENT = r"(?://|#)[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
# What a word processor or a hand edit does to JSON, outside its strings. No pattern goes back
# over what it has read, so that the work stays linear.
_SLIPS = re.compile(
    rf'(?P<string>{_STRING})|[“”„«](?P<curly>[^“”„«»"]*+)[“”»"]|(?P<comment>{_COMMENT})'
    rf"|,(?=(?:\s|{_COMMENT})*+[\]}}])|{ODD_SPACE.pattern}"
)


def read_record(path: str | os.PathLike[str]) -> Record:
    return decode_record(read_bounded(path, MAX_BYTES))


def decode_record(data: bytes) -> Record:
    check_size(len(data))
    text = decode_text(data)
    if not text.strip():
        raise InvalidRecord("common.error.empty_file")
    try:
        parsed = _parse_json(text)
    except RecursionError as error:
        raise InvalidRecord("common.error.too_deep") from error
    check_depth(parsed)
    return Record.from_json(parsed)


def write_record(record: Record, path: str | os.PathLike[str]) -> None:
    write_atomically(record.to_bytes(), path)


def _parse_json(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text, strict=False, object_pairs_hook=_unique_keys)
    mended = _SLIPS.sub(_mend, _unfenced(text)).rstrip("\x00\x1a \t\r\n")
    try:
        return json.loads(mended, strict=False, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        if not mended.lstrip().startswith("{"):
            raise InvalidRecord("common.error.not_a_record") from error
        if error.pos >= len(mended) or error.msg.startswith("Unterminated string"):
            raise InvalidRecord("common.error.cut_file") from error
        raise InvalidRecord(
            "common.error.bad_json", line=error.lineno, column=error.colno
        ) from error
    except ValueError as error:  # a number thousands of digits long
        raise InvalidRecord("common.error.not_a_record") from error


def _unfenced(text: str) -> str:
    """The record in a Markdown code block, at its own line numbers."""
    pieces = FENCE.split(text)
    blocks = [place for place in range(1, len(pieces), 2) if "{" in pieces[place]]
    if not blocks:
        return " ".join(pieces)
    if len(blocks) > 1:
        raise InvalidRecord("common.error.several_records")
    return blanked("".join(pieces[: blocks[0]])) + pieces[blocks[0]]


def _mend(slip: re.Match[str]) -> str:
    if slip["comment"]:
        return blanked(slip["comment"])
    if slip["curly"] is not None:
        return f'"{slip["curly"].strip()}"'
    return slip["string"] or " "


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if table.setdefault(key, value) is not value and table[key] != value:
            raise InvalidRecord("common.error.repeated_key", key=quote(key))
    return table


def check_depth(value: object) -> None:
    level = [value]
    for _ in range(_MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise InvalidRecord("common.error.too_deep")
