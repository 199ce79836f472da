"""Arguments that several commands share."""

import argparse
from collections.abc import Callable

from tablee.core.options import whole_number
from tablee.core.text import quote
from tablee.games.variants import Variant, read_rules
from tablee.locales import Language, say


def add_rule(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument(
        "--rule", action="append", default=[], metavar="K=V", help=say(language, "cli.rule")
    )
    parser.add_argument("--variant", metavar="FILE.toml", help=say(language, "variant.option"))


def add_json(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument("--json", action="store_true", help=say(language, "cli.json"))


def chosen_variant(options: argparse.Namespace) -> Variant | None:
    """The file that `--variant` names, which must be for the command's game if it has one."""
    if options.variant is None:
        return None
    from tablee.games.variant_file import read_variant

    variant = read_variant(options.variant)
    if options.game is not None:
        variant.check_game(options.game)
    return variant


def chosen_rules(options: argparse.Namespace, variant: Variant | None = None) -> dict[str, object]:
    """`--rule` over `--variant`. Give `variant` if it has been read: a pipe reads only once."""
    variant = variant or chosen_variant(options)
    return {**(variant.rules if variant else {}), **read_rules(options.rule)}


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
