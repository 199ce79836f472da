"""What a move, an undo or a "ready" does to a table."""

from collections.abc import Collection
from dataclasses import replace

from tablee.app.errors import Conflict
from tablee.app.games import at_table
from tablee.app.tables.challenges import is_decided
from tablee.app.tables.table import Table
from tablee.coach import lessons
from tablee.core.errors import IllegalMove
from tablee.core.match import AnyMatch


def require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Conflict("app.error.stale_version")


def play(table: Table, seat: int, move: str) -> Table:
    if is_decided(table):
        raise IllegalMove("page_journey.error.decided")
    match = table.dealt().fork()
    if match.to_move not in (seat, None):
        raise IllegalMove("common.error.not_your_turn")
    match.play(move)
    if table.origin.lesson is not None and match.played(match.move_count)[1] != scripted_move(
        table
    ):
        raise IllegalMove("page_lessons.error.off_script")
    waiting = tuple(other for other in table.waiting if other != seat)
    counting = table.counting
    kinds = {event.kind for event in match.events(since=match.move_count)[0]}
    if table.switches.pauses and not kinds.isdisjoint(at_table(table.game).pausing_events):
        waiting = table.people
        counting = tuple(person for person in waiting if _has_a_sum(match, person))
    return replace(
        table, match=match, version=table.version + 1, waiting=waiting, counting=counting
    )


def _has_a_sum(match: AnyMatch, seat: int) -> bool:
    """Whether the last move leaves `seat` something to add up. One card is no sum."""
    owed = at_table(match.game).owed_sum(match.view(seat), match.events(seat, match.move_count)[0])
    return owed is not None and len(owed.terms) > 1


def still_counting(table: Table) -> tuple[int, ...]:
    """The seats whose totals no screen should show yet."""
    awaited = (seat for seat in table.counting if seat in table.waiting)
    return tuple(seat for seat in awaited if table.seats[seat - 1].adds)


def counted(table: Table, seats: Collection[int]) -> Table:
    counting = tuple(seat for seat in table.counting if seat not in seats)
    return table if counting == table.counting else replace(table, counting=counting)


def forced_move(table: Table, holder: str | None) -> str | None:
    """The move that a page may play for the seat of `holder` that is to move."""
    match = table.match
    if match is None or match.to_move not in table.seats_of(holder):
        return None
    return at_table(table.game).forced_move(match.view(match.to_move))


def scripted_move(table: Table) -> str | None:
    """In a lesson, the only move that may be played now."""
    if table.origin.lesson is None:
        return None
    scenes = lessons.scenes(table.game)
    if table.origin.lesson > len(scenes):  # stored when the lesson had more scenes
        return None
    return scenes[table.origin.lesson - 1].next_move(table.dealt())


def ready(table: Table, seats: Collection[int]) -> Table:
    waiting = tuple(seat for seat in table.waiting if seat not in seats)
    return table if waiting == table.waiting else replace(table, waiting=waiting)


def bot_to_move(table: Table) -> str | None:
    """The level of the bot that should move now, if one should."""
    match = table.match
    if match is None or match.to_move is None or match.is_over or table.waiting:
        return None
    if is_decided(table) or (table.origin.lesson is not None and scripted_move(table) is None):
        return None
    return table.seats[match.to_move - 1].bot


def undo_point(table: Table, holder: str | None) -> int | None:
    """How many moves would be left if `holder` took one back; `None` if they may not.

    Alone with bots, you go back to your last decision. With other people, only the very last move
    can go, and only if it drew and showed no card.
    """
    match, mine = table.match, table.seats_of(holder)
    if match is None or match.is_over or not mine or not match.move_count:
        return None
    game = at_table(table.game)
    # Handing a rival's seat to a bot for a moment does not make you alone.
    if len(table.people) == 1 and holder == table.access.sole_holder:
        for number in range(match.move_count, 0, -1):
            seat, move = match.played(number)
            if seat in mine and game.is_decision(table.rules, move):
                return number - 1
        return None
    seat, move = match.played(match.move_count)
    if seat not in mine or not game.is_decision(table.rules, move):
        return None
    events = match.events(since=match.move_count)[0]
    return match.move_count - 1 if all(e.kind in game.blind_events for e in events) else None


def undo(table: Table, earlier: AnyMatch) -> Table:
    reached = range(earlier.move_count + 2)
    advised = tuple(move for move in table.help.advised if move in reached)
    flagged = table.help.flagged if table.help.flagged in reached else None
    help = replace(table.help, assisted=True, advised=advised, flagged=flagged)
    return replace(table, match=earlier, version=table.version + 1, waiting=(), help=help)
