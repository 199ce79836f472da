"""`tablee replay`: referees records."""

import argparse
import glob
import json
import os
import sys
from collections.abc import Iterator, Sequence

import tablee
from tablee.cli.arguments import add_json
from tablee.core.errors import Refusal
from tablee.core.match import AnyMatch
from tablee.core.record import MAX_MOVES
from tablee.core.text import printable
from tablee.locales import Language, say
from tablee.narration import narrate, title_of


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar=say(language, "cli_replay.file"),
        help=say(language, "cli_replay.files"),
    )
    add_json(parser, language)
    parser.add_argument("--legal", action="store_true", help=say(language, "cli_replay.legal"))


def run(options: argparse.Namespace) -> int:
    status = 0
    for path in _expand(options.files):
        try:
            match = tablee.load(path)
        except Refusal as refusal:
            status = 1
            if options.json:
                print(json.dumps({"error": refusal.to_json(options.lang)}))
            else:
                sys.stdout.flush()
                print(_complaint(path, refusal, options.lang), file=sys.stderr)
            continue
        if options.json:
            legal = {"legal": list(match.legal_moves())} if options.legal else {}
            print(json.dumps(match.position() | legal))
        else:
            lines = _story(path, match, options.lang, options.legal)
            sys.stdout.writelines(f"{line}\n" for line in lines)
    return status


def _expand(paths: Sequence[str]) -> Iterator[str]:
    """Windows shells leave `*.json` to the program."""
    for path in paths:
        is_pattern = ("*" in path or "?" in path) and not os.path.lexists(path)
        found = glob.glob(path.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        yield from sorted(found) or [path]


def _complaint(path: str, refusal: Refusal, language: Language) -> str:
    if refusal.code == "unreadable":  # it names the file already
        return refusal.message(language)
    wording = "file" if refusal.move is None else "clause" if refusal.clause else "move"
    return say(
        language,
        f"cli_replay.refused.{wording}",
        path=printable(path),
        move=refusal.move,
        cause=refusal.message(language),
        clause=refusal.clause,
    )


def _story(path: str, match: AnyMatch, language: Language, legal: bool) -> Iterator[str]:
    names = match.names
    game = title_of(match.game, language)
    yield say(language, "cli_replay.title", path=printable(path), game=game, names=names)
    width = len(str(match.move_count)) + 2
    for number, events in enumerate(match.events()):
        label = f"{number}." if number else ""
        for event in events:
            for phrase in narrate(match.game, event, names):
                yield f"{label:>{width}} {phrase.text(language)}"
                label = ""
    if match.to_move and match.is_over:
        yield say(language, "common.error.move_limit", limit=MAX_MOVES)
    elif match.to_move:
        yield say(language, "cli_replay.unfinished", name=names[match.to_move - 1])
        if legal:
            yield say(language, "cli_replay.allowed")
            yield from (f"  {move}" for move in match.legal_moves())
    yield ""
