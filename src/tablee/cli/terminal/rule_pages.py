"""The rulebook, laid out for the terminal."""

from collections.abc import Iterator

from rich.text import Text

from tablee.cli.terminal.screen import ACCENT, QUIET, Screen
from tablee.core.game import AnyGame
from tablee.narration.rulebook import Entry, rulebook

_WHOLE_BOOK = ("all", "tout", "toutes")


def rule_lines(screen: Screen, game: AnyGame, topic: str, clause: str | None) -> Iterator[Text]:
    """The entry `topic`, or the whole book, or else the summary and the `clause` at hand."""
    book = rulebook(game, screen.language)
    yield Text()
    yield from screen.wrap(book.credit, ACCENT)
    if entry := book.entry(topic):
        yield from _entry_lines(screen, entry)
        return
    for line in book.summary:
        yield from screen.wrap(line, lead=" - ")
    if topic in _WHOLE_BOOK:
        for section in book.sections:
            yield from (Text(), *screen.wrap(section.title.upper(), ACCENT))
            for entry in section.entries:
                yield from _entry_lines(screen, entry)
        return
    if entry := book.entry(clause or ""):
        yield from _entry_lines(screen, entry)
    example = book.sections[0].entries[0].id
    yield from screen.wrap(screen.words("terminal.more_rules", example=example), QUIET)
    yield Text()


def _entry_lines(screen: Screen, entry: Entry) -> Iterator[Text]:
    yield Text()
    yield from screen.wrap(entry.title, "bold", f" {entry.id} " if entry.id[0].isupper() else " ")
    yield from screen.wrap(entry.text, lead="   ")
    for label, text in (("ruling", entry.ruling), ("example", entry.example)):
        if text:
            yield from screen.wrap(screen.words(f"rulebook.{label}", text=text), "italic", "   ")
