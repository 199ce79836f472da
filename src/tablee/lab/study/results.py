"""A finished study's figures, each with its interval and its verdicts."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from tablee.core.plain import to_plain
from tablee.lab.edition import edition
from tablee.lab.study import moments
from tablee.lab.study.design import RuleSet, Study
from tablee.lab.study.figures import Figure
from tablee.lab.study.journal import Totals, key
from tablee.lab.study.moments import RISK, Estimate

VERDICTS = {-1: "lower", 0: "none", 1: "higher"}


@dataclass(frozen=True, slots=True)
class Reading:
    figure: Figure
    estimate: Estimate
    difference: Estimate | None  # from the reference
    edge: Estimate | None  # over a fair share


@dataclass(frozen=True, slots=True)
class Results:
    """For each rule set, its readings by name. A figure with too few games behind it has none.

    The risk of a false alarm is shared out between all the `comparisons` (Bonferroni), so that a
    whole report has at most one chance in twenty of calling any noise a difference.
    """

    study: Study
    readings: list[dict[str, Reading]]
    comparisons: int

    @classmethod
    def of(cls, study: Study, totals: Totals, other_comparisons: int = 0) -> "Results":
        planned = [list(_plan(study, place)) for place in range(len(study.rule_sets))]
        comparisons = other_comparisons + sum(
            compared + (figure.fair is not None) for each in planned for figure, compared in each
        )
        risk = RISK / max(comparisons, 1)
        readings: list[dict[str, Reading]] = [{} for _ in planned]
        for place, figures in enumerate(planned):
            for figure, compared in figures:
                sums = totals[key(place, figure.name)]
                if found := moments.estimate(sums, figure.is_share):
                    difference = moments.difference(sums, risk) if compared else None
                    edge = moments.edge(sums, figure.fair, risk) if figure.fair else None
                    readings[place][figure.name] = Reading(figure, found, difference, edge)
        return cls(study, readings, comparisons)

    def to_json(self) -> dict[str, Any]:
        study = self.study
        return {
            "format": 1,
            "game": study.game_name,
            "bot": study.bot,
            "games": study.games,
            "expert_games": study.expert_games,
            "total_games": study.total_games,
            "seed": study.seed,
            "command": study.command,
            "edition": edition(),
            "comparisons": self.comparisons,
            "rule_sets": [
                self._rule_set_json(*pair)
                for pair in zip(study.rule_sets, self.readings, strict=True)
            ],
        }

    def to_csv(
        self,
        more_columns: Sequence[str] = (),
        more_cells: Callable[[int, str], dict[str, Any]] = lambda place, figure: {},
        *,
        french: bool = False,
    ) -> str:
        """One row for each rule set and figure.

        A French spreadsheet wants semicolons and decimal commas.
        """
        bounds, text = ("value", "low", "high"), io.StringIO()
        gaps = [f"{gap}_{part}" for gap in ("difference", "edge") for part in (*bounds, "verdict")]
        columns = ["rule_set", "players", "rules", "figure", *bounds, *gaps, *more_columns]
        writer = csv.DictWriter(text, columns, delimiter=";" if french else ",")
        writer.writeheader()
        for place, rule_set in enumerate(self.study.rule_sets):
            head = {"rule_set": place + 1, "players": rule_set.players, "rules": rule_set.text}
            for name, reading in self.readings[place].items():
                row = _reading_json(reading) | more_cells(place, name)
                for gap in ("difference", "edge"):
                    row |= {f"{gap}_{part}": value for part, value in row.pop(gap, {}).items()}
                if french:
                    row = {column: _in_french(cell) for column, cell in row.items()}
                writer.writerow({**head, "figure": name, **row})
        # Excel reads accents only after a byte order mark.
        return "\ufeff" * (french and not text.getvalue().isascii()) + text.getvalue()

    def _rule_set_json(self, rule_set: RuleSet, readings: dict[str, Reading]) -> dict[str, Any]:
        return {
            "players": rule_set.players,
            "rules": to_plain(rule_set.rules),
            "ignored_rules": self.study.ignored_rules(rule_set),
            "figures": {name: _reading_json(reading) for name, reading in readings.items()},
        }


def _plan(study: Study, place: int) -> Iterator[tuple[Figure, bool]]:
    """Shares of the wins at tables of different sizes are not compared."""
    fair = {figure.name: figure.fair for figure in study.figures(study.rule_sets[0])}
    for figure in study.figures(study.rule_sets[place]):
        alike = figure.name in fair and fair[figure.name] == figure.fair
        yield figure, place > 0 and figure.is_compared and alike


def _in_french(cell: object) -> object:
    return str(cell).replace(".", ",") if isinstance(cell, float) else cell


def _reading_json(reading: Reading) -> dict[str, Any]:
    gaps = {"difference": reading.difference, "edge": reading.edge}
    return asdict(reading.estimate) | {
        name: {**asdict(gap), "verdict": VERDICTS[gap.sign]} for name, gap in gaps.items() if gap
    }
