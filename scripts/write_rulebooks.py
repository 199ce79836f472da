"""Writes docs/rules/ from the catalogues `rulebook_<game>`. Run it after changing one."""

import re
from collections.abc import Iterator
from pathlib import Path

from tablee.core.game import AnyGame
from tablee.games import GAMES
from tablee.locales import LANGUAGES, Language, say
from tablee.narration.rulebook import Entry, rulebook

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules"
_NOTICE = "<!-- Written by scripts/write_rulebooks.py from src/tablee/locales: edit it there. -->"


def pages() -> dict[str, str]:
    """Each page's text, by file name."""
    return {
        f"{game.name}.{language}.md": "\n\n".join(_blocks(game, language)) + "\n"
        for game in GAMES.values()
        for language in LANGUAGES
    }


def _blocks(game: AnyGame, language: Language) -> Iterator[str]:
    book = rulebook(game, language)
    yield from (_NOTICE, f"# {book.title}", book.credit, f"## {say(language, 'rulebook.summary')}")
    yield "\n".join(f"- {line}" for line in book.summary)
    for section in book.sections:
        yield f"## {section.title}"
        for entry in section.entries:
            yield f"### {_heading(game, entry)}"
            yield entry.text
            if entry.ruling:
                yield "> " + say(language, "rulebook.ruling", text=entry.ruling)
            if entry.example:
                yield f"*{say(language, 'rulebook.example', text=entry.example)}*"


def _heading(game: AnyGame, entry: Entry) -> str:
    if entry.id in (rule.name for rule in game.house_rules):
        return f"{entry.title} (`{entry.id}`)"
    return f"{entry.id} · {entry.title}" if re.fullmatch(r"[A-Z]\d+", entry.id) else entry.title


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
