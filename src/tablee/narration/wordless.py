"""For a game that has no sentences yet: the names in its code stand in for them."""

from collections.abc import Sequence

from tablee.core.events import Event
from tablee.core.plain import to_plain
from tablee.locales import Phrase


def narrate(event: Event, names: Sequence[str]) -> list[Phrase]:
    fields = to_plain(event)
    kind, seat = spelt(fields.pop("kind")), fields.pop("seat", None)
    what = f"{kind} ({spelt(fields)})" if fields else kind
    if seat is None:
        return [Phrase("common.wordless.event", {"what": what})]
    return [Phrase("common.wordless.seat_event", {"name": names[seat - 1], "what": what})]


def spelt(plain: object) -> str:
    """What `to_plain` gives, on one line."""
    if isinstance(plain, dict):
        return ", ".join(f"{spelt(key)} = {spelt(value)}" for key, value in plain.items())
    if isinstance(plain, list):
        return f"[{', '.join(map(spelt, plain))}]"
    return "-" if plain is None else str(plain).replace("_", " ")
