"""Gives argparse's own words to our catalogues. Python ships no translation of them."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.locales import Language, say

_KEYS = {
    "usage: ": "usage",
    "options": "options",
    "positional arguments": "positionals",
    "show this help message and exit": "help",
    "%(heading)s:": "heading",
    "%(prog)s: error: %(message)s\n": "error",
    "argument %(argument_name)s: %(message)s": "argument",
    "the following arguments are required: %s": "required",
    "one of the arguments %s is required": "one_required",
    "unrecognized arguments: %s": "unrecognized",
    "not allowed with argument %s": "not_allowed",
    "ignored explicit argument %r": "no_value",
    "expected one argument": "one_value",
    "expected at least one argument": "some_value",
    "invalid %(type)s value: %(value)r": "bad_value",
    "invalid choice: %(value)r (choose from %(choices)s)": "bad_choice",
}
_FIGURE = re.compile(r"%(?:\((\w+)\))?[sr]")


@contextmanager
def argparse_in(language: Language) -> Iterator[None]:
    """argparse passes each of its sentences to its module's `_`, which is gettext's."""

    def translate(message: str) -> str:
        if message not in _KEYS:
            return message
        figures = {found[1] or "text": found[0] for found in _FIGURE.finditer(message)}
        text = say(language, f"cli.argparse.{_KEYS[message]}", **figures)
        return f"{text} " if message.endswith(" ") else text  # a label, before the usage line

    names = vars(argparse)
    gettext, names["_"] = names["_"], translate
    try:
        yield
    finally:
        names["_"] = gettext
