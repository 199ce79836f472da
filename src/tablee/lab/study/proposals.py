"""What a search proposes, judged on a study's fresh deals alone, and told in words."""

from dataclasses import asdict, dataclass
from math import isfinite
from typing import Any

from tablee.core.plain import to_plain
from tablee.lab.study.aims import FAIR, MET, UNSURE, Aim, Check, rank, verdict_of
from tablee.lab.study.findings import Findings
from tablee.lab.study.results import Results
from tablee.lab.study.search import PROPOSALS, Search
from tablee.lab.study.wording import Wording
from tablee.locales import say


@dataclass(frozen=True, slots=True)
class Proposals:
    search: Search
    results: Results
    checks: dict[int, list[Check]]  # by the place of their rule set, the best first

    @classmethod
    def of(cls, search: Search, results: Results) -> "Proposals":
        checks = {}
        for place, rule_set in enumerate(results.study.rule_sets):
            if rule_set in search.space.candidates:
                measured = [(r.figure, r.estimate) for r in results.readings[place].values()]
                checks[place] = [aim.check(measured) for aim in search.space.aims]
        best = sorted(checks, key=lambda place: rank(checks[place]))[:PROPOSALS]
        return cls(search, results, {place: checks[place] for place in best})

    @property
    def verdict(self) -> str:
        return verdict_of(next(iter(self.checks.values())))

    def to_json(self) -> dict[str, Any]:
        space = self.search.space
        return {
            "verdict": self.verdict,
            "aims": [_aim_json(aim) for aim in space.aims],
            "variants": len(space.candidates),
            "impossible": space.impossible,
            "games": self.search.games,
            "proposals": [
                {
                    "rule_set": place + 1,
                    "players": self.results.study.rule_sets[place].players,
                    "rules": to_plain(self.results.study.rule_sets[place].rules),
                    "verdict": verdict_of(checks),
                    "aims": list(map(_check_json, checks)),
                }
                for place, checks in self.checks.items()
            ],
        }

    def summary(self, words: Wording) -> Findings:
        space, best = self.search.space, next(iter(self.checks))
        met = sum(verdict_of(checks) == MET for checks in self.checks.values())
        title = _text(words, f"outcome.{self.verdict}", count=met, best=words.label(best))
        tried = _text(
            words,
            "tried",
            count=len(space.candidates),
            games=words.count(self.search.games),
            fresh=words.count(space.study.games),
        )
        found = Findings(title, [], [self._wish(words, aim) for aim in space.aims] + [tried])
        if space.impossible:
            found.sentences.append(_text(words, "impossible", count=space.impossible))
        if self.verdict != MET:
            found.warnings.append(_text(words, "more" if self.verdict == UNSURE else "wider"))
        return found

    def cards(self, words: Wording) -> dict[int, Findings]:
        return {
            place: Findings(
                _text(words, f"proposal.{verdict_of(checks)}", rules=words.label(place)),
                [],
                [_told(words, check) for check in checks],
            )
            for place, checks in self.checks.items()
        }

    def _wish(self, words: Wording, aim: Aim) -> str:
        if aim.name == FAIR:
            return _text(words, "aim.fair", points=round(100 * aim.high))
        space = self.search.space
        figures = (figure for each in space.candidates for figure in space.study.figures(each))
        figure = next(filter(aim.concerns, figures))
        ends = {"low": aim.low, "high": aim.high}
        written = {end: words.exactly(figure, max(x, 0)) for end, x in ends.items() if isfinite(x)}
        form = "between" if len(written) == 2 else next(iter(written))
        return _text(words, f"aim.{form}", aim=aim.text, name=words.name(figure), **written)


def _text(words: Wording, key: str, **figures: Any) -> str:
    return say(words.language, f"lab_search.{key}", **figures)


def _told(words: Wording, check: Check) -> str:
    if check.measured is None:
        return _text(words, "check.unmeasured", aim=check.aim.text)
    name, value = words.name(check.measured[0]), words.measure(*check.measured)
    return _text(words, f"check.{check.verdict}", aim=check.aim.text, name=name, value=value)


def _aim_json(aim: Aim) -> dict[str, Any]:
    low, high = (end if isfinite(end) else None for end in (aim.low, aim.high))
    return {"aim": aim.text, "low": low, "high": high}


def _check_json(check: Check) -> dict[str, Any]:
    found = (
        {"figure": check.measured[0].name, **asdict(check.measured[1])} if check.measured else {}
    )
    return {"aim": check.aim.text, "verdict": check.verdict, **found}
