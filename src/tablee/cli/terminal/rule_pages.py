"""The rulebook, laid out for the terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from tablee.cli.terminal.screen import ACCENT, QUIET, Screen
from tablee.core.game import AnyGame
from tablee.narration.house_rules import Rules, amendments, named_rules
from tablee.narration.rulebook import Entry, rulebook

_WHOLE_BOOK = ("all", "tout", "toutes")


def rule_lines(
    screen: Screen, game: AnyGame, rules: Rules, topic: str, clause: str | None
) -> Iterator[Text]:
    """The entry `topic`, or the whole book, or else the summary and the `clause` at hand."""
    book, here = rulebook(game, screen.language), amendments(game, rules, screen.language)

    def entry_lines(entry: Entry) -> Iterator[Text]:
        return _entry_lines(screen, entry, here.notes.get(entry.id, ()))

    yield Text()
    yield from screen.wrap(book.credit, ACCENT)
    if rules:
        named = screen.words("terminal.house_rules", rules=named_rules(game, rules))
        yield from screen.wrap(named, "bold")
    if entry := book.entry(topic):
        yield from entry_lines(entry)
        return
    for number, line in enumerate(book.summary, 1):
        yield from screen.wrap(here.summary.get(number, line), lead=" - ")
    if topic in _WHOLE_BOOK:
        if rules:
            yield from (Text(), *screen.wrap(screen.words("terminal.usual_book"), "bold"))
        for section in book.sections:
            yield from (Text(), *screen.wrap(section.title.upper(), ACCENT))
            for entry in section.entries:
                yield from entry_lines(entry)
        return
    if entry := book.entry(clause or ""):
        yield from entry_lines(entry)
    example = book.sections[0].entries[0].id
    yield from screen.wrap(screen.words("terminal.more_rules", example=example), QUIET)
    yield Text()


def _entry_lines(screen: Screen, entry: Entry, notes: Sequence[str]) -> Iterator[Text]:
    yield Text()
    yield from screen.wrap(entry.title, "bold", f" {entry.id} " if entry.id[0].isupper() else " ")
    yield from screen.wrap(entry.text, lead="   ")
    for label, text in (("ruling", entry.ruling), ("example", entry.example)):
        if text:
            yield from screen.wrap(screen.words(f"rulebook.{label}", text=text), "italic", "   ")
    for note in notes:
        yield from screen.wrap(screen.words("rulebook.here", text=note), "bold", "   ")
