"""The screens that hear of one table."""

from tablee.app import limits
from tablee.app.edition import Subscriber
from tablee.app.errors import TooMany, Unidentified
from tablee.app.tables import snapshots
from tablee.app.tables.table import Table
from tablee.core.plain import to_json


class Subscribers:
    def __init__(self) -> None:
        self._holders: dict[Subscriber, str | None] = {}

    def __bool__(self) -> bool:
        return bool(self._holders)

    @property
    def present(self) -> set[str | None]:
        return {holder for subscriber, holder in self._holders.items() if subscriber.is_open}

    def admit(self, subscriber: Subscriber, holder: str | None, table: Table) -> None:
        # Counted by token, so that those who have a seat get in however many are watching.
        if list(self._holders.values()).count(holder) >= limits.SUBSCRIBERS_PER_TABLE:
            raise TooMany("app.error.too_many.sockets")
        arrives = holder is not None and holder not in self.present
        self._holders[subscriber] = holder
        self.show(table, only=None if arrives else subscriber)

    def dismiss(self, subscriber: Subscriber, table: Table) -> None:
        holder = self._holders.pop(subscriber)
        if holder is not None and holder not in self.present:
            self.show(table)

    def show(
        self,
        table: Table,
        moved: bool = False,
        by_stand_in: bool = False,
        only: Subscriber | None = None,
    ) -> None:
        """Send the whole table to each, with the last move's events if it has `moved`."""
        if not self._holders:
            return
        for subscriber, holder in self._holders.items():
            if holder is not None and not table.knows(holder):
                subscriber.close(Unidentified.status)
        # What is public is written once, for all.
        public = to_json(snapshots.public_state(table, self.present, moved, by_stand_in))[:-1]
        texts: dict[str | None, str] = {}
        for subscriber in [only] if only else self._holders:
            if subscriber.is_open:
                if (holder := self._holders[subscriber]) not in texts:
                    texts[holder] = f"{public},{to_json(snapshots.own_state(table, holder))[1:]}"
                subscriber.send(texts[holder])

    def tell(self, message: snapshots.Message) -> None:
        text = to_json(message)
        for subscriber in self._holders:
            if subscriber.is_open:
                subscriber.send(text)

    def close(self, status: int) -> None:
        for subscriber in self._holders:
            subscriber.close(status)
