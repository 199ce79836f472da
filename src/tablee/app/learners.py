"""Whose results a call is about, and counting a sum among them."""

from contextlib import suppress
from dataclasses import replace

from tablee.app.application import Call
from tablee.app.codes import player_of
from tablee.app.errors import TooMany, Unavailable, Unidentified
from tablee.app.store import players, progress, results
from tablee.app.store.database import Transaction
from tablee.app.store.players import Player
from tablee.app.tables.table import Help, Seat, Table
from tablee.coach.sums import Sum, find_slip
from tablee.core.errors import Refusal
from tablee.core.text import clean_name


def learner_of(call: Call, name: str | None) -> str:
    """A player's or a pupil's token, or else a first name. No name leads to a token's results."""
    if player := player_calling(call):
        return player.id
    if call.holder is not None:
        return call.app.classes.pupil(call.holder).id
    if name is None:
        raise Refusal("app.error.bad_request.missing", field="name")
    return first_name(call, name)


def player_calling(call: Call) -> Player | None:
    return players.find(call.app.database, player_of(call.holder)) if call.holder else None


def require_player(call: Call) -> Player:
    if player := player_calling(call):
        return player
    raise Unidentified("page_players.error.unknown")


def taken_by(seat: Seat, player: Player | None) -> Seat:
    """With the player's results, and their name, face and help as they now are."""
    if player is None:
        return seat
    name = player.name or seat.name
    return replace(seat, name=name, player=player.id, face=player.face, help=player.help)


def first_name(call: Call, typed: str) -> str:
    """As it is stored. A name that is listed is taken as it is: lower case can make it too long."""
    listed = typed.encode(errors="ignore").decode()
    if progress.is_first_name(call.app.database, listed):
        return listed
    return clean_name(typed).casefold()


async def count_sum(
    call: Call, table: Table, seat: int, move: int, addition: Sum, total: int, help: Help
) -> None:
    """A game goes on even when its sums cannot be written down. `help` is what this seat had."""
    sitter, database = table.seats[seat - 1], call.app.database
    learner, which = sitter.learner, f"{table.code} {move} {sorted(addition.values)}"
    with suppress(Unavailable, TooMany, Unidentified):
        if table.origin.lesson is None and not progress.is_counted(database, learner, which):
            slip = find_slip(addition, total)
            is_aimed = move == help.flagged
            # Programs that play under a first name have always had a hinted sum counted as right.
            helped = is_aimed or (move in help.advised and bool(sitter.player or sitter.pupil))
            code = slip.code if slip else None
            changes = progress.admission(database, learner, table.origin.local)
            changes.append(progress.sum_tried(learner, which, addition.kind, code, helped))
            now = call.app.edition.clock.now()
            changes += results.sum_done(
                database, now, learner, addition, not slip, helped, is_aimed
            )
            await database.commit(Transaction(changes))
