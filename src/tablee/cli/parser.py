"""Builds the parser from the modules of `commands`."""

import argparse
import pkgutil
from collections.abc import Sequence
from importlib import import_module

from tablee.cli import commands
from tablee.cli.system_language import system_language
from tablee.locales import LANGUAGES, Language, say

DEFAULT_COMMAND = "serve"


def language_of(words: Sequence[str]) -> Language:
    """Read `--lang` before all else, since the help and the parser's errors depend on it."""
    chosen = system_language()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        for language in LANGUAGES:
            if word == f"--lang={language}" or (word, following) == ("--lang", language):
                chosen = language
    return chosen


def with_default_command(words: list[str]) -> list[str]:
    """`tablee --port 80` is `tablee serve --port 80`."""
    skipped = 2 if words[:1] == ["--lang"] else int(bool(words) and words[0].startswith("--lang="))
    first = words[skipped] if len(words) > skipped else "-"
    if first in ("-h", "--help", "--version") or not first.startswith("-"):
        return words
    return [DEFAULT_COMMAND, *words]


def build_parser(language: Language) -> argparse.ArgumentParser:
    parser = _Parser(prog="tablee", description=say(language, "cli.summary"), allow_abbrev=False)
    parser.add_argument("--version", action=_Version, nargs=0, help=say(language, "cli.version"))
    _add_language(parser, language)
    subparsers = parser.add_subparsers(metavar=say(language, "cli.command"), required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{module.name}")
        summary = say(language, f"cli_{module.name}.summary")
        subparser = subparsers.add_parser(
            module.name, help=summary, description=summary, allow_abbrev=False
        )
        command.configure(subparser, language)
        _add_language(subparser, language)
        subparser.set_defaults(run=command.run, parser=subparser)
    return parser


def _add_language(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, help=say(language, "cli.lang"))


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse would hide a failure to write it


class _Version(argparse.Action):
    """argparse's own action wants the number beforehand, and looking it up slows every start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(parser.prog, import_module("importlib.metadata").version("tablee"))
        parser.exit()
