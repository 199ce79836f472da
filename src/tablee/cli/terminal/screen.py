"""All that is printed goes through here, as text and never as markup."""

import io
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from rich.console import Console
from rich.text import Text

from tablee.cli.spelling import respelt
from tablee.core.errors import Refusal
from tablee.locales import Language, Phrase, say

ACCENT = "bold cyan"
QUIET = "dim"
GOOD = "bold green"
WARNING = "bold yellow"
FEAST = "bold magenta"

_WIDEST = 80
_GLUE = "\ue000"  # stands in for a no-break space, at which Rich would break the line
_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, then the scrollback
_BLANK_CURTAIN = 200


@dataclass(frozen=True, slots=True)
class Line:
    """One sentence of the story. It may open a paragraph, or wait for people to have read it."""

    phrase: Phrase
    style: str = ""
    opens: bool = False
    waits: bool = False


class Screen:
    def __init__(self, language: Language) -> None:
        self.language: Language = language
        # Python writes UTF-8 in the C locale, though whoever sets it is asking for ASCII.
        wants_ascii = os.environ.get("LC_ALL") in ("C", "POSIX")
        chosen = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8") == "1"
        if wants_ascii and not chosen and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="ascii", errors=sys.stdout.errors)
        self.console = Console(
            markup=False,
            emoji=False,
            highlight=False,
            color_system=None if os.environ.get("NO_COLOR") else "auto",
        )

    @property
    def width(self) -> int:
        # One short of the edge, where some consoles wrap by themselves.
        return max(min(self.console.width, _WIDEST) - 1, 20)

    def fit(self, text: str) -> str:
        return respelt(text, self.console.encoding)

    def words(self, key: str, /, **figures: Any) -> str:
        return self.fit(say(self.language, key, **figures))

    def cell(self, text: str, width: int, style: str = "") -> Text:
        """`text`, cut or padded to exactly `width` columns."""
        cell = Text(self.fit(text), style)
        if cell.cell_len > width:
            dots = self.fit("…")
            cell.truncate(width - len(dots))
            cell.append(dots)
        return Text.assemble(cell, " " * (width - cell.cell_len))

    def wrap(self, text: str, style: str = "", lead: str = " ") -> list[Text]:
        """A paragraph that hangs from `lead`."""
        body = Text(self.fit(text.replace(" = ", "\u00a0=\u00a0")).replace("\u00a0", _GLUE), style)
        body.highlight_regex(r"\w+[♦♥]", "bold red")
        body.highlight_regex(r"\w+[♣♠]|(?<==.)\d+", "bold")
        lines = []
        for number, line in enumerate(body.wrap(self.console, self.width - len(lead))):
            line.rstrip()
            line.plain = line.plain.replace(_GLUE, " ")
            lines.append(Text.assemble(" " * len(lead) if number else (lead, style), line))
        return lines

    def show(self, lines: Iterable[Text]) -> None:
        self.console.print(Text("\n").join(lines), no_wrap=True, overflow="crop")

    def write(self, text: str, style: str = "", lead: str = " ") -> None:
        self.show(self.wrap(text, style, lead))

    def say(self, key: str, /, style: str = "", **figures: Any) -> None:
        self.write(say(self.language, key, **figures), style)

    def copyable(self, text: str) -> None:
        """A command or a path: never broken, however long."""
        self.console.print(Text(f"   {text}", ACCENT), soft_wrap=True)

    def skip_line(self) -> None:
        self.console.print()

    def heading(self, title: str, aside: str = "") -> None:
        left = Text.assemble(("── ", QUIET), (self.fit(title), ACCENT), " ")
        right = Text(f" {self.fit(aside)} ──" if aside else "", QUIET)
        rule = "─" * (self.width - left.cell_len - right.cell_len)
        self.show([Text(), Text.assemble(left, (rule, QUIET), right)])

    def refuse(self, refusal: Refusal) -> None:
        message = refusal.message(self.language)
        if refusal.clause:
            message = self.words("terminal.refusal", cause=message, clause=refusal.clause)
        self.write(message, WARNING, " ! ")

    @contextmanager
    def thinking(self, name: str) -> Iterator[None]:
        if not self.console.is_interactive:
            yield
            return
        with self.console.status(Text(self.words("terminal.thinking", name=name)), spinner="line"):
            yield

    @contextmanager
    def in_private(self) -> Iterator[None]:
        """A screen of its own, which keeps no scrollback and is wiped on leaving."""
        apart = not self.console.is_dumb_terminal and self.console.set_alt_screen(True)
        try:
            yield
        finally:
            if apart:
                self.console.file.write(_WIPE)  # some terminals only pretend to have two screens
                self.console.set_alt_screen(False)
            elif self.console.legacy_windows and self.console.is_terminal:
                subprocess.run("cls", shell=True, check=False)
            else:
                self.console.line(_BLANK_CURTAIN)


def side_by_side(blocks: Sequence[Sequence[Text]], gap: int = 1, margin: int = 1) -> list[Text]:
    """Drawings of one height, in a row."""
    rows = zip(*blocks, strict=True)
    return [Text.assemble(" " * margin, Text(" " * gap).join(row)) for row in rows]


def in_rows(cards: Sequence[Sequence[Text]], width: int) -> list[Text]:
    """Cards in as few rows as fit `width`, of even lengths, and touching if they must."""
    across = cards[0][0].cell_len
    rows = -(-len(cards) // ((width - 1) // across))
    abreast = -(-len(cards) // rows)
    gap = 1 if (across + 1) * abreast <= width else 0
    starts = range(0, len(cards), abreast)
    return [line for start in starts for line in side_by_side(cards[start : start + abreast], gap)]


def card(face: str, style: str, corner: str = "", inside: int = 3) -> list[Text]:
    return [
        Text(f"╭{corner:─<{inside}}╮", style),
        Text(f"│{face:^{inside}}│", style),
        Text(f"╰{'─' * inside}╯", style),
    ]
