"""Gets a bot's move, or a long list of moves, without holding the server up."""

import asyncio
import logging
import time
from collections.abc import Sequence
from itertools import islice

from tablee.bots import bot_move, choose_move, is_available, levels, seat_history
from tablee.core.events import Event
from tablee.core.match import AnyMatch
from tablee.games import GAMES
from tablee.server.games import manners
from tablee.server.workshop import Workshop

STAND_IN = "yardstick"
_PATIENCE_SECONDS = 3
_SHORT_LIST = 2000

_log = logging.getLogger(__name__)


class Thinker:
    """A searching bot's first move compiles its search, which can take a minute. Until that is
    done, and whenever its answer is late, the yardstick moves for it, so that no game stalls."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._first_moves: dict[tuple[str, str], tuple[asyncio.Future[str], float]] = {}

    async def move(self, match: AnyMatch, level: str) -> str:
        bot = levels(match.game)[level]
        if not bot.searches:
            return bot_move(match, level)
        earliest = time.monotonic() + manners(match.game).thinking_seconds(match.rules)
        move = await self._search(match, level) if is_available(bot) else None
        await asyncio.sleep(earliest - time.monotonic())
        return move or bot_move(match, STAND_IN)

    async def legal_moves(self, match: AnyMatch) -> list[str]:
        moves = list(islice(match.legal_moves(), _SHORT_LIST))
        if len(moves) < _SHORT_LIST:
            return moves
        return await self._workshop.run(_list_moves, match.game.name, match.view(match.to_move))

    async def _search(self, match: AnyMatch, level: str) -> str | None:
        key = (match.game.name, level)
        if key in self._first_moves:
            first, patient_until = self._first_moves[key]
            await asyncio.wait([first], timeout=max(0, patient_until - time.monotonic()))
            if not first.done():
                return None
        view, history = match.view(match.to_move), seat_history(match)
        job = asyncio.ensure_future(self._workshop.run(_choose, *key, view, history))
        job.add_done_callback(_report_failure)
        self._first_moves.setdefault(key, (job, time.monotonic() + _PATIENCE_SECONDS))
        await asyncio.wait([job], timeout=_PATIENCE_SECONDS)
        if job.done():
            return None if job.exception() else job.result()
        if job is not self._first_moves[key][0]:
            job.cancel()
        return None


def _report_failure(job: asyncio.Future[str]) -> None:
    if not job.cancelled() and (error := job.exception()):
        _log.error("A bot could not search: %s", type(error).__name__)  # its text may name cards


def _choose(game: str, level: str, view: object, history: Sequence[Event]) -> str:
    return choose_move(GAMES[game], level, view, history)


def _list_moves(game: str, view: object) -> list[str]:
    return list(map(GAMES[game].format_move, GAMES[game].legal_moves(view)))
