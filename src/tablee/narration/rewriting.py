"""A rulebook rewritten for a variant, so that each of its sentences holds as it stands.

A screen keeps the usual text and adds notes (`house_rules.py`); paper has no use for both.
"""

from collections.abc import Mapping
from dataclasses import replace

from tablee.core.game import AnyGame
from tablee.locales import Language, catalogue, say
from tablee.narration.house_rules import Rules, amendments, figures_of
from tablee.narration.rulebook import Entry, Rulebook, rulebook

_HOUSE_RULES = "house_rules"
# The other house rules are told in full by the entries that they rewrite.
_OWN_ENTRY = ("barter", "salvage", "catch_up", "discard_adds")
# The worked examples, and the rulings, that a house rule would make untrue.
_LEFT_OUT: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(("first_turn", "tapping", "last_turn"), ("goal", "hand", "discard_adds")),
    "a_run": ("stakes", "hand", "announce"),
    "a_settling": ("stakes", "leftovers"),
    "N7.ruling": ("opening",),
    "N10.ruling": ("announce",),
}


def rewritten(game: AnyGame, rules: Rules, language: Language) -> Rulebook:
    """Its house rules are only those in force that need an entry of their own."""
    book, summary = rulebook(game, language), amendments(game, rules, language).summary
    left_out = {place for place, causes in _LEFT_OUT.items() if rules.keys() & causes}
    changes = _changes(game, rules, language)

    def is_kept(section: str, entry: Entry) -> bool:
        if section == _HOUSE_RULES:
            return entry.id in rules and entry.id in _OWN_ENTRY
        return entry.id not in left_out

    def changed(entry: Entry) -> Entry:
        for id, field, change in changes:
            if id == entry.id:
                entry = replace(entry, **{field: _applied(change, getattr(entry, field))})
        return replace(entry, ruling=None) if f"{entry.id}.ruling" in left_out else entry

    sections = (
        replace(part, entries=tuple(changed(e) for e in part.entries if is_kept(part.id, e)))
        for part in book.sections
    )
    return replace(
        book,
        summary=tuple(summary.get(number, line) for number, line in enumerate(book.summary, 1)),
        sections=tuple(section for section in sections if section.entries),
    )


def _changes(game: AnyGame, rules: Rules, language: Language) -> list[tuple[str, str, str]]:
    in_force = {*rules, *(f"{rule}_{value}" for rule, value in rules.items())}
    figures, changes = figures_of(game, rules), []
    for key in catalogue(language, "rulebook_variants"):
        match key.split(".")[1:]:
            case [game.slug, rule, entry, field] if rule in in_force:
                changes.append((entry, field, say(language, key, **figures)))
    return changes


def _applied(change: str, text: str) -> str:
    old, arrow, new = change.partition(" → ")
    if arrow and text.count(old) != 1:
        raise ValueError(f"rulebook_variants must find “{old}” once in “{text}”")
    return text.replace(old, new) if arrow else change
