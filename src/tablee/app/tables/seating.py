"""Who sits where: joining, ordering, handing a seat over, and dealing the first cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from tablee.app.codes import holder_of, player_of
from tablee.app.errors import Conflict, Forbidden
from tablee.app.house_rules import per_seat, read_rules
from tablee.app.shapes import Example, Name, OneOf, Within
from tablee.app.tables.table import Access, Help, HelpKind, Origin, Seat, Switches, Table
from tablee.bots import find_level, level_or_random
from tablee.bots.personas import bot_name
from tablee.coach.journey import first_deal
from tablee.core.errors import InvalidSetup
from tablee.core.faces import BACKS, FACES
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch, Match
from tablee.core.seats import with_seat
from tablee.core.shuffles import Shuffler
from tablee.core.text import clean_name

BotLevel = Annotated[str, Example("easy")]
PlayerToken = Annotated[str, Within(24, 128), Example("0f1e2d3c4b5a69788796a5b4c3d2e1f0")]
Face = Annotated[str, OneOf(FACES), Example("lion")]
Back = Annotated[str, OneOf(BACKS)]


@dataclass(frozen=True, slots=True)
class SeatWish:
    """A name for the host's own screen, a bot's level, or neither for an open seat."""

    name: Name | None = None
    bot: BotLevel | None = None
    adds: bool = True
    help: HelpKind | None = None  # it goes over `adds`
    player: PlayerToken | None = None
    face: Face | None = None

    @property
    def player_id(self) -> str | None:
        return player_of(holder_of(self.player)) if self.player else None


def help_of(adds: bool, help: HelpKind | None) -> HelpKind:
    return help or ("find" if adds else "add")


def new_table(
    code: str,
    game: AnyGame,
    rules: Mapping[str, object],
    wishes: Sequence[SeatWish],
    host: str,
    origin: Origin,
    switches: Switches,
) -> Table:
    """The named seats of `wishes` go to the host. Nothing is dealt yet."""
    checked = read_rules(game, rules, len(wishes))
    taken = [wish.name for wish in wishes if wish.name]
    seats = []
    for wish in wishes:
        seats.append(_granted(game, wish, host, taken))
        taken.append(seats[-1].name or "")
    table = Table(code, game, checked, tuple(seats), Access(host, host), origin, switches)
    _require_one_person_if_numbered(table)
    return table


def resumed(
    code: str, match: AnyMatch, seats: Sequence[Seat], holder: str, origin: Origin
) -> Table:
    """A table in the middle of a game, all of whose people are at one screen."""
    access, switches, help = Access(holder, holder, holder), Switches(pauses=True), Help(True)
    origin = replace(origin, resumed=True)
    return Table(
        code, match.game, match.rules, tuple(seats), access, origin, switches, help, match, 1
    )


def first_open(table: Table) -> int:
    if not table.open_seats:
        raise Conflict("app.error.table_full")
    return table.open_seats[0]


def join(table: Table, wish: SeatWish, holder: str) -> Table:
    """Take an open seat: one that was kept for this player or this name, or else the first."""
    name, player = clean_name(wish.name or ""), wish.player_id
    free = {number: table.seats[number - 1] for number in table.open_seats}
    kept = [n for n, seat in free.items() if player and seat.player == player]
    kept += [n for n, seat in free.items() if (seat.name or "").casefold() == name.casefold()]
    number = kept[0] if kept else first_open(table)
    help = wish.help or free[number].help
    seat = replace(free[number], name=name, holder=holder, help=help, player=player, face=wish.face)
    return start_if_full(replace(table, seats=with_seat(table.seats, number, seat)))


def assign(table: Table, number: int, wish: SeatWish) -> Table:
    """Give a seat to a bot, to the host's screen, or to whoever joins next."""
    if table.origin.challenge is not None:  # it is the player's to win, against its own rivals
        raise Forbidden("page_journey.error.in_challenge")
    if number not in range(1, len(table.seats) + 1):
        raise InvalidSetup("common.error.no_such_seat", seat=number, count=len(table.seats))
    old = table.seats[number - 1]
    seat = _granted(table.game, wish, table.access.host, table.names)
    if table.match is not None:
        # In mid-game the seat keeps its name, so that the log still reads true.
        seat = replace(seat, name=old.name, help=wish.help or old.help)
        if seat.holder is None:  # it is kept for its player, who may come back
            seat = replace(seat, player=old.player, face=old.face)
        table = replace(
            table,
            waiting=tuple(other for other in table.waiting if other != number),
            access=table.access if seat.bot else replace(table.access, sole_holder=None),
        )
    table = replace(table, seats=with_seat(table.seats, number, seat))
    _require_one_person_if_numbered(table)
    return start_if_full(table)


