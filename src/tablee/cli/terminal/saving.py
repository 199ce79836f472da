"""Keeps the game on disk after every move, and never at the cost of another file."""

import errno
import os
import secrets
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.screen import WARNING, Screen
from tablee.core.errors import InvalidRecord, Refusal
from tablee.core.files import file_refusal
from tablee.core.match import AnyMatch
from tablee.core.text import plain_notation, printable
from tablee.lab.shell import shell_word

_YES = ("y", "yes", "o", "oui")


class SaveFile:
    """`path` is `None` while the game can be saved nowhere."""

    def __init__(self, match: AnyMatch, screen: Screen, path: Path | None) -> None:
        self._match = match
        self._screen = screen
        self.path = path

    @classmethod
    def open(
        cls, match: AnyMatch, keyboard: Keyboard, save: str | None, resumed: str | None
    ) -> "SaveFile":
        """Saves at once, so that a file that cannot be written is refused before play starts."""
        chosen = resumed if save is None else save
        if chosen is None:
            path = _autosave(match)
            if path is None:
                raise InvalidRecord("terminal.error.nowhere_to_save")
            return cls(match, keyboard.screen, path)
        path = Path(os.path.expanduser(chosen))  # noqa: PTH111  # never raises, unlike Path's
        if save is not None or not match.is_over:
            try:
                _check_replaceable(path, resumed, keyboard)
            except OSError as error:
                raise file_refusal("unwritable", path, error) from error
            match.save(path)
        return cls(match, keyboard.screen, path)

    def save(self) -> None:
        """A disk that fails in the middle of a game does not end it."""
        if self.path is None:
            self.path = _autosave(self._match)
            return
        try:
            self._match.save(self.path)
        except Refusal as refusal:
            self._screen.refuse(refusal)
            self.path = _autosave(self._match)
            self._screen.say("terminal.saved.moved" if self.path else "terminal.saved.no", WARNING)

    def say_where(self) -> None:
        self._screen.skip_line()
        if self.path is None:
            self._screen.say("terminal.saved.no", WARNING)
            return
        over = self._match.is_over
        self._screen.say("terminal.saved.over" if over else "terminal.saved.resume")
        command = "tablee replay" if over else "tablee play --resume"
        self._screen.copyable(f"{command} {_shell_word(self.path)}")


def _check_replaceable(path: Path, resumed: str | None, keyboard: Keyboard) -> None:
    if not path.is_file():
        return
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    if not path.stat().st_size or (resumed is not None and path.samefile(resumed)):
        return
    shown = printable(str(path))
    if keyboard.interactive:
        question = keyboard.screen.words("terminal.replace", path=shown)
        if plain_notation(keyboard.ask(question, "terminal.help.replace")) in _YES:
            return
    raise InvalidRecord("terminal.error.file_exists", path=shown)


def _autosave(match: AnyMatch) -> Path | None:
    name = f"{match.game.name}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(3)}.json"
    for folder in (
        lambda: user_data_path("tablee", appauthor=False) / "games",
        tempfile.gettempdir,
    ):
        with suppress(OSError, Refusal):
            path = Path(folder(), name)
            path.parent.mkdir(parents=True, exist_ok=True)
            match.save(path)
            return path
    return None


def _shell_word(path: Path) -> str:
    return shell_word(str(path.absolute() if str(path).startswith("-") else path))
