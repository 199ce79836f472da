"""What happened during a move, and who may know it."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar


class Event(ABC):
    """`kind` is the class's name in snake case. Seats are numbered from 1."""

    __slots__ = ()
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @abstractmethod
    def visible_to(self, seat: int | None) -> bool:
        """`None` is a spectator."""


class PublicEvent(Event):
    __slots__ = ()

    def visible_to(self, seat: int | None) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class SecretEvent(Event):
    """Known to one seat alone."""

    seat: int

    def visible_to(self, seat: int | None) -> bool:
        return seat == self.seat
