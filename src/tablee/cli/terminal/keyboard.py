"""Asks questions. `help`, `rules` and `quit` are answered here, so they work at every prompt."""

import sys
import time
from collections.abc import Callable, Sequence

from rich.text import Text

from tablee.cli.terminal.rule_pages import rule_lines
from tablee.cli.terminal.screen import ACCENT, QUIET, Screen
from tablee.cli.terminal.typed_lines import typed_ahead, typed_lines
from tablee.core.errors import Refusal
from tablee.core.game import AnyGame
from tablee.core.text import plain_notation, quote
from tablee.games import GAMES
from tablee.narration.house_rules import Rules
from tablee.narration.rulebook import RULEBOOKS

_HELP = ("help", "aide", "?")
_RULES = ("rules", "rule", "regles", "regle")
_QUIT = ("quit", "exit", "quitter", "quitte")


class Quit(Exception):
    """The player has typed `quit`, or the input has ended."""


class Keyboard:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.interactive = sys.stdin is not None and sys.stdin.isatty()
        self.game: AnyGame | None = None
        self.rules: Rules = {}
        self.redraw: Callable[[], None] | None = None  # for when the rules push the cards away
        self._lines = typed_lines()
        self._ahead: list[str] = []

    def ask(self, prompt: str, help: str, clause: str | None = None, **figures: object) -> str:
        """The next line that is not a command. `help` is the key of what to do here."""
        while True:
            line = self._read(prompt)
            word, _, topic = plain_notation(line).partition(" ")
            if word in _HELP and not topic:
                self.screen.write(self.screen.words(help, **figures))
                self.screen.say("terminal.commands", QUIET)
            elif word in _RULES:
                self._show_rules(topic, clause)
            else:
                return line

    def wait(self, key: str) -> None:
        self.ask(self.screen.words(key), "terminal.help.wait")

    def pause(self, seconds: float) -> None:
        """Let a line be read. Enter hurries the story on, and answers no later question."""
        if not self._ahead:
            time.sleep(seconds)
        self._ahead += typed_ahead(self._lines)

    def forget_typed_ahead(self) -> None:
        waiting = self._ahead + typed_ahead(self._lines)
        self._ahead = [line for line in waiting if plain_notation(line) in _QUIT]

    def _read(self, prompt: str) -> str:
        *above, last = self.screen.wrap(prompt, "bold")
        if above:
            self.screen.show(above)
        self.screen.console.print(Text.assemble(last, (" › ", ACCENT)), end="", soft_wrap=True)
        self._ahead = [line for line in self._ahead if line]
        echoed = self.interactive and not self._ahead
        try:
            line = self._ahead.pop(0) if self._ahead else next(self._lines, None)
        except KeyboardInterrupt:
            self.screen.skip_line()
            raise
        if line is None or not echoed:
            self.screen.show([Text(self.screen.fit(quote(line or "")))])
        if line is None or plain_notation(line) in _QUIT:
            raise Quit
        return line

    def _show_rules(self, topic: str, clause: str | None) -> None:
        games = [self.game] if self.game else [game for game in GAMES.values() if game in RULEBOOKS]
        try:
            lines = [
                line
                for each in games
                for line in rule_lines(self.screen, each, self.rules, topic, clause)
            ]
        except Refusal as refusal:
            self.screen.refuse(refusal)
            return
        self._page(lines)
        if self.redraw and self.interactive:
            self._read(self.screen.words("terminal.back_to_game"))
            self.redraw()

    def _page(self, lines: Sequence[Text]) -> None:
        height = max(self.screen.console.height - 2, 5) if self.interactive else len(lines)
        for start in range(0, len(lines), height):
            if start and self._read(self.screen.words("terminal.more")):
                return
            self.screen.show(lines[start : start + height])
