"""The house rules of one game in words, and what they change in its rulebook.

The changes are the table `here` of the catalogue `rulebook_<game>`: `here.goal.C12` is what the
rule `goal` says about the entry C12. A number names a line of the summary instead, which it
replaces; of two rules that replace one line, the later in the file wins.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from tablee.core.game import AnyGame
from tablee.games.centim.cards import cards_showing
from tablee.games.centim.options import Options as CentimOptions
from tablee.games.nain_jaune.cards import USUAL_HANDS
from tablee.games.nain_jaune.options import Options as NainJauneOptions
from tablee.locales import Language, Phrase, catalogue, has_catalogue, say

Rules = Mapping[str, Any]  # those that differ from the defaults


@dataclass(frozen=True, slots=True)
class Amendments:
    pitch: str | None
    summary: Mapping[int, str]  # by line, from 1
    notes: Mapping[str, Sequence[str]]  # by entry


def named_rules(game: AnyGame, rules: Rules) -> list[Phrase | str]:
    return [_named(game.slug, name, value) for name, value in rules.items()]


def amendments(game: AnyGame, rules: Rules, language: Language) -> Amendments:
    pitch, summary = None, {}
    notes: dict[str, list[str]] = {}
    if figures := figures_of(game, rules):
        for key in catalogue(language, f"rulebook_{game.slug}"):
            match key.split(".")[1:]:
                case ["here", rule, place] if rule in rules:
                    text = say(language, key, **figures)
                    if place == "pitch":
                        pitch = text
                    elif place.isdigit():
                        summary[int(place)] = text
                    else:
                        notes.setdefault(place, []).append(text)
    return Amendments(pitch, summary, notes)


def figures_of(game: AnyGame, rules: Rules) -> dict[str, Any]:
    """What a sentence about these rules may name."""
    return _FIGURES[game.name](rules) if game.name in _FIGURES else {}


def purse_of(chips: int) -> dict[int, int]:
    """How many chips of each value make a purse, with enough small ones to stake."""
    ones = chips % 5 + 5 * min(4, chips // 15)
    fives = min(10, (chips - ones) // 10)
    fives += (chips - ones - 5 * fives) % 10 // 5
    counts = {10: (chips - ones - 5 * fives) // 10, 5: fives, 1: ones}
    return {value: count for value, count in counts.items() if count}


def _named(slug: str, name: str, value: object) -> Phrase | str:
    if not has_catalogue(slug):
        return f"{name}={value}"
    title = Phrase(f"{slug}.rule.{name}.name")
    if value is True:
        return title
    if isinstance(value, str):
        value = Phrase(f"{slug}.rule.{name}.{value}")
    values = value if isinstance(value, tuple) else [value]
    return Phrase("terminal.house_rule", {"rule": title, "values": values})


def _centim(rules: Rules) -> dict[str, Any]:
    options = CentimOptions(**rules)
    return {**asdict(options), "tens": cards_showing(options.goal)[0]}


def _nain_jaune(rules: Rules) -> dict[str, Any]:
    options = NainJauneOptions(**rules)
    purse, stakes = purse_of(options.chips).items(), options.stake_on.items()
    return {
        **asdict(options),
        "stake": options.full_stake,
        "most": max(size for size, usual in USUAL_HANDS.items() if usual >= (options.hand or 0)),
        "purse": [
            Phrase("rulebook_variants.word.chips", {"value": v, "number": n}) for v, n in purse
        ],
        "boxes": [Phrase("rulebook_variants.word.box", {"card": c, "stake": n}) for c, n in stakes],
    }


_FIGURES: Mapping[str, Callable[[Rules], dict[str, Any]]] = {
    "centim": _centim,
    "nain-jaune": _nain_jaune,
}
