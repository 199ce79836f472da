"""Someone's own bot, `FILE.py:FUNCTION`.

Only the command line calls `read_bot`. Everywhere else a bot is loaded if it is an `OwnBot`
already, which no text from a record, a variant or a request can be.
"""

import hashlib
import random
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path, PureWindowsPath
from types import ModuleType
from typing import Any

from tablee.bots import find_level
from tablee.core.errors import InvalidSetup, Refusal
from tablee.core.files import file_refusal
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch
from tablee.core.record import Record
from tablee.core.text import printable, quote
from tablee.lab.shell import shell_word
from tablee.locales import Language, Phrase, has_catalogue, say

_NAMED = re.compile(r"(.+\.py)(?::([^:]*))?", re.IGNORECASE | re.DOTALL)  # `C:\bot.py:play` too
_LONGEST_ERROR = 300


class BotFailed(Refusal):
    """It keeps its `record` on the way back from another process."""

    record: Record

    def saved_in(self, path: Path) -> Refusal:
        shown = str(path.absolute() if str(path).startswith("-") else path)
        trouble = Phrase(self.key, self.figures)
        told = Refusal("lab_bot.error.bot_failed.saved", trouble=trouble, path=shell_word(shown))
        told.move = self.move
        return told


class OwnBot(str):
    """The text that named it, which stands wherever a level's name does.

    It carries its source, so every process and machine plays the file as it was at the start.
    """

    path: Path
    function: str
    source: bytes
    digest: str  # changes with the file, or with a module beside it

    @property
    def name(self) -> str:
        return printable(f"{PureWindowsPath(self.path).name}:{self.function}")

    def load(self) -> Callable[..., object]:
        try:
            function = getattr(_module(self.path, self.source), self.function, None)
        except (Exception, SystemExit) as error:
            raise InvalidSetup("lab_bot.error.bad_bot.load", **self._blame(error)) from None
        if not callable(function):
            names = {"file": printable(self.path.name), "function": quote(self.function)}
            raise InvalidSetup("lab_bot.error.bad_bot.function", **names)
        return function  # type: ignore[no-any-return]

    def move(self, match: AnyMatch, seed: int | None) -> str:
        """An allowed move for the seat to move, or `BotFailed`."""
        function = self.load()
        if seed is not None:  # so that one seed gives one result, on any number of cores
            random.seed(f"{seed}:{match.move_count}")
        try:
            with redirect_stdout(sys.stderr):  # its prints must not spoil `--json`
                move = function(match.view(match.to_move), match.legal_moves())
        except (Exception, SystemExit) as error:
            raise _failure(match, "raised", **self._blame(error)) from None
        if not isinstance(move, str):
            raise _failure(match, "not_text", bot=self.name, kind=type(move).__name__)
        if refusal := match.check(move):
            has_words = has_catalogue(refusal.key.partition(".")[0])
            why = Phrase(refusal.key, refusal.figures) if has_words else refusal.message()
            raise _failure(match, "illegal", bot=self.name, text=quote(move), why=why)
        return move

    def _blame(self, error: BaseException) -> dict[str, Any]:
        said = printable(f"{type(error).__name__}: {error}"[:_LONGEST_ERROR]).removesuffix(":")
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        placed = Phrase("lab_bot.at_line", {"error": said, "line": lines[-1]}) if lines else said
        return {"bot": self.name, "error": placed}


def names_a_file(text: str) -> bool:
    return _NAMED.fullmatch(text.strip()) is not None


def read_bot(text: str) -> str:
    """Runs the file that `text` names, if it names one. Any other text is left to `known_bot`."""
    named = _NAMED.fullmatch(text.strip())
    if named is None:
        return text
    if not named[2]:
        raise InvalidSetup("lab_bot.error.bad_bot.unnamed", file=printable(named[1]))
    bot, path = OwnBot(named[0]), Path(named[1])
    with suppress(RuntimeError):  # the shell leaves `~` alone after a comma
        path = path.expanduser()
    try:
        bot.path, bot.function, bot.source = path.absolute(), named[2], path.read_bytes()
    except OSError as error:
        raise file_refusal("unreadable", path, error) from error
    digest = hashlib.sha256(bot.source)
    for neighbour in sorted(bot.path.parent.glob("*.py")):
        with suppress(OSError):
            digest.update(neighbour.read_bytes() if neighbour.is_file() else b"")
    bot.digest = digest.hexdigest()
    bot.load()
    return bot


def known_bot(game: AnyGame, bot: str) -> str:
    return bot if isinstance(bot, OwnBot) else find_level(game, bot)


def bot_title(bot: str, language: Language) -> str:
    return bot.name if isinstance(bot, OwnBot) else say(language, f"common.level.{bot}")


def identity(bot: str) -> str:
    """Differs for any bot that may play otherwise."""
    return f"{bot}@{bot.digest}" if isinstance(bot, OwnBot) else bot


@cache
def _module(path: Path, source: bytes) -> ModuleType:
    module = ModuleType(f"tablee_bot_{hashlib.sha256(bytes(path) + source).hexdigest()[:12]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # where dataclasses look for it
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # last, so that its neighbours hide none of our modules
    with redirect_stdout(sys.stderr):
        exec(compile(source, str(path), "exec"), vars(module))
    return module


def _failure(match: AnyMatch, wording: str, **figures: object) -> BotFailed:
    number = match.move_count + 1
    key = f"lab_bot.error.bot_failed.{wording}"
    failure = BotFailed(key, None, seat=match.to_move, move=number, **figures)
    failure.move, failure.record = number, match.record()
    return failure
