"""`tablee print`: the print-and-play kit."""

import argparse

from tablee.core.text import printable
from tablee.locales import Language, say
from tablee.printing import INKS, PAPERS, kit_pdf


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def about(name: str) -> str:
        return say(language, f"cli_print.{name}")

    parser.add_argument("game", metavar="GAME", help=about("game"))
    parser.add_argument("--out", required=True, metavar="FILE.pdf", help=about("out"))
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help=about("paper")
    )
    parser.add_argument("--ink", type=str.lower, choices=INKS, default="colour", help=about("ink"))


def run(options: argparse.Namespace) -> int:
    from tablee.core.record_file import write_atomically

    write_atomically(kit_pdf(options.game, options.lang, options.paper, options.ink), options.out)
    print(say(options.lang, "cli_print.kit_written", path=printable(options.out)))
    return 0
