"""Arguments that several commands share."""

import argparse
from collections.abc import Callable, Sequence

from tablee.core.errors import InvalidSetup
from tablee.core.options import whole_number
from tablee.core.text import quote
from tablee.locales import Language, say


def add_rule(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument(
        "--rule", action="append", default=[], metavar="K=V", help=say(language, "cli.rule")
    )


def add_json(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument("--json", action="store_true", help=say(language, "cli.json"))


def read_rules(pairs: Sequence[str]) -> dict[str, object]:
    """`--rule` values, for `Game.read_rules` to judge."""
    rules: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidSetup("common.error.bad_rule.no_value", text=quote(pair))
        rules[name.strip()] = value
    return rules


def number_between(lowest: int, highest: int, language: Language) -> Callable[[str], int]:
    """An argparse `type`."""

    def read(text: str) -> int:
        number = whole_number(text)
        if number is None or not lowest <= number <= highest:
            raise argparse.ArgumentTypeError(
                say(language, "cli.bad_number", text=quote(text), lowest=lowest, highest=highest)
            )
        return number

    return read
