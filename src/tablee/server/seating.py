"""Who sits where: joining, ordering, handing a seat over, and dealing the first cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tablee.bots import find_level
from tablee.bots.personas import bot_name
from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.match import Match
from tablee.core.seats import with_seat
from tablee.core.shuffles import Shuffler, secret_seed
from tablee.core.text import clean_name
from tablee.server.errors import Conflict
from tablee.server.table import Seat, Table


def new_table(
    code: str, game: AnyGame, rules: Mapping[str, object], wishes: Sequence[Seat], host: str
) -> Table:
    """The named seats of `wishes` go to the host. Nothing is dealt yet."""
    checked = game.read_rules(rules, len(wishes))
    taken = [wish.name for wish in wishes if wish.name]
    seats = []
    for wish in wishes:
        seats.append(_granted(game, wish, host, taken))
        taken.append(seats[-1].name or "")
    return Table(code, game.name, checked, tuple(seats), host, host, secret_seed())


def numbered(table: Table, deal: int) -> Table:
    """Anyone can work out a numbered deal's cards, so it is for one person."""
    if len(table.people) > 1:
        raise InvalidSetup("server.error.numbered_deal_shared")
    return replace(table, deal=deal, seed=deal)


def join(table: Table, name: str, holder: str) -> Table:
    """Take an open seat: one that was kept under this name if there is one, or else the first."""
    name = clean_name(name)
    free = [number for number, seat in enumerate(table.seats, 1) if seat.is_open]
    if not free:
        raise Conflict("server.error.table_full")
    number = max(free, key=lambda n: (table.seats[n - 1].name or "").casefold() == name.casefold())
    seat = replace(table.seats[number - 1], name=name, holder=holder)
    return start_if_full(replace(table, seats=with_seat(table.seats, number, seat)))


def assign(table: Table, number: int, wish: Seat) -> Table:
    """Give a seat to a bot, to the host's screen, or to whoever joins next."""
    if number not in range(1, len(table.seats) + 1):
        raise InvalidSetup("common.error.no_such_seat", seat=number, count=len(table.seats))
    old = table.seats[number - 1]
    seat = _granted(table.game, wish, table.host, table.names)
    if table.match is None:
        table = replace(table, seats=with_seat(table.seats, number, seat))
    else:
        # In mid-game the seat keeps its name, so that the log still reads true.
        seat = replace(seat, name=old.name, adds=old.adds)
        table = replace(
            table,
            seats=with_seat(table.seats, number, seat),
            waiting=tuple(other for other in table.waiting if other != number),
            sole_holder=table.sole_holder if seat.bot else None,
        )
    if table.deal is not None and len(table.people) > 1:
        raise InvalidSetup("server.error.numbered_deal_shared")
    return start_if_full(table)


def set_adding(table: Table, number: int, adds: bool) -> Table:
    seat = replace(table.seats[number - 1], adds=adds)
    return replace(table, seats=with_seat(table.seats, number, seat))


def reorder(table: Table, order: Sequence[int]) -> Table:
    _require_undealt(table)
    if sorted(order) != list(range(1, len(table.seats) + 1)):
        raise InvalidSetup("server.error.bad_order", count=len(table.seats))
    return _keep(table, order)


def start_if_full(table: Table) -> Table:
    waits = table.match or table.lobby or any(seat.is_open for seat in table.seats)
    return table if waits else start(table)


def start(table: Table) -> Table:
    """Deal to the seats that are taken; the open ones go."""
    _require_undealt(table)
    table = _keep(table, [n for n, seat in enumerate(table.seats, 1) if not seat.is_open])
    shuffler = Shuffler(table.game.read_card, (), table.seed)
    holders = {seat.holder for seat in table.seats if seat.holder} or {table.host}
    return replace(
        table,
        match=Match(table.game, table.names, table.rules, shuffler),
        version=table.version + 1,
        sole_holder=holders.pop() if len(holders) == 1 else None,
    )


def rematch(table: Table, code: str) -> Table:
    """The same people, tokens and rules, with new cards."""
    again = Table(
        code, table.game_name, table.rules, table.seats, table.owner, table.host, secret_seed()
    )
    again = replace(again, hints=table.hints)
    lobby = any(seat.is_open for seat in table.seats)
    return start_if_full(replace(again, lobby=lobby, pauses=table.pauses, local=table.local))


def reclaim(table: Table, holder: str) -> Table:
    """The owner has lost their token: `holder` takes its place, and hosts. Guests keep theirs."""
    seats = tuple(replace(s, holder=holder) if s.holder == table.owner else s for s in table.seats)
    sole_holder = holder if table.sole_holder == table.owner else table.sole_holder
    return replace(table, seats=seats, owner=holder, host=holder, sole_holder=sole_holder)


def _granted(game: AnyGame, wish: Seat, host: str, taken: Sequence[str]) -> Seat:
    name = None if wish.name is None else clean_name(wish.name)
    if wish.bot is not None:
        level = find_level(game, wish.bot)
        return Seat(name or bot_name(level, taken), bot=level)
    return Seat(name, holder=host if name else None, adds=wish.adds)


def _keep(table: Table, order: Sequence[int]) -> Table:
    """A rule that has a value for each seat, such as a head start, follows its player."""
    rules = {
        name: tuple(value[n - 1] for n in order) if isinstance(value, tuple | list) else value
        for name, value in table.rules.items()
    }
    return replace(table, rules=rules, seats=tuple(table.seats[n - 1] for n in order))


def _require_undealt(table: Table) -> None:
    if table.match is not None:
        raise Conflict("server.error.already_started")
