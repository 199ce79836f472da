"""The record: one JSON object, enough to replay a game for ever. See docs/records.md."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tablee.core.errors import InvalidRecord
from tablee.core.options import whole_number
from tablee.core.text import quote

FORMAT = 1
MAX_BYTES = 5_000_000
MAX_MOVES = 100_000

_KEYS = ("format", "game", "players", "rules", "shuffles", "moves")


@dataclass(frozen=True, slots=True)
class Record:
    """A record's outer shape. Its rules, shuffles and moves are judged when it is replayed."""

    game: str
    players: Sequence[str]
    rules: Mapping[str, object]
    shuffles: Sequence[object]
    moves: Sequence[object]
    extras: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: object) -> "Record":
        if not isinstance(data, Mapping):
            raise InvalidRecord("common.error.not_a_record")
        _check_format(data)
        players = _field(data, "players", list | tuple, "list")
        if not all(isinstance(name, str) for name in players):
            raise InvalidRecord("common.error.bad_field.names", key="players")
        moves = _field(data, "moves", list | tuple, "list")
        if len(moves) > MAX_MOVES:
            raise InvalidRecord("common.error.too_many_moves", limit=MAX_MOVES)
        return cls(
            game=_field(data, "game", str, "text"),
            players=players,
            rules={} if data.get("rules") is None else _field(data, "rules", Mapping, "object"),
            shuffles=_field(data, "shuffles", list | tuple, "list"),
            moves=moves,
            extras={key: value for key, value in data.items() if key not in _KEYS},
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "players": list(self.players),
            "rules": dict(self.rules),
            **self.extras,
            "shuffles": list(self.shuffles),
            "moves": list(self.moves),
        }

    def to_bytes(self) -> bytes:
        """UTF-8, one key a line. Refused if it could not be read back."""
        lines = (
            f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False, separators=(',', ':'))}"
            for key, value in self.to_json().items()
        )
        # backslashreplace writes half a surrogate pair as the JSON escape that it came from.
        data = ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")
        check_size(len(data))
        return data


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InvalidRecord("common.error.too_large", megabytes=MAX_BYTES // 1_000_000)


def _check_format(data: Mapping[str, Any]) -> None:
    if "format" not in data:
        raise InvalidRecord("common.error.missing_field", key="format")
    version = whole_number(data["format"])
    if version is None or version < 1:
        raise InvalidRecord("common.error.bad_field.format", value=quote(data["format"]))
    if version > FORMAT:
        raise InvalidRecord("common.error.newer_format", found=quote(version), known=FORMAT)


def _field(data: Mapping[str, Any], key: str, kind: Any, wording: str) -> Any:
    if key not in data:
        raise InvalidRecord("common.error.missing_field", key=key)
    if not isinstance(data[key], kind):
        raise InvalidRecord(f"common.error.bad_field.{wording}", key=key)
    return data[key]
