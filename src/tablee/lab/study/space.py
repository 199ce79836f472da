"""What a search asks: which sets of rules to try, and for which aims."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from tablee.core.errors import InvalidSetup
from tablee.core.text import quote
from tablee.lab.shell import shell_word
from tablee.lab.study.aims import Aim
from tablee.lab.study.design import PLAYERS, RuleSet, Settings, Study, read_values, rule_set_of

MAX_VARIANTS = 1000


@dataclass(frozen=True, slots=True)
class Space:
    """`study` has the reference alone. The rules forbid `impossible` other combinations."""

    study: Study
    varied: tuple[str, ...]
    aims: tuple[Aim, ...]
    candidates: tuple[RuleSet, ...]
    impossible: int

    @classmethod
    def read(cls, study: Study, varied: Sequence[str], aims: Sequence[str]) -> "Space":
        first = study.rule_sets[0]
        reference = {PLAYERS: first.players, **first.rules}
        axes = _axes(study, reference, varied)
        if (size := prod(map(len, axes.values()))) > MAX_VARIANTS:
            raise InvalidSetup("lab_search.error.too_many_variants", size=size, limit=MAX_VARIANTS)
        candidates: dict[tuple[int, str], RuleSet] = {}
        refusals: dict[tuple[str, object], InvalidSetup] = {}
        used: set[tuple[str, object]] = set()
        impossible = 0
        for values in product(*axes.values()):
            change = dict(zip(axes, values, strict=True))
            try:
                rule_set = rule_set_of(study.game, reference, change)
            except InvalidSetup as refusal:
                refusals = dict.fromkeys(change.items(), refusal) | refusals
                impossible += 1
            else:
                candidates[rule_set.players, rule_set.text] = rule_set
                used.update(change.items())
        for setting, why in refusals.items():
            if setting not in used:  # a value that suits no combination is a mistake
                raise why
        tables = {each.players: each for each in candidates.values()}.values()
        figures = {figure.name: figure for each in tables for figure in study.figures(each)}
        wanted = tuple(Aim.read(text, figures) for text in aims)
        return cls(study, tuple(varied), wanted, tuple(candidates.values()), impossible)

    @property
    def command(self) -> str:
        words = [self.study.command.replace(" --compare none", "", 1)]
        words += [f"--vary {shell_word(text)}" for text in self.varied]
        return " ".join([*words, *(f"--aim {shell_word(aim.text)}" for aim in self.aims)])


def _axes(study: Study, reference: Settings, texts: Sequence[str]) -> dict[str, Sequence[object]]:
    axes: dict[str, Sequence[object]] = {}
    # The smallest table allows the widest ranges, so it is read first.
    for text in sorted(texts, key=lambda text: not text.strip().lower().startswith(PLAYERS)):
        name, values = read_values(study.game_name, text, reference, MAX_VARIANTS)
        if name in axes:
            raise InvalidSetup("lab_search.error.varied_twice", rule=quote(name))
        if not values:
            raise InvalidSetup("lab_search.error.nothing_to_vary", text=quote(text))
        axes[name] = values
        if name == PLAYERS and "start" not in reference:
            sizes = (rule_set_of(study.game, {PLAYERS: value}).players for value in values)
            reference = {**reference, PLAYERS: min(sizes)}
    return axes
