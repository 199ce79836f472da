"""Plays a study in batches. A batch is some games of one trial, under every rule set."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from tablee.lab.plain_play import warm_up_bots
from tablee.lab.plan import cut
from tablee.lab.study.design import Study
from tablee.lab.study.facts import compiled_facts, is_compiled, measure, plan_of
from tablee.lab.study.figures import Facts, Figure, Trial
from tablee.lab.study.journal import Journal, Totals, key
from tablee.lab.study.moments import sums_of
from tablee.lab.workers import Workers

_BATCHES_IN_A_DEFAULT_TRIAL = 10
_PLAIN_BATCH = 2


@dataclass(frozen=True, slots=True)
class Batch:
    study: Study
    number: int
    trial: str
    games: range

    def __call__(self) -> tuple[int, int, Totals]:
        """Its number, how many games it played, and their sums."""
        study, played = self.study, 0
        totals: Totals = {}
        reference: dict[str, tuple[Any, Any]] = {}
        for place, rule_set in enumerate(study.rule_sets):
            if trial := study.trials(rule_set).get(self.trial):
                facts = measure(study, rule_set, trial, self.games)
                figures = [each for each in study.figures(rule_set) if each.trial == self.trial]
                terms = {figure.name: terms_of(figure, facts) for figure in figures}
                reference = reference if place else terms
                for name, own in terms.items():
                    totals[key(place, name)] = sums_of(own, reference.get(name, own))
                played += len(self.games)
        return self.number, played, totals


@dataclass(frozen=True, slots=True)
class WarmUp:
    """Compiles or loads all that the games will need."""

    study: Study

    def __call__(self) -> None:
        for rule_set in self.study.rule_sets:
            for trial in self.study.trials(rule_set).values():
                if is_compiled(self.study, trial):
                    compiled_facts(self.study, rule_set, trial, range(0))
                else:  # under each set of rules, since a level may search in another way
                    warm_up_bots(plan_of(self.study, rule_set, trial))


def batches(study: Study) -> Iterator[Batch]:
    trials = {name: t for each in study.rule_sets for name, t in study.trials(each).items()}
    number = 0
    for name, trial in trials.items():
        for games in cut(study.games_in(name), batch_size(study, trial)):
            yield Batch(study, number, name, games)
            number += 1


def batch_size(study: Study, trial: Trial) -> int:
    if not is_compiled(study, trial):
        return _PLAIN_BATCH
    sizes = study.protocol.default_games
    return min(sizes[bot] for bot in trial.bots) // _BATCHES_IN_A_DEFAULT_TRIAL


def run(journal: Journal, workers: Workers, advance: Callable[[int], object] | None = None) -> None:
    """Play what `journal` lacks. `advance` hears how many games each finished batch held."""
    waiting = (batch for batch in batches(journal.study) if not journal.has(batch.number))
    for number, games, totals in workers.run(waiting):
        journal.note(number, games, totals)
        if advance:
            advance(games)


def terms_of(figure: Figure, facts: Facts) -> tuple[Any, Any]:
    counted = figure.counted
    return facts[counted] if isinstance(counted, str) else counted(facts), facts[figure.per]
