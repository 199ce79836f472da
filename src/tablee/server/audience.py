"""The sockets at one table. Each has its own queue, so a slow one holds nobody up."""

import asyncio
from typing import Any

from pydantic_core import to_json

from tablee.core.plain import to_plain
from tablee.server import limits, snapshots
from tablee.server.errors import TooMany
from tablee.server.table import Table

# WebSocket close codes: 4000 plus the HTTP status with the same meaning.
REVOKED = 4401
GONE = 4404
TOO_SLOW = 4408


def to_text(value: Any) -> str:
    """Views go in as they are: this writes a dataclass several times faster than `to_plain`."""
    return to_json(value, fallback=to_plain).decode()


class Listener:
    """One socket: the texts that it has yet to send, and the code to close it with."""

    def __init__(self, holder: str | None) -> None:
        self.holder = holder
        self.queue: asyncio.Queue[str] = asyncio.Queue()
        self.close_code: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    @property
    def closed(self) -> bool:
        return self.close_code.done()

    def send(self, text: str) -> None:
        if self.queue.qsize() >= limits.SOCKET_BACKLOG:
            self.close(TOO_SLOW)
        elif not self.closed:
            self.queue.put_nowait(text)

    def close(self, code: int) -> None:
        if not self.closed:
            self.close_code.set_result(code)
        while not self.queue.empty():
            self.queue.get_nowait()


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

    def show(
        self,
        table: Table,
        moved: bool = False,
        only: Listener | None = None,
        stand_in: bool = False,
    ) -> None:
        """Send the whole table to each listener, with the last move's events if it has `moved`."""
        if not self.listeners:
            return
        members = {None, table.host, table.owner, *(seat.holder for seat in table.seats)}
        for listener in self.listeners:
            if listener.holder not in members:
                listener.close(REVOKED)
        count = table.match.move_count if table.match else 0
        entry = snapshots.log_entries(table, count, count + 1)[0] if moved else None
        public = {
            "type": "state",
            "version": table.version,
            "table": snapshots.describe_table(table, self.present),
            "entry": {**entry, "stand_in": True} if entry and stand_in else entry,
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
        "views": [
            table.match.view(seat) if table.match else snapshots.seat_view(None, seat)
            for seat in seats
        ],
    }
