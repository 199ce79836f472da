"""`tablee hint`: a hint in three steps, for the player to move in a record."""

import argparse
import json

import tablee
from tablee.cli.arguments import add_json
from tablee.locales import Language, say


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument(
        "file", metavar=say(language, "cli_replay.file"), help=say(language, "cli_hint.file")
    )
    parser.add_argument(
        "--bot", metavar=say(language, "cli_hint.level"), help=say(language, "cli_hint.bot")
    )
    add_json(parser, language)


def run(options: argparse.Namespace) -> int:
    from tablee.coach import hints

    match = tablee.load(options.file)
    seat, hint = hints.mover(match), hints.hint(match, options.bot)
    steps = [" ".join(phrase.text(options.lang) for phrase in step) for step in hint.steps()]
    if options.json:
        print(json.dumps({"move": hint.move, "seat": seat, "steps": steps}))
        return 0
    print(say(options.lang, "cli_hint.title", name=match.names[seat - 1]))
    for number, step in enumerate(steps, 1):
        print(f"  {number}. {step}")
    print(say(options.lang, "cli_hint.move", move=hint.move))
    if options.bot is None and not hints.can_search(match.game):
        print(say(options.lang, "cli_hint.simple"))
    return 0
