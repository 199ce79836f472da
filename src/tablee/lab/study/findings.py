"""What a study found, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tablee.lab.study.design import RuleSet
from tablee.lab.study.figures import skill_levels
from tablee.lab.study.results import VERDICTS, Reading
from tablee.lab.study.wording import Wording

SLIGHT = 0.03  # a real change smaller than this share of the figure is not worth a sentence
_EDGES = {-1: "below", 0: "even", 1: "above"}


@dataclass(slots=True)
class Findings:
    """About one rule set. `slight` and `unchanged` hold the names of figures."""

    title: str
    warnings: list[str]
    sentences: list[str] = field(default_factory=list)
    slight: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)


def findings_of(words: Wording) -> list[Findings]:
    """The reference is described; each other rule set, by what it changes, the most first."""
    study, found = words.results.study, []
    for place, rule_set in enumerate(study.rule_sets):
        findings = Findings(words.label(place), list(_warnings(words, rule_set)))
        readings = words.results.readings[place]
        if place:
            _compare(words, readings, findings)
        # What cannot be compared with the reference is described.
        alone = {name: each for name, each in readings.items() if each.difference is None}
        findings.sentences += _describe(words, alone)
        if not findings.sentences:
            findings.sentences.append(
                words.text(f"finding.{'little' if findings.slight else 'nothing'}")
            )
        found.append(findings)
    return found


def _warnings(words: Wording, rule_set: RuleSet) -> Iterator[str]:
    study = words.results.study
    ignored = study.ignored_rules(rule_set)
    for name in ignored:
        yield words.text("finding.ignored", bot=words.level(study.bot), rule=words.rule(name))
    for name in study.changes(rule_set):
        if words.has(f"caveat.{name}"):
            yield words.text(f"caveat.{name}")
    # The skill figure brings in another level, which a rule may leave behind.
    for bot in skill_levels(study.bot):
        for name in study.ignored_rules(rule_set, bot):
            if name not in ignored:
                yield words.text("finding.one_sided", bot=words.level(bot), rule=words.rule(name))


def _describe(words: Wording, readings: dict[str, Reading]) -> Iterator[str]:
    for reading in _headlines(readings):
        form = _EDGES[reading.edge.sign] if reading.edge else "is"
        key = f"figure.{reading.figure.kind}.{form}"
        if words.has(key) and (reading.estimate.value or reading.figure.section != "uses"):
            yield words.text(key, **_figures(words, reading))
        if reading.figure.kind == "seat":
            yield from _other_seats(words, readings)


def _other_seats(words: Wording, readings: dict[str, Reading]) -> Iterator[str]:
    seats = _seats(readings)
    if len(seats) > 2 and _are_uneven(seats[1:]):
        lowest, *_, highest = sorted(seats, key=lambda seat: seat.estimate.value)
        yield words.text(
            "finding.seats",
            lowest=words.measure(lowest.figure, lowest.estimate),
            worst=lowest.figure.index,
            highest=words.measure(highest.figure, highest.estimate),
            best=highest.figure.index,
        )


def _seats(readings: dict[str, Reading]) -> list[Reading]:
    return [reading for reading in readings.values() if reading.figure.kind == "seat"]


def _are_uneven(seats: list[Reading]) -> bool:
    return any(seat.edge and seat.edge.sign for seat in seats)


def _compare(words: Wording, readings: dict[str, Reading], findings: Findings) -> None:
    """Each difference that stands out is told, in a sentence or among the slight ones."""
    changes, seats = [], _seats(readings)
    seats_differ = any(seat.difference and seat.difference.sign for seat in seats)
    for reading in readings.values():
        figure, gap = reading.figure, reading.difference
        if gap is None:
            continue
        before = words.results.readings[0][figure.name].estimate
        size = abs(gap.value) / (max(before.value, reading.estimate.value) or 1)
        name = words.text(f"figure.{figure.kind}.name", seat=figure.index)
        if gap.sign and size >= SLIGHT:
            is_new = figure.section == "uses" and not before.value
            key = f"figure.{figure.kind}.{'is' if is_new else VERDICTS[gap.sign]}"
            values = {**_figures(words, reading), "before": words.measure(figure, before)}
            changes.append((size, words.text(key, **values)))
        elif gap.sign:
            findings.slight.append(name)
        elif figure.section != "uses" and figure.kind != "seat":
            findings.unchanged.append(name)
        elif figure.kind == "seat" and figure.index == 1 and not seats_differ:
            findings.unchanged.append(words.text("figure.seat.all"))
    findings.sentences += [sentence for _, sentence in sorted(changes, reverse=True)]
    is_compared = any(seat.difference for seat in seats)
    if is_compared and not _are_uneven(_seats(words.results.readings[0])):
        findings.sentences += _other_seats(words, readings)


def _headlines(readings: dict[str, Reading]) -> Iterator[Reading]:
    """Of a series, only the first seat is described."""
    return (each for each in readings.values() if each.figure.index in (None, 1))


def bot_names(words: Wording) -> dict[str, str]:
    bot = words.results.study.bot
    strong, weak = map(words.level, skill_levels(bot))
    return {"bot": words.level(bot), "strong": strong, "weak": weak}


def _figures(words: Wording, reading: Reading) -> dict[str, Any]:
    value = words.measure(reading.figure, reading.estimate)
    fair, seat = words.fair(reading.figure), reading.figure.index
    return {"value": value, "fair": fair, "seat": seat, **bot_names(words)}
