"""`tablee review`: the coach's verdict on each move of a record."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import tablee
from tablee.cli.arguments import add_json
from tablee.cli.spelling import respelt
from tablee.core.plain import to_plain
from tablee.locales import Language, Phrase, say

if TYPE_CHECKING:
    from tablee.coach.review.report import Moment, MoveVerdict, Review

_BARS = "▁▂▃▄▅▆▇█"
_PLAIN_BARS = "_.-=+*#"
_CHART_WIDTH = 50


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument(
        "file", metavar=say(language, "cli_replay.file"), help=say(language, "cli_review.file")
    )
    add_json(parser, language)


def run(options: argparse.Namespace) -> int:
    from tablee.coach.review import review

    match = tablee.load(options.file)
    report = review(match)
    if options.json:
        print(json.dumps(_in_words(to_plain(report), options.lang)))
    else:
        print("\n".join(_lines(report, match.names, options.lang)))
    return 0


def _in_words(plain: Any, language: Language) -> Any:
    """`plain`, with each phrase as its sentence."""
    if isinstance(plain, list):
        return [_in_words(item, language) for item in plain]
    if not isinstance(plain, dict):
        return plain
    if plain.keys() == {"key", "figures"}:
        return Phrase(**plain).text(language)
    return {key: _in_words(item, language) for key, item in plain.items()}


def _lines(report: "Review", names: Sequence[str], language: Language) -> Iterator[str]:
    if report.note:
        yield from (report.note.text(language), "")
    for verdict in report.moves:
        if verdict.verdict in ("best", "fine", "mistake"):
            key, name = f"cli_review.verdict.{verdict.verdict}", names[verdict.seat - 1]
            yield say(language, key, **to_plain(verdict), name=name)
    for seat in report.seats:
        yield ""
        yield say(language, "cli_review.seat", name=names[seat.seat - 1], summary=seat.summary)
        own = [verdict for verdict in report.moves if verdict.seat == seat.seat]
        if chart := _chart(own, report.measure):
            yield "  " + say(language, f"cli_review.chart.{report.measure}", chart=chart)
        for moment in seat.key_moves:
            yield from _moment(moment, "key_move", language)
        if seat.best_move:
            yield from _moment(seat.best_move, "best_move", language)


def _chart(verdicts: Sequence["MoveVerdict"], measure: str | None) -> str:
    values = [verdict.value for verdict in verdicts if verdict.value is not None]
    values = values[:: len(values) // _CHART_WIDTH + 1]
    if measure == "turns":
        return " ".join(str(round(value)) for value in values)
    bars = _BARS if respelt(_BARS, sys.stdout.encoding or "utf-8") == _BARS else _PLAIN_BARS
    return "".join(bars[min(int(value * len(bars)), len(bars) - 1)] for value in values)


def _moment(moment: "Moment", title: str, language: Language) -> Iterator[str]:
    def told(phrases: Sequence[Phrase]) -> str:
        return " ".join(phrase.text(language) for phrase in phrases)

    yield "  " + say(language, f"cli_review.{title}", number=moment.number)
    yield "    " + told(moment.played)
    if moment.advice:
        yield "    " + say(language, "cli_review.advice", advice=told(moment.advice))
    yield "    " + told(moment.reasons)
