"""What a searching bot thinks of one move."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Estimate:
    """A higher `value` is better. `error` is the standard error of its gap to the best move."""

    move: str
    value: float
    error: float
