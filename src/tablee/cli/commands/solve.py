"""`tablee solve`: solo Centim under best play, exactly."""

import argparse
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from tablee.cli.arguments import add_json
from tablee.core.errors import InvalidSetup, Refusal
from tablee.core.options import whole_number
from tablee.core.text import quote
from tablee.games.centim.cards import USUAL_GOAL, Cards
from tablee.games.centim.notation import format_move, read_card
from tablee.locales import Language, say

_OTHERS_SHOWN = 3
_DIGITS = 4


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    for name, example in (("score", "S"), ("hand", "1,2,…"), ("pile", "3,4,…")):
        text = say(language, f"cli_solve.help.{name}")
        parser.add_argument(f"--{name}", metavar=example, help=text)
    parser.add_argument("--rule", action="append", help=argparse.SUPPRESS)  # only to say why not
    add_json(parser, language)


def run(options: argparse.Namespace) -> int:
    if options.rule:
        options.parser.error(say(options.lang, "cli_solve.usual_rules_only"))
    given = [part is not None for part in (options.score, options.hand, options.pile)]
    if any(given) and not all(given):
        options.parser.error(say(options.lang, "cli_solve.all_or_none"))
    if find_spec("numba") is None:
        raise Refusal("solver.error.unavailable")
    return _solve_position(options) if any(given) else _solve_new_game(options)


def _solve_new_game(options: argparse.Namespace) -> int:
    from tablee.kernel.centim.solo.position import solve_new_game

    with _progress(0, options.lang) as on_score:
        turns = solve_new_game(on_score)
    if options.json:
        print(json.dumps({"expected_turns": round(turns, _DIGITS), "move": None}))
    else:
        print(say(options.lang, "cli_solve.new_game", turns=turns))
    return 0


def _solve_position(options: argparse.Namespace) -> int:
    score = whole_number(options.score)
    if score is None:
        raise InvalidSetup("solver.error.bad_score", text=quote(options.score))
    hand, pile = _cards(options.hand, "--hand"), _cards(options.pile, "--pile")

    from tablee.kernel.centim.solo.position import Position, solve_position

    position = Position(score, hand, pile)
    with _progress(score, options.lang) as on_score:
        (move, turns), *others = solve_position(position, on_score)
    if options.json:
        print(json.dumps({"expected_turns": round(turns, _DIGITS), "move": format_move(move)}))
        return 0
    print(say(options.lang, "cli_solve.best", move=format_move(move)))
    print(say(options.lang, "cli_solve.turns" if others else "cli_solve.wins", turns=turns))
    if others:
        print(say(options.lang, "cli_solve.others"))
    for move, turns in others[:_OTHERS_SHOWN]:
        print(" ", say(options.lang, "cli_solve.other", move=format_move(move), turns=turns))
    return 0


def _cards(text: str, option: str) -> Cards:
    cards = []
    for word in re.findall(r"[^\s,;+\[\]]+", text):
        if (card := read_card(word)) is None:
            raise InvalidSetup("solver.error.not_a_card", text=quote(word), option=option)
        cards.append(card)
    return tuple(sorted(cards))


@contextmanager
def _progress(lowest: int, language: Language) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(say(language, "cli_solve.solving"), total=USUAL_GOAL - lowest)
        yield lambda score: bar.advance(task)
