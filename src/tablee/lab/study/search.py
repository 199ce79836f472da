"""Races the sets of rules of a space: a few games for all, and more for those still in it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from tablee.lab.plan import cut
from tablee.lab.study import moments
from tablee.lab.study.aims import MISSED, Check, rank, verdict_of
from tablee.lab.study.design import MIN_GAMES, RuleSet, Study
from tablee.lab.study.facts import measure
from tablee.lab.study.figures import Figure
from tablee.lab.study.moments import Sums
from tablee.lab.study.running import batch_size, terms_of
from tablee.lab.study.space import Space
from tablee.lab.workers import Workers

PROPOSALS = 3
_ROUNDS, _GROWTH = 4, 3
_FEWEST_KEPT, _ALWAYS_ROOM_FOR = 6, 12
_BATCHES_IN_ONE = 5  # of a study's, each of which plays several sets of rules
_OTHER_DEALS = 2**256  # added to the seed, it gives one that no study can have


@dataclass(frozen=True, slots=True)
class Batch:
    """Each piece is a candidate's number and rules, a trial and some of its games."""

    study: Study
    names: frozenset[str]
    pieces: tuple[tuple[int, RuleSet, str, range], ...]

    def __call__(self) -> tuple[int, list[tuple[int, str, Sums]]]:
        study, found = self.study, []
        for number, rule_set, trial, games in self.pieces:
            facts = measure(study, rule_set, study.trials(rule_set)[trial], games)
            for figure in study.figures(rule_set):
                if figure.trial == trial and figure.name in self.names:
                    terms = terms_of(figure, facts)
                    found.append((number, figure.name, moments.sums_of(terms, terms)))
        return sum(len(games) for *_, games in self.pieces), found


@dataclass(slots=True)
class Search:
    """Its deals are never those of a study, which can therefore confirm what it finds."""

    space: Space
    games: int = 0
    _totals: dict[int, dict[str, Sums]] = field(default_factory=dict)

    @property
    def rounds(self) -> list[int]:
        """How many games each set of rules has played, if it lasts to the end of each round."""
        most = self.space.study.games
        return sorted({max(most // _GROWTH**n, MIN_GAMES) for n in range(_ROUNDS)})

    @property
    def most_games(self) -> int:
        """About what it plays if no round rules anything out."""
        first = self.space.candidates[-1]
        trials = len({figure.trial for figure in self._figures(first)})
        count, total, done = len(self.space.candidates), 0, 0
        for games in self.rounds:
            total += count * (games - done) * trials
            count, done = _kept(count, count), games
        return total

    def run(self, workers: Workers, advance: Callable[[int], object] | None = None) -> Study:
        """The study that sets the best few beside the reference."""
        racing, done = list(range(len(self.space.candidates))), 0
        for games in self.rounds:
            for played, found in workers.run(self._batches(racing, done, games)):
                self._note(played, found)
                if advance:
                    advance(played)
            checks = {number: self._checks(number) for number in racing}
            # Between equals, the one that changes least.
            racing.sort(key=lambda n: (rank(checks[n]), self._change_count(n), n))
            hopeful = sum(verdict_of(each) != MISSED for each in checks.values())
            racing, done = racing[: _kept(len(racing), hopeful)], games
        # A rule that changes nothing, or that these bots ignore, makes no second proposal.
        totals = [self._totals.get(number) for number in racing]
        distinct = [n for place, n in enumerate(racing) if totals[place] not in totals[:place]]
        study = self.space.study
        best = [self.space.candidates[number] for number in distinct[:PROPOSALS]]
        others = [rule_set for rule_set in best if rule_set != study.rule_sets[0]]
        return replace(study, rule_sets=(study.rule_sets[0], *others))

    def _note(self, played: int, found: list[tuple[int, str, Sums]]) -> None:
        self.games += played
        for number, name, sums in found:
            totals = self._totals.setdefault(number, {})
            totals[name] = moments.added(totals[name], sums) if name in totals else sums

    def _change_count(self, number: int) -> int:
        return len(self.space.study.changes(self.space.candidates[number]))

    def _figures(self, rule_set: RuleSet) -> list[Figure]:
        figures = self.space.study.figures(rule_set)
        return [each for each in figures if any(aim.concerns(each) for aim in self.space.aims)]

    def _checks(self, number: int) -> list[Check]:
        measured = [
            (figure, estimate)
            for figure in self._figures(self.space.candidates[number])
            if (estimate := moments.estimate(self._totals[number][figure.name], figure.is_share))
        ]
        return [aim.check(measured) for aim in self.space.aims]

    def _batches(self, racing: Sequence[int], done: int, games: int) -> Iterator[Batch]:
        """Sets of rules for which a bot builds the same tables go to one worker together."""
        study, candidates = self.space.study, self.space.candidates
        elsewhere = replace(study, seed=study.seed + _OTHER_DEALS)

        def tables(number: int) -> tuple[object, ...]:
            rule_set = candidates[number]
            settings = (rule_set.setting(study.game, name) for name in study.protocol.costly_rules)
            return rule_set.players, *settings

        for _, group in groupby(sorted(racing, key=tables), tables):
            pieces, names, load = [], set[str](), 0.0
            for number in group:
                rule_set = candidates[number]
                figures = self._figures(rule_set)
                names |= {figure.name for figure in figures}
                for trial in dict.fromkeys(figure.trial for figure in figures):
                    size = batch_size(study, study.trials(rule_set)[trial]) * _BATCHES_IN_ONE
                    for some in cut(min(games, study.games_in(trial)), size, done):
                        pieces.append((number, rule_set, trial, some))
                        if (load := load + len(some) / size) >= 1:
                            yield Batch(elsewhere, frozenset(names), tuple(pieces))
                            pieces, load = [], 0.0
            if pieces:
                yield Batch(elsewhere, frozenset(names), tuple(pieces))


def _kept(racing: int, hopeful: int) -> int:
    """Those that may yet meet the aims, up to half of all; and always the few nearest."""
    return min(racing, max(_FEWEST_KEPT, min(hopeful, max(racing // 2, _ALWAYS_ROOM_FOR))))
