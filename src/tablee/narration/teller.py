"""Builds the phrases of one event."""

from collections.abc import Sequence
from typing import Any

from tablee.core.events import Event
from tablee.core.plain import to_plain
from tablee.locales import Phrase


class Teller:
    """An event's sentence is `<domain>.event.<kind>`; its figures are its fields, and `name`."""

    def __init__(self, domain: str, event: Event, names: Sequence[str]) -> None:
        self._domain = domain
        self._names = names
        self._figures = to_plain(event)
        self._kind = self._figures.pop("kind")
        if "seat" in self._figures:
            self._figures["name"] = self.name(self._figures["seat"])

    def name(self, seat: int) -> str:
        return self._names[seat - 1]

    def tell(self, wording: str = "", **figures: Any) -> list[Phrase]:
        key = f"{self._kind}.{wording}" if wording else self._kind
        return [self.phrase(key, **self._figures | figures)]

    def phrase(self, key: str, /, **figures: Any) -> Phrase:
        return Phrase(f"{self._domain}.event.{key}", figures)
