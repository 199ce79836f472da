"""Referees a game from its start, which for the longest takes seconds, at the pacer's pace."""

from dataclasses import replace

from tablee.core.errors import Refusal
from tablee.core.match import AnyMatch, Match
from tablee.core.record import Record
from tablee.core.shuffles import Shuffler
from tablee.games import find_game
from tablee.server.pacing import Pacer
from tablee.server.table import Table


async def replay(pacer: Pacer, record: Record, seed: int) -> AnyMatch:
    """As `Match.replay`. Later shuffles come from `seed`."""
    game = find_game(record.game)
    shuffler = Shuffler(game.read_card, record.shuffles, None)
    match = Match(game, record.players, record.rules, shuffler)
    async for number, move in pacer.paced(enumerate(record.moves, 1)):
        try:
            match.play(move)  # type: ignore[arg-type]  # play refuses what is not text
        except Refusal as refusal:
            refusal.move = number
            raise
    shuffler.recorded, shuffler.seed = (), seed
    return match


async def rewound(pacer: Pacer, table: Table, moves: int) -> AnyMatch:
    """The table's match as it stood after `moves` moves."""
    match = table.dealt()
    if moves >= match.move_count:
        return match
    record = match.record()
    return await replay(pacer, replace(record, moves=record.moves[:moves]), table.seed)
