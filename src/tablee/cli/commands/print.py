"""`tablee print`: the print-and-play kit, or puzzle worksheets."""

import argparse

from tablee.cli.arguments import add_rule, chosen_rules, chosen_variant, number_between
from tablee.core.text import printable
from tablee.locales import Language, say
from tablee.printing import INKS, PAPERS, kit_pdf, worksheets_pdf

_MAX_SEED = 2**64 - 1
_HIGHEST_LEVEL = 5  # the puzzles are too slow to import for every --help


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def about(name: str) -> str:
        return say(language, f"cli_print.{name}")

    parser.add_argument("game", metavar="GAME", help=about("game"))
    parser.add_argument("--out", required=True, metavar="FILE.pdf", help=about("out"))
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help=about("paper")
    )
    parser.add_argument("--ink", type=str.lower, choices=INKS, default="colour", help=about("ink"))
    add_rule(parser, language)
    parser.add_argument("--address", metavar="URL", help=about("address"))
    parser.add_argument("--worksheets", action="store_true", help=about("worksheets"))
    level, seed = (
        number_between(1, _HIGHEST_LEVEL, language),
        number_between(0, _MAX_SEED, language),
    )
    parser.add_argument(
        "--level", type=level, action="append", default=[], metavar="N", help=about("level")
    )
    parser.add_argument("--seed", type=seed, metavar="N", help=about("seed"))


def run(options: argparse.Namespace) -> int:
    from tablee.core.files import write_atomically

    choices = (options.game, options.lang, options.paper, options.ink)
    if options.worksheets:
        if options.rule or options.variant or options.address:
            options.parser.error(say(options.lang, "cli_print.usual_worksheets"))
        made, data = "worksheets", worksheets_pdf(*choices, levels=options.level, seed=options.seed)
    else:
        if options.level or options.seed is not None:
            options.parser.error(say(options.lang, "cli_print.needs_worksheets"))
        variant = chosen_variant(options)
        rules, name = chosen_rules(options, variant), variant.name if variant else ""
        made, data = "kit", kit_pdf(*choices, rules=rules, name=name, address=options.address)
    write_atomically(data, options.out)
    print(say(options.lang, f"cli_print.{made}_written", path=printable(options.out)))
    return 0
