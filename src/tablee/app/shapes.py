"""The types that many operations take and give, and the marks that bound or describe a type."""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypedDict

from tablee.app import limits
from tablee.core.record import MAX_MOVES


@dataclass(frozen=True, slots=True)
class Within:
    """Bounds a number, or the length of a text or a list."""

    lowest: int
    highest: int


@dataclass(frozen=True, slots=True)
class OneOf:
    values: Collection[str]


@dataclass(frozen=True, slots=True)
class Example:
    value: object


@dataclass(frozen=True, slots=True)
class Loose:
    """A whole number that may come as `7.0` or `"7"`."""


@dataclass(frozen=True, slots=True)
class OfGame:
    """Stands for each game's own type."""

    part: Literal["view", "move", "event", "draft"]


@dataclass(frozen=True, slots=True)
class Media:
    """What a `File` may be."""

    types: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class File:
    content: bytes
    media_type: str


@dataclass(frozen=True, slots=True)
class LegalMoves:
    """Over a million moves may be allowed: they are listed only as fast as they are read."""

    legal: AsyncIterator[str]


GameName = Annotated[str, Example("centim")]
Name = Annotated[str, Example("Léa")]
MoveText = Annotated[str, Example("pass")]
SeatNumber = Annotated[int, Within(0, 99), Example(1)]
MoveNumber = Annotated[int, Within(1, MAX_MOVES)]
Version = Annotated[int, Within(-1, 2**53)]
Total = Annotated[int, Within(0, 9999)]
DealNumber = Annotated[int, Within(1, limits.MAX_DEAL)]
Rules = dict[str, object]
View = Annotated[Any, OfGame("view")]


class Code(TypedDict):
    code: str


class Invitation(Code):
    token: str


class Versioned(TypedDict):
    version: int
