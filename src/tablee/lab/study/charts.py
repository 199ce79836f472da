"""The report's charts, as positions and words. `report.html` draws them."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from tablee.lab.study.figures import Figure
from tablee.lab.study.findings import bot_names
from tablee.lab.study.moments import Estimate
from tablee.lab.study.results import VERDICTS, Reading
from tablee.lab.study.wording import Wording

SECTIONS = ("length", "seats", "suspense", "choices", "skill", "token", "stakes", "uses")
CURVE_WIDTH, CURVE_HEIGHT = 400, 170
_HEADROOM = 1.04
_NEARLY_ALL = 0.99
_MOST_TICKS = 10


@dataclass(frozen=True, slots=True)
class Mark:
    """One estimate. `at`, `low` and `high` are percentages of the chart's scale."""

    place: int  # of its rule set
    label: str
    at: float
    low: float
    high: float
    value: str
    margin: str
    verdict: str | None = None
    gap: str = ""
    gap_margin: str = ""
    fair: float | None = None


@dataclass(frozen=True, slots=True)
class Chart:
    shape: str  # `bars`, `columns` or `curves`
    title: str
    help: str
    groups: list[list[Mark]]  # bars have one group; the others, one for each rule set
    steps: tuple[float, ...] = ()  # of curves: where each mark stands along the bottom
    ticks: tuple[tuple[float, int], ...] = ()


def charts_of(words: Wording) -> dict[str, list[Chart]]:
    series: dict[str, list[list[Reading]]] = {}
    figures: dict[str, Figure] = {}
    for place, readings in enumerate(words.results.readings):
        for reading in readings.values():
            kind = reading.figure.kind
            figures.setdefault(kind, reading.figure)
            series.setdefault(kind, [[] for _ in words.results.readings])[place].append(reading)
    charts: dict[str, list[Chart]] = {section: [] for section in SECTIONS}
    for kind, figure in figures.items():
        groups = series[kind]
        if figure.section == "uses":
            groups = [list(filter(_is_news, group)) for group in groups]
        if any(groups):
            draw = {"seat": _columns, "ended": _curves}.get(kind, _bars)
            charts[figure.section].append(draw(words, kind, groups))
    return {section: drawn for section, drawn in charts.items() if drawn}


def _is_news(use: Reading) -> bool:
    """The rule is used, or has ceased to be."""
    return bool(use.estimate.value or (use.difference and use.difference.sign))


def _bars(words: Wording, kind: str, groups: list[list[Reading]]) -> Chart:
    is_use = any(reading.figure.section == "uses" for group in groups for reading in group)
    top = 1.0 if is_use else _top(groups)
    marks = [
        _mark(words, place, words.label(place), each, each.difference, top)
        for place, group in enumerate(groups)
        for each in group
    ]
    return Chart("bars", *_heading(words, kind), [marks])


def _columns(words: Wording, kind: str, groups: list[list[Reading]]) -> Chart:
    top = _top(groups)
    marks = [
        [_mark(words, place, str(each.figure.index), each, each.edge, top) for each in group]
        for place, group in enumerate(groups)
        if group
    ]
    return Chart("columns", words.text("figure.seat.all"), words.text("figure.seat.help"), marks)


def _curves(words: Wording, kind: str, groups: list[list[Reading]]) -> Chart:
    """As far as the longest rule set has nearly always ended."""
    shown = max(
        next(
            (n for n, each in enumerate(group, 1) if each.estimate.value >= _NEARLY_ALL), len(group)
        )
        for group in groups
    )
    lengths = [reading.figure.index or 0 for reading in groups[0][:shown]]
    marks = [
        [_mark(words, place, words.label(place), each, None, 1.0) for each in group[:shown]]
        for place, group in enumerate(groups)
    ]
    longest = lengths[-1]
    stride = next(n for n in (1, 2, 5, 10, 20) if ceil(longest / n) <= _MOST_TICKS)
    ticks = tuple((n / longest, n) for n in range(0, longest + 1, stride))
    steps = tuple(length / longest for length in lengths)
    return Chart("curves", *_heading(words, kind), marks, steps, ticks)


def _heading(words: Wording, kind: str) -> tuple[str, str]:
    return words.text(f"figure.{kind}.name"), words.text(f"figure.{kind}.help", **bot_names(words))


def _top(groups: list[list[Reading]]) -> float:
    """Every scale starts at 0, so that a small difference looks small."""

    def heights() -> Iterator[float]:
        for reading in (reading for group in groups for reading in group):
            yield from (reading.estimate.high, reading.figure.fair or 0)

    return max(heights()) * _HEADROOM or 1.0


def _mark(
    words: Wording, place: int, label: str, reading: Reading, gap: Estimate | None, top: float
) -> Mark:
    figure, estimate = reading.figure, reading.estimate
    at, low, high = (round(100 * x / top, 2) for x in (estimate.value, estimate.low, estimate.high))
    return Mark(
        place,
        label,
        at,
        low,
        high,
        words.number(figure, estimate.value),
        words.margin(figure, estimate),
        VERDICTS[gap.sign] if gap else None,
        words.gap(figure, gap) if gap else "",
        words.margin(figure, gap) if gap else "",
        round(100 * figure.fair / top, 2) if figure.fair else None,
    )
