"""The sockets at one table. Each has its own queue, so a slow one holds nobody up."""

import asyncio
import json
from typing import Any

from tablee.server import limits, snapshots
from tablee.server.errors import TooMany
from tablee.server.table import Table

# WebSocket close codes: 4000 plus the HTTP status with the same meaning.
REVOKED = 4401
GONE = 4404
TOO_SLOW = 4408


def to_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Listener:
    """One socket. Its queue holds texts to send, and lastly the code to close with."""

    def __init__(self, holder: str | None) -> None:
        self.holder = holder
        self.queue: asyncio.Queue[str | int] = asyncio.Queue()
        self.closed = False

    def send(self, text: str) -> None:
        if self.queue.qsize() >= limits.SOCKET_BACKLOG:
            self.close(TOO_SLOW)
        elif not self.closed:
            self.queue.put_nowait(text)

    def close(self, code: int) -> None:
        self.closed = True
        while not self.queue.empty():
            self.queue.get_nowait()
        self.queue.put_nowait(code)


class Audience:
    def __init__(self) -> None:
        self.listeners: set[Listener] = set()

    @property
    def present(self) -> set[str | None]:
        return {listener.holder for listener in self.listeners if not listener.closed}

    def admit(self, listener: Listener, table: Table) -> None:
        # Those who have a seat always get in, however many are watching.
        watchers = sum(other.holder is None for other in self.listeners)
        alike = sum(other.holder == listener.holder for other in self.listeners)
        if (alike if listener.holder else watchers) >= limits.SOCKETS_PER_TABLE:
            raise TooMany("server.error.too_many.sockets")
        arrives = listener.holder is not None and listener.holder not in self.present
        self.listeners.add(listener)
        self.show(table, only=None if arrives else listener)

    def dismiss(self, listener: Listener, table: Table) -> None:
        self.listeners.discard(listener)
        if listener.holder is not None and listener.holder not in self.present:
            self.show(table)

    def show(self, table: Table, moved: bool = False, only: Listener | None = None) -> None:
        """Send the whole table to each listener, with the last move's events if it has `moved`."""
        if not self.listeners:
            return
        for listener in self.listeners:
            if listener.holder is not None and not table.knows(listener.holder):
                listener.close(REVOKED)
        count = table.match.move_count if table.match else 0
        public = {
            "type": "state",
            "version": table.version,
            "table": snapshots.describe_table(table, self.present),
            "entry": snapshots.log_entries(table, count, count + 1)[0] if moved else None,
        }
        opening = to_text(public)[:-1]  # written once, for all
        texts: dict[str | None, str] = {}
        for listener in [only] if only else self.listeners:
            if listener.holder not in texts:
                texts[listener.holder] = f"{opening},{to_text(_own(table, listener.holder))[1:]}"
            listener.send(texts[listener.holder])

    def tell(self, message: dict[str, Any]) -> None:
        text = to_text(message)
        for listener in self.listeners:
            listener.send(text)

    def close(self, code: int) -> None:
        for listener in self.listeners:
            listener.close(code)


def _own(table: Table, holder: str | None) -> dict[str, Any]:
    seats: list[int | None] = [*table.seats_of(holder)] or [None]
    return {
        "you": snapshots.describe_holder(table, holder),
        "views": [snapshots.seat_view(table.match, seat) for seat in seats],
    }
