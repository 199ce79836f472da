"""Gets the bots that search ready. Their first run on a machine compiles them, which is slow."""

import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress

from tablee.bots import bot_move, levels
from tablee.core.game import AnyGame
from tablee.core.match import Match
from tablee.games import GAMES

STAND_IN = "yardstick"  # plays for a bot that is not ready
_MOVES = 12  # enough to meet a choice, in a game where many moves are forced
_COMMAND = f"import sys; from {__name__} import _main; _main(*sys.argv[1:])"


def rehearse(game: AnyGame, level: str, players: int) -> None:
    """Compile or load, in this process, what `level` needs at a table of this size."""
    match = Match.start(game, [str(seat) for seat in range(players)], seed=1)
    while not match.is_over and match.move_count < _MOVES * players:
        match.play(bot_move(match, level))


class Waking:
    """Compiles a table's bots in another process, so that a game can begin meanwhile."""

    def __init__(self, game: AnyGame, bots: Iterable[str], players: int) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        if slow := [bot for bot in dict.fromkeys(bots) if levels(game)[bot].searches]:
            command = [sys.executable, "-c", _COMMAND, game.name, str(players), *slow]
            nowhere = subprocess.DEVNULL
            with suppress(OSError):  # the bots then compile at their first move
                self._process = subprocess.Popen(
                    command, stdin=nowhere, stdout=nowhere, stderr=nowhere
                )

    def is_done(self, patience: float = 0.0) -> bool:
        """Waits at most `patience` seconds."""
        with suppress(subprocess.TimeoutExpired):
            return self._process is None or self._process.wait(patience) is not None
        return False

    def close(self) -> None:
        """What has been compiled so far is kept for the next time."""
        if self._process:
            self._process.kill()
            self._process.wait()


def _main(game: str, players: str, *bots: str) -> None:
    for level in bots:
        rehearse(GAMES[game], level, int(players))
