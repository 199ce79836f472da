"""What the report and the terminal say of recorded games."""

from dataclasses import dataclass
from typing import Any

from tablee.core.errors import Refusal
from tablee.lab.study.beside import TOO_FEW, Beside, Group, Pair
from tablee.lab.study.design import PLAYERS
from tablee.lab.study.figures import Figure
from tablee.lab.study.findings import Findings
from tablee.lab.study.moments import FEWEST_GAMES, Estimate
from tablee.lab.study.wording import Wording
from tablee.locales import Language, say

_HEADROOM = 1.04


@dataclass(frozen=True, slots=True)
class Row:
    """`marks` are the records' and the bots' value, low and high, as percentages of the scale."""

    name: str
    value: str
    range: str
    bots: str
    margin: str
    verdict: str
    marks: list[tuple[float, float, float]]


@dataclass(frozen=True, slots=True)
class Card:
    place: int
    found: Findings
    rows: list[Row]
    files: list[tuple[str, bool]]  # and whether bots were seated


def cards_of(words: Wording, beside: Beside) -> list[Card]:
    return [_card(words, place, group) for place, group in beside.groups.items()]


def skipped_line(language: Language, file: str, why: Refusal) -> str:
    key = "lab_records.skipped_at" if why.move else "lab_records.skipped"
    return say(language, key, file=file, move=why.move, why=why.message(language))


def _card(words: Wording, place: int, group: Group) -> Card:
    def text(key: str, **figures: Any) -> str:
        return say(words.language, f"lab_records.{key}", **figures)

    rule_set, count = words.results.study.rule_sets[place], len(group.games)
    settings = words.settings(rule_set, [PLAYERS, *rule_set.rules])
    found = Findings(text("title", count=count, settings=settings), [])
    if count < FEWEST_GAMES:
        found.warnings.append(text("too_few", count=count, fewest=FEWEST_GAMES))
    if group.with_bots:
        found.warnings.append(text("with_bots", count=len(group.with_bots)))
    if group.variants:
        names = [text("quoted", name=name) for name in group.variants]
        found.sentences.append(text("variants", names=names))
    pairs = [pair for pair in group.pairs.values() if _is_shown(pair)]
    rows = [_row(words, pair) for pair in pairs]
    told = [row for row in rows if row.verdict in ("higher", "lower")]
    for row in [rows[0], *(row for row in told if row is not rows[0])]:  # the length, always
        key = row.verdict if row in told else "is"
        found.sentences.append(
            text(f"figure.{key}", name=row.name, value=row.value, range=row.range, bots=row.bots)
        )
    if count >= FEWEST_GAMES:
        found.sentences.append(text("others" if told else "nothing"))
    files = [
        (text("seated", file=file, seats=seats, count=len(seats)) if seats else file, bool(seats))
        for file, seats in ((each.file, each.bot_seats) for each in group.games)
    ]
    return Card(place, found, rows, files)


def _is_shown(pair: Pair) -> bool:
    is_unused = pair.figure.section == "uses" and not (pair.value or pair.bots.value)
    return pair.figure.is_compared and not is_unused


def _row(words: Wording, pair: Pair) -> Row:
    figure, own = pair.figure, pair.interval or Estimate(pair.value, pair.value, pair.value)
    span = say(words.language, "lab_records.no_range")
    if pair.interval:
        low, high = (_rough(words, figure, end) for end in (own.low, own.high))
        span = say(words.language, "lab_records.range", low=low, high=high)
    top = 1.0 if figure.is_share else max(own.high, pair.bots.high) * _HEADROOM or 1.0

    def mark(each: Estimate) -> tuple[float, float, float]:
        at, low, high = (round(100 * x / top, 2) for x in (each.value, each.low, each.high))
        return at, low, high

    return Row(
        words.name(figure),
        _rough(words, figure, pair.value),
        span,
        words.number(figure, pair.bots.value),
        words.margin(figure, pair.bots),
        pair.verdict or TOO_FEW,
        [mark(own), mark(pair.bots)],
    )


def _rough(words: Wording, figure: Figure, value: float) -> str:
    """A few games do not bear the decimals of thousands."""
    return words.number(figure, value, decimals=0 if figure.is_share else 1)
