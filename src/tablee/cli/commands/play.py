"""`tablee play`: a game in the terminal."""

import argparse

from tablee.cli.arguments import add_rule, number_between
from tablee.locales import Language, say

_MAX_SEED = 2**64 - 1


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def words(key: str) -> str:
        return say(language, f"cli_play.{key}")

    parser.epilog = words("example")
    parser.add_argument("game", nargs="?", metavar=words("value.game"), help=words("game"))
    parser.add_argument("--seats", metavar=words("value.seats"), help=words("seats"))
    add_rule(parser, language)
    parser.add_argument(
        "--seed", type=number_between(0, _MAX_SEED, language), metavar="N", help=words("seed")
    )
    parser.add_argument("--save", metavar=words("value.file"), help=words("save"))
    parser.add_argument("--resume", metavar=words("value.file"), help=words("resume"))


def run(options: argparse.Namespace) -> int:
    from tablee.cli.terminal import play

    if options.resume is not None and (options.rule or options.variant):
        options.parser.error(say(options.lang, "cli_play.rules_are_set"))
    play(options)
    return 0
