"""What to simulate. Game n of a plan is the same wherever, and in whatever batch, it is played."""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from tablee.bots import levels
from tablee.core.game import AnyGame
from tablee.games import GAMES, find_game
from tablee.kernel.levels import LEVEL_CODES
from tablee.kernel.parts import BULK_PLAY, MEASURES
from tablee.lab.own_bot import identity, known_bot
from tablee.lab.study.figures import PROTOCOLS


@dataclass(frozen=True, slots=True)
class Plan:
    """Plain data, so that it can be sent to another process. Games are numbered from 0."""

    game_name: str
    bots: tuple[str, ...]
    rules: Mapping[str, Any]
    seed: int

    @classmethod
    def read(cls, game: str, bots: Sequence[str], rules: Mapping[str, object], seed: int) -> "Plan":
        """A plan from what a person typed, or a refusal."""
        found = find_game(game)
        known = tuple(known_bot(found, bot) for bot in bots)
        return cls(found.name, known, found.read_rules(rules, len(known)), seed)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def searches(self) -> bool:
        known = levels(self.game)
        return any(bot in known and known[bot].searches for bot in self.bots)

    @property
    def compiles(self) -> bool:
        """The kernel can play these games by itself."""
        twins: Collection[str] = ()
        if not self.searches and self.game in BULK_PLAY:
            twins = LEVEL_CODES
        elif self.game in MEASURES and (protocol := PROTOCOLS.get(self.game)):
            twins = protocol.default_games
        return all(bot in twins for bot in self.bots) and find_spec("numba") is not None

    @property
    def label(self) -> str:
        """Short, and different for any other plan."""
        bots = list(map(identity, self.bots))
        text = json.dumps([bots, dict(self.rules), self.seed], sort_keys=True)
        return f"{self.game_name}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"

    def seating(self, number: int) -> list[int]:
        """Which of `bots` sits in each seat: they move one seat to the left at every game."""
        return [(seat - number) % len(self.bots) for seat in range(len(self.bots))]


def cut(games: int, size: int, done: int = 0) -> Iterator[range]:
    """The numbers of `games` games, past those `done`, in batches of `size`."""
    return (range(first, min(first + size, games)) for first in range(done, games, size))
