"""Reads records as people really save them, and writes them so that a crash loses nothing."""

import codecs
import errno
import json
import os
import re
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablee.core.errors import InvalidRecord
from tablee.core.record import MAX_BYTES, Record, check_size
from tablee.core.text import printable, quote
from tablee.locales import Phrase

_MAX_DEPTH = 50
ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000\ufeff]")
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_COMMENT = r"(?://|#)[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
# What a word processor or a hand edit does to JSON, outside its strings. No pattern goes back
# over what it has read, so that the work stays linear.
_SLIPS = re.compile(
    rf'(?P<string>{_STRING})|[“”„«](?P<curly>[^“”„«»"]*+)[“”»"]|(?P<comment>{_COMMENT})'
    rf"|,(?=(?:\s|{_COMMENT})*+[\]}}])|{ODD_SPACE.pattern}"
)
FENCE = re.compile(r"^[ \t]*+(?:`{3,}+|~{3,}+)[\w \t]*+|(?<!`)`{3,}+(?=\s*+\Z)", re.MULTILINE)
_FILE_TROUBLES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
}


def read_record(path: str | os.PathLike[str]) -> Record:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise file_refusal("unreadable", path, error) from error
    return decode_record(data)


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


def write_atomically(data: bytes, path: str | os.PathLike[str]) -> None:
    """The file holds its old content or its new content, whatever happens meanwhile."""
    target = Path(path).resolve()
    draft = target.parent / f".tablee-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():  # a folder, or a device such as /dev/null
            target.write_bytes(data)
            return
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise file_refusal("unwritable", path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that only reaches the disk's cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def file_refusal(code: str, path: str | os.PathLike[str], error: OSError) -> InvalidRecord:
    """`code` is `unreadable` or `unwritable`."""
    shown = printable(os.fspath(path))
    return InvalidRecord(f"common.error.{code}", path=shown, cause=file_trouble(error))


def file_trouble(error: OSError) -> Phrase:
    trouble = _FILE_TROUBLES.get(error.errno or 0, "other")
    return Phrase(f"common.file.{trouble}", {"detail": error.strerror or type(error).__name__})


def decode_text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # Not final: a file cut in the middle of a letter is cut, not in another encoding.
        return codecs.getincrementaldecoder(encoding)().decode(data, final=False)
    except UnicodeError as error:
        if not encoding.startswith("utf-8"):
            raise InvalidRecord("common.error.not_text") from error
    return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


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


def blanked(text: str) -> str:
    return "\n" * text.count("\n") or " "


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