def stand_in(game: AnyGame) -> str:
    """The bot that keeps an absent player's seat, or a lone pupil company."""
    return level_or_random(game, "easy")


def without(table: Table, player: str) -> Table:
    """A bot has each seat of theirs for good, and under a name of its own."""
    level, seats = stand_in(table.game), table.seats
    for number, seat in enumerate(table.seats, 1):
        if seat.player == player:
            name = bot_name(level, [other.name or "" for other in seats])
            seats = with_seat(seats, number, Seat(name, level))
    waiting = tuple(number for number in table.waiting if not seats[number - 1].bot)
    return replace(table, seats=seats, waiting=waiting)


def against(table: Table, bot: str) -> Table:
    """Every bot makes way for one of that level."""
    level, seats = find_level(table.game, bot), table.seats
    taken = [seat.name or "" for seat in seats if seat.player or not seat.bot]
    for number, seat in enumerate(table.seats, 1):
        if seat.bot and not seat.player:
            taken.append(bot_name(level, taken))
            seats = with_seat(seats, number, Seat(taken[-1], level))
    return replace(table, seats=seats)


def set_help(table: Table, number: int, help: HelpKind) -> Table:
    seat = replace(table.seats[number - 1], help=help)
    return replace(table, seats=with_seat(table.seats, number, seat))


def reorder(table: Table, order: Sequence[int]) -> Table:
    _require_undealt(table)
    if sorted(order) != list(range(1, len(table.seats) + 1)):
        raise InvalidSetup("app.error.bad_order", count=len(table.seats))
    return _keep(table, order)


def start_if_full(table: Table) -> Table:
    return table if table.match or table.switches.lobby or table.open_seats else start(table)


def start(table: Table, changes: Mapping[str, object] | None = None) -> Table:
    """Deal to the seats that are taken; the open ones go. `changes` suit the rules to them."""
    _require_undealt(table)
    table = _keep(table, [n for n, seat in enumerate(table.seats, 1) if not seat.is_open])
    if changes:
        rules = read_rules(table.game, {**table.rules, **changes}, len(table.seats))
        table = replace(table, rules=rules)
    picked = []
    if table.switches.first_deal and table.origin.deal is None:
        picked.append(first_deal(table.game, table.rules, len(table.seats), table.people))
    shuffler = Shuffler(table.game.read_card, picked, table.origin.seed)
    holders = {seat.holder for seat in table.seats if seat.holder} or {table.access.host}
    return replace(
        table,
        match=Match(table.game, table.names, table.rules, shuffler),
        version=table.version + 1,
        access=replace(table.access, sole_holder=holders.pop() if len(holders) == 1 else None),
    )


def rematch(table: Table, code: str) -> Table:
    """The same people, tokens and rules, with new cards. A seat that a bot kept is open again."""
    seats = tuple(replace(seat, bot=None) if seat.player else seat for seat in table.seats)
    table = replace(table, seats=seats)
    access = replace(table.access, sole_holder=None)
    origin = Origin(local=table.origin.local).named(table.origin.variant)
    switches = replace(table.switches, lobby=bool(table.open_seats), first_deal=False)
    return start_if_full(
        Table(code, table.game, table.rules, table.seats, access, origin, switches)
    )


def reclaim(table: Table, holder: str) -> Table:
    """The owner has lost their token: `holder` takes its place, and hosts. Guests keep theirs."""
    owner, sole_holder = table.access.owner, table.access.sole_holder
    seats = tuple(replace(s, holder=holder) if s.holder == owner else s for s in table.seats)
    access = Access(holder, holder, holder if sole_holder == owner else sole_holder)
    return replace(table, seats=seats, access=access)


def _granted(game: AnyGame, wish: SeatWish, host: str, taken: Sequence[str]) -> Seat:
    name = None if wish.name is None else clean_name(wish.name)
    if wish.bot is not None:
        level = find_level(game, wish.bot)
        return Seat(name or bot_name(level, taken), bot=level)
    help = help_of(wish.adds, wish.help)
    if name is None:
        return Seat(help=help)
    return Seat(name, holder=host, help=help, player=wish.player_id, face=wish.face)


def _keep(table: Table, order: Sequence[int]) -> Table:
    """A rule that has a value for each seat, such as a head start, follows its player."""
    rules = {
        name: tuple(value[n - 1] for n in order) if name in per_seat(table.game) else value
        for name, value in table.rules.items()
    }
    return replace(table, rules=rules, seats=tuple(table.seats[n - 1] for n in order))


def _require_undealt(table: Table) -> None:
    if table.match is not None:
        raise Conflict("app.error.already_started")


def _require_one_person_if_numbered(table: Table) -> None:
    """Anyone can work out a numbered deal's cards."""
    if table.origin.deal is not None and len(table.people) > 1:
        raise InvalidSetup("app.error.numbered_deal_shared")
