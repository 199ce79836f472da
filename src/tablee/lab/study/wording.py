"""A study's names and numbers, in one language."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import floor, log10
from typing import Any

from tablee.lab.own_bot import bot_title
from tablee.lab.study.design import PLAYERS, RuleSet
from tablee.lab.study.figures import Figure
from tablee.lab.study.moments import Estimate
from tablee.lab.study.results import Results
from tablee.locales import Language, catalogue, say

_MOST_DECIMALS = 2
_NO_BREAK = "\u00a0"


@dataclass(frozen=True, slots=True)
class Wording:
    results: Results
    language: Language

    def has(self, key: str) -> bool:
        return self._full_key(key) is not None

    def text(self, key: str, /, **figures: Any) -> str:
        """The game's own sentence if it has one, or else the common one."""
        return say(self.language, self._full_key(key) or f"lab.{key}", **figures)

    def level(self, bot: str) -> str:
        return bot_title(bot, self.language)

    def rule(self, name: str, part: str = "name") -> str:
        return say(self.language, f"{self.results.study.game.slug}.rule.{name}.{part}")

    def name(self, figure: Figure) -> str:
        """Clear enough to stand before a number, with no help beside it."""
        form = "with_unit" if self.has(f"figure.{figure.kind}.with_unit") else "name"
        return self.text(f"figure.{figure.kind}.{form}", seat=figure.index)

    def label(self, place: int) -> str:
        """In a sweep, every rule set is named by its value; else by how it differs."""
        study = self.results.study
        rule_set = study.rule_sets[place]
        varied = {name for each in study.rule_sets for name in study.changes(each)}
        if len(varied) == 1 and len(study.rule_sets) > 2:
            return self.settings(rule_set, varied)
        if place:
            return self.settings(rule_set, study.changes(rule_set)) or self.text("set.same")
        return self.text("set.reference" if rule_set.rules else "set.usual")

    def settings(self, rule_set: RuleSet, names: Iterable[str]) -> str:
        game = self.results.study.game
        return " + ".join(self._setting(name, rule_set.setting(game, name)) for name in names)

    def explanation(self, rule_set: RuleSet, name: str) -> str:
        value = rule_set.setting(self.results.study.game, name)
        if isinstance(value, str):
            return self.text("set.chosen", name=self.rule(name), value=self.rule(name, value))
        return self.rule(name, "help")

    def number(self, figure: Figure, value: float, decimals: int | None = None) -> str:
        unit = "share" if figure.is_share else "plain"
        return self.text(f"number.{unit}", number=self._digits(figure, value, decimals))

    def exactly(self, figure: Figure, value: float) -> str:
        """A number that was asked for, rather than measured."""
        decimals = len(f"{value * _scale(figure):.4f}".partition(".")[2].rstrip("0"))
        return self.number(figure, value, decimals)

    def margin(self, figure: Figure, estimate: Estimate) -> str:
        """It never reads as 0, nor as more than a difference that stands out from it."""
        step = 10.0 ** -self._decimals(figure) / _scale(figure)
        return f"±{_NO_BREAK}{self._digits(figure, max(estimate.margin, step))}"

    def measure(self, figure: Figure, estimate: Estimate) -> str:
        return f"{self.number(figure, estimate.value)}{_NO_BREAK}({self.margin(figure, estimate)})"

    def gap(self, figure: Figure, gap: Estimate) -> str:
        signed = ("+" if gap.value > 0 else "−") + self._digits(figure, abs(gap.value))
        return self.text("number.points" if figure.is_share else "number.plain", number=signed)

    def fair(self, figure: Figure) -> str:
        digits = self._written(100 * (figure.fair or 0), 1).removesuffix(self._written(0, 1)[1:])
        return self.text("number.share", number=digits)

    def count(self, number: int) -> str:
        return self._written(number, 0)

    def _digits(self, figure: Figure, value: float, decimals: int | None = None) -> str:
        decimals = self._decimals(figure) if decimals is None else decimals
        return self._written(value * _scale(figure), decimals)

    def _written(self, value: float, decimals: int) -> str:
        text = f"{value:,.{decimals}f}"
        return text.replace(",", "\u202f").replace(".", ",") if self.language == "fr" else text

    def _decimals(self, figure: Figure) -> int:
        """As many as the widest margin leaves meaningful."""
        margins = [
            reading.estimate.margin
            for each in self.results.readings
            for reading in each.values()
            if reading.figure.kind == figure.kind
        ]
        margin = max(margins) * _scale(figure)
        wanted = -floor(log10(margin / 2)) if margin else 0
        return min(max(wanted, 0), 1 if figure.is_share and margin > 0.05 else _MOST_DECIMALS)

    def _setting(self, name: str, value: object) -> str:
        if name == PLAYERS:
            return self.text("set.players", count=value)
        if value is True:
            return self.rule(name)
        if value is None and self.has(f"set.{name}.none"):
            return self.text(f"set.{name}.none")
        if value is False or value is None:
            return self.text("set.off", name=self.rule(name))
        if self.has(f"set.{name}.{value}"):
            return self.text(f"set.{name}.{value}")
        if isinstance(value, tuple):
            value = "/".join(map(str, value))
        return self.text("set.valued", name=self.rule(name), value=value)

    def _full_key(self, key: str) -> str | None:
        for domain in (f"lab_{self.results.study.game.slug}", "lab"):
            if f"{domain}.{key}" in catalogue(self.language, domain):
                return f"{domain}.{key}"
        return None


def _scale(figure: Figure) -> int:
    return 100 if figure.is_share else 1
