"""Tablée: Centim and Nain Jaune, with exact rules.

The names in `__all__` are the public API, described in docs/api.md. Every other module is
internal and may change.
"""

import os
from collections.abc import Mapping, Sequence

from tablee.bots import bot_move
from tablee.core.errors import IllegalMove, InvalidRecord, InvalidSetup, MalformedMove, Refusal
from tablee.core.match import AnyMatch, Match
from tablee.core.record import Record
from tablee.core.record_file import read_record
from tablee.games import find_game

__all__ = [
    "IllegalMove",
    "InvalidRecord",
    "InvalidSetup",
    "MalformedMove",
    "Match",
    "Refusal",
    "bot_move",
    "load",
    "new_match",
]


def new_match(
    game: str,
    players: Sequence[str],
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> AnyMatch:
    """Deal a game of `centim` or `nain-jaune`. One `seed` gives the same cards on every machine."""
    return Match.start(find_game(game), players, rules, seed)


def load(source: str | os.PathLike[str] | Mapping[str, object]) -> AnyMatch:
    """Referee a record, from a file or already parsed, and give the match as it stands."""
    record = Record.from_json(source) if isinstance(source, Mapping) else read_record(source)
    return Match.replay(find_game(record.game), record)
