"""Reads a variant's file as people really save or type it."""

import json
import os
import re
import tomllib
from contextlib import suppress
from typing import Any

from tablee.core.errors import InvalidRecord, InvalidSetup
from tablee.core.files import read_bounded
from tablee.core.saved_text import FENCE, ODD_SPACE, blanked, decode_text
from tablee.core.text import quote
from tablee.games.variants import FORMAT, Variant, check_format

MAX_BYTES = 20_000
_MAX_DOTS = 100  # in a line: tomllib takes the square of a dotted key's length
_KEYS = ("format", "name", "game", "rules")
_SETTING = re.compile(r"\s*+(?P<key>[\w-]++)\s*+[=:]\s*+(?P<value>.+)")
_QUOTED = re.compile(r"""["“”„«](.*)["“”»]\s*+(?:#.*)?|['‘’](.*)['‘’]\s*+(?:#.*)?""")


def read_variant(path: str | os.PathLike[str]) -> Variant:
    return decode_variant(read_bounded(path, MAX_BYTES))


def decode_variant(data: bytes) -> Variant:
    given = _lowered(_parse(_text(data)))
    check_format(given.get("format", FORMAT))  # first: a newer format may have other keys
    for key in given:
        if key not in _KEYS:
            raise InvalidSetup("variant.error.unknown_key", key=quote(key), known=_KEYS)
    if "game" not in given:
        raise InvalidSetup("variant.error.bad_variant.no_game")
    name, game, rules = given.get("name", ""), given["game"], given.get("rules", {})
    for key, value in (("name", name), ("game", game)):
        if not isinstance(value, str):
            raise InvalidSetup("variant.error.bad_variant.text", key=key)
    if not isinstance(rules, dict):
        raise InvalidSetup("variant.error.bad_variant.rules")
    return Variant.read(name, game, _lowered(rules))


def _text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InvalidSetup("variant.error.too_large", kilobytes=MAX_BYTES // 1000)
    try:
        text = decode_text(data).rstrip("\x00\x1a")
    except InvalidRecord as error:
        raise InvalidSetup("variant.error.not_a_variant.binary") from error
    if not text.strip():
        raise InvalidSetup("common.error.empty_file")
    if "\x00" in text or text.startswith(("{\\rtf", "%PDF", "PK\x03")):
        raise InvalidSetup("variant.error.not_a_variant.binary")
    if text.lstrip().startswith("{"):
        raise InvalidSetup("variant.error.not_a_variant.json")
    return re.sub(r"\r\n?", "\n", text)


def _parse(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MAX_DOTS:
            raise _mistake(text, number)
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    lines = ODD_SPACE.sub(" ", _unfenced(text)).split("\n")
    try:
        return tomllib.loads("\n".join(map(_mended, lines)))
    except (ValueError, RecursionError) as error:
        place = re.search(r"\(at line (\d+),", str(error))
        number = int(place[1]) if place else text.rstrip().count("\n") + 1
        if str(error).startswith(("Cannot overwrite", "Cannot declare")):
            key = re.split("[=:]", lines[number - 1])[0]
            raise InvalidSetup("variant.error.repeated_key", key=quote(key)) from error
        raise _mistake(text, number) from error


def _mistake(text: str, line: int) -> InvalidSetup:
    shown = quote(text.split("\n")[line - 1])
    return InvalidSetup("variant.error.bad_variant.line", line=line, text=shown)


def _unfenced(text: str) -> str:
    """The variant in a Markdown code block, at its own line numbers."""
    before, *blocks = FENCE.split(text)
    if len(blocks) > 2:
        raise InvalidSetup("variant.error.bad_variant.several")
    return blanked(before) + blocks[0] if blocks and blocks[0].strip() else before


def _mended(line: str) -> str:
    """A value in curly quotes or in none becomes text, which every house rule can read."""
    setting = _SETTING.fullmatch(line.rstrip())
    if setting is None:
        return line
    key, value = setting["key"], setting["value"]
    plain = f'"{key}" = {value}'
    if value[0] in "[{":
        return plain
    with suppress(ValueError):
        tomllib.loads(plain)
        return plain
    if quoted := _QUOTED.fullmatch(value):
        value = quoted[1] or quoted[2] or ""
    elif value[0] in "\"“„«'‘":  # never closed: the file may have been cut
        return line
    else:
        value = value.partition(" #")[0]
    return f'"{key}" = {json.dumps(value.strip(), ensure_ascii=False)}'


def _lowered(table: dict[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if lowered.setdefault(key.strip().lower(), value) != value:
            raise InvalidSetup("variant.error.repeated_key", key=quote(key))
    return lowered
