"""How a journey's challenge stands at its table. It is read from the game, never from the page."""

from typing import TypedDict

from tablee.app.tables.table import Table
from tablee.coach import journey, lessons


class Attempt(TypedDict):
    outcome: journey.Outcome
    turns_left: int | None
    is_duel: bool


def attempt_at(table: Table) -> Attempt | None:
    if table.origin.challenge is None or table.match is None:
        return None
    step = journey.find_step(table.game, table.origin.challenge)
    if step is None or step.challenge is None:
        return None
    outcome, turns_left = step.challenge.standing(table.match)
    return {"outcome": outcome, "turns_left": turns_left, "is_duel": step.kind == "duel"}


def is_decided(table: Table) -> bool:
    """A challenge may be won or missed before its game ends. Nobody plays on."""
    attempt = attempt_at(table)
    return attempt is not None and attempt["outcome"] is not None and not table.is_over


def step_passed(table: Table) -> str | None:
    """The step of the journey that this table's one person has just passed, if any."""
    if attempt := attempt_at(table):
        return table.origin.challenge if attempt["outcome"] == "won" else None
    number, scenes = table.origin.lesson, lessons.scenes(table.game)
    if number is None or number > len(scenes) or not lessons.teaches_no_more(table.game, number):
        return None
    return "lesson" if table.move_count == len(scenes[number - 1].cues) else None
