"""A game's rulebook as plain text, for the terminal, the page, the print kit and the docs.

It is the catalogue `rulebook_<game>`, in that file's order. The labels that introduce a summary, a
ruling and an example are in the catalogue `rulebook`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from tablee.core.game import AnyGame
from tablee.core.parts import Parts
from tablee.games.centim import CENTIM
from tablee.games.nain_jaune import NAIN_JAUNE
from tablee.locales import Language, catalogue, say
from tablee.narration import title_of


@dataclass(frozen=True, slots=True)
class Entry:
    """A rule's `id` is the clause that refusals carry: `C5`, or a house rule's option name."""

    id: str
    title: str
    text: str
    ruling: str | None = None
    example: str | None = None


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Rulebook:
    title: str
    credit: str
    summary: tuple[str, ...]
    sections: tuple[Section, ...]

    def entry(self, id: str) -> Entry | None:
        """The entry of that id, in any letter case."""
        entries = (entry for section in self.sections for entry in section.entries)
        return next((entry for entry in entries if entry.id.lower() == id.lower()), None)


RULEBOOKS: Parts[Callable[[Language], Rulebook]] = Parts("rulebook")


def rulebook(game: AnyGame, language: Language) -> Rulebook:
    return RULEBOOKS.require(game)(language)


@cache
def _read(game: AnyGame, language: Language) -> Rulebook:
    summary: list[str] = []
    titles: dict[str, str] = {}
    fields: dict[str, dict[str, dict[str, str]]] = {}
    for key in catalogue(language, f"rulebook_{game.slug}"):
        match key.split(".")[1:]:
            case ["summary", _]:
                summary.append(say(language, key))
            case ["section", section, "title"]:
                titles[section] = say(language, key)
            case ["section", section, entry, field]:
                fields.setdefault(section, {}).setdefault(entry, {})[field] = say(language, key)

    def entry_of(id: str, written: dict[str, str]) -> Entry:
        # A house rule has the name that it has everywhere else.
        title = written.pop("title", None) or say(language, f"{game.slug}.rule.{id}.name")
        return Entry(id, title, **written)

    return Rulebook(
        title=title_of(game, language),
        credit=say(language, f"{game.slug}.credit"),
        summary=tuple(summary),
        sections=tuple(
            Section(id, title, tuple(entry_of(*entry) for entry in fields[id].items()))
            for id, title in titles.items()
        ),
    )


RULEBOOKS.register(CENTIM.name)(lambda: partial(_read, CENTIM))
RULEBOOKS.register(NAIN_JAUNE.name)(lambda: partial(_read, NAIN_JAUNE))
