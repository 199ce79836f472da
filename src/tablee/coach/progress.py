"""What a player's results say: where they stand with each kind of sum."""

from dataclasses import dataclass

RECENT = 3  # sums of one kind
_MISSES_WHEN_STUCK = 2


@dataclass(frozen=True, slots=True)
class Tally:
    """One kind of sum. Only the first try at each sum counts; `slip` is the latest one."""

    kind: str
    tried: int = 0
    right: int = 0
    stuck: bool = False
    slip: str | None = None
    helped: int = 0  # right with flags or a hint, and so not among `right`


def is_stuck(recent: list[bool]) -> bool:
    """One slip is nothing; two of the last three are worth a teacher's visit."""
    return recent[-RECENT:].count(False) >= _MISSES_WHEN_STUCK
