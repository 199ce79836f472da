"""The `tablee` command. Exit status: 0 done, 1 the input was refused, 2 the command was misused."""

import json
import sys
from collections.abc import Sequence

from tablee.cli.argparse_words import argparse_in
from tablee.cli.output import give_up_output, is_output_failure
from tablee.cli.parser import build_parser, language_of, with_default_command
from tablee.cli.spelling import respell_output
from tablee.core.errors import Refusal
from tablee.locales import Language

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    respell_output()
    language = language_of(words)
    try:
        try:
            with argparse_in(language):
                return _run(words, language)
        finally:  # `--help` leaves by `SystemExit`
            if sys.stdout is not None:
                sys.stdout.flush()
    except OSError as error:
        if not is_output_failure(error):
            raise
        give_up_output(error, language)
        return 1


def _run(words: list[str], language: Language) -> int:
    options = build_parser(language).parse_args(with_default_command(words))
    options.lang = language
    try:
        status: int = options.run(options)
    except Refusal as refusal:
        if getattr(options, "json", False):
            print(json.dumps({"error": refusal.to_json(language)}))
        else:
            print(refusal.message(language), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
