"""Recorded games beside the bots', on the same figures."""

from dataclasses import asdict, dataclass
from typing import Any

from tablee.lab.study import moments
from tablee.lab.study.design import RuleSet, Study
from tablee.lab.study.facts import columns_of, with_wins
from tablee.lab.study.figures import TABLE, Figure
from tablee.lab.study.journal import Totals, key
from tablee.lab.study.moments import FEWEST_GAMES, RISK, Estimate, Sums
from tablee.lab.study.records import Folder, Played
from tablee.lab.study.results import VERDICTS, Results
from tablee.lab.study.running import terms_of
from tablee.locales import Language

TOO_FEW = "too_few"
CSV_COLUMNS = tuple(
    f"records_{name}"
    for name in ("games", "with_bots", "value", "low", "high", "verdict", "variants")
)
_ONCE_A_GAME = ("games", "stake", "has_halfway")


@dataclass(frozen=True, slots=True)
class Pair:
    """One figure. Only some `games` may count for it, and one alone may give no `interval`."""

    figure: Figure
    games: int
    value: float
    interval: Estimate | None
    bots: Estimate
    verdict: str | None  # of the records, against the bots

    def to_json(self) -> dict[str, Any]:
        bounds = asdict(self.interval) if self.interval else {"low": None, "high": None}
        return {"games": self.games, "value": self.value, **bounds, "verdict": self.verdict}


@dataclass(frozen=True, slots=True)
class Group:
    games: list[Played]
    pairs: dict[str, Pair]

    @property
    def variants(self) -> list[str]:
        return list(dict.fromkeys(played.variant for played in self.games if played.variant))

    @property
    def with_bots(self) -> list[Played]:
        return [played for played in self.games if played.bot_seats]

    def to_json(self) -> dict[str, Any]:
        return {
            "games": len(self.games),
            "variants": self.variants,
            "files": [{"file": each.file, "bot_seats": each.bot_seats} for each in self.games],
            "figures": {name: pair.to_json() for name, pair in self.pairs.items()},
        }


@dataclass(frozen=True, slots=True)
class Beside:
    folder: Folder
    groups: dict[int, Group]  # by the place of their rule set

    @classmethod
    def of(cls, folder: Folder, results: Results, totals: Totals) -> "Beside":
        """`results` must have counted this folder's `comparisons` among its own."""
        study, groups = results.study, {}
        risk = RISK / max(results.comparisons, 1)
        for place, rule_set in enumerate(study.rule_sets):
            if games := folder.under(rule_set):
                facts = with_wins(columns_of([each.facts for each in games]), rule_set.players)
                pairs = {}
                for figure in _figures(study, rule_set):
                    terms, bots = terms_of(figure, facts), results.readings[place].get(figure.name)
                    if bots and (count := int((terms[1] > 0).sum())):
                        sums = moments.sums_of(terms, terms), totals[key(place, figure.name)]
                        pairs[figure.name] = _pair(figure, count, *sums, bots.estimate, risk)
                groups[place] = Group(games, pairs)
        return cls(folder, groups)

    def to_json(self, language: Language) -> dict[str, Any]:
        skipped = [{"file": file, **why.to_json(language)} for file, why in self.folder.skipped]
        return {"games": len(self.folder.games), "skipped": skipped}

    def cells(self, place: int, figure: str) -> dict[str, Any]:
        """Columns, since more rows would be taken for the bots' by a program that reads the CSV."""
        group = self.groups.get(place)
        if not group or figure not in group.pairs:
            return {}
        # The apostrophe keeps a spreadsheet from reading a formula, a number or a date.
        names = "'" + " / ".join(group.variants) if group.variants else ""
        cells = {"with_bots": len(group.with_bots), "variants": names}
        cells |= group.pairs[figure].to_json()
        return {f"records_{name}": cell for name, cell in cells.items()}


def comparisons(folder: Folder, study: Study) -> int:
    judged = [each for each in study.rule_sets if len(folder.under(each)) >= FEWEST_GAMES]
    return sum(figure.is_compared for each in judged for figure in _figures(study, each))


def _figures(study: Study, rule_set: RuleSet) -> list[Figure]:
    return [figure for figure in study.figures(rule_set) if figure.trial == TABLE]


def _pair(figure: Figure, games: int, own: Sums, bots: Sums, shown: Estimate, risk: float) -> Pair:
    def interval(sums: Sums, count: int, risk: float) -> Estimate | None:
        if figure.is_share and figure.per in _ONCE_A_GAME:
            return moments.share_of_few(sums, count, risk)
        return moments.estimate_of_few(sums, count, bots, figure.is_share, risk)

    verdict = TOO_FEW if figure.is_compared else None
    if figure.is_compared and games >= FEWEST_GAMES:
        ours, theirs = interval(own, games, risk), interval(bots, moments.games_in(bots), risk)
        if ours and theirs:
            verdict = VERDICTS[(ours.low > theirs.high) - (ours.high < theirs.low)]
    return Pair(figure, games, moments.value_of(own), interval(own, games, RISK), shown, verdict)
