"""`tablee lab`: compares rule sets on the same deals, and writes a report."""

import argparse
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tablee.cli.arguments import add_json, add_rule, chosen_rules, number_between
from tablee.cli.bulk import MAX_SEED, add_workers, playing
from tablee.core.errors import Refusal
from tablee.core.text import printable
from tablee.locales import Language, say

if TYPE_CHECKING:
    from tablee.lab.study.design import Study
    from tablee.lab.study.journal import Journal
    from tablee.lab.study.wording import Wording

_EXTENSIONS = ("html", "json", "csv")
# How an earlier report's files are told from any other.
_OPENINGS = {"json": b'"expert_games"', "csv": b"rule_set", "fr.csv": b"rule_set"}
_OPENING_BYTES = 500
_MAX_NUMBER = 10**12


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def text(name: str) -> str:
        return say(language, f"cli_lab.help.{name}")

    def number(name: str, highest: int = _MAX_NUMBER) -> None:
        kind = number_between(0, highest, language)
        parser.add_argument(f"--{name}", type=kind, metavar="N", help=text(name))

    parser.add_argument("game", metavar="GAME", help=say(language, "cli_simulate.help.game"))
    number("players")
    add_rule(parser, language)
    variants = parser.add_mutually_exclusive_group()
    variants.add_argument("--compare", action="append", metavar="K=V+…", help=text("compare"))
    variants.add_argument("--sweep", metavar="K=A,B,…", help=text("sweep"))
    parser.add_argument("--bot", metavar="LEVEL", help=text("bot"))
    number("games")
    number("expert")
    number("seed", MAX_SEED)
    parser.add_argument("--out", type=Path, metavar="FILE.html", help=text("out"))
    add_workers(parser, language)
    add_json(parser, language)


def run(options: argparse.Namespace) -> int:
    study = _study(options)  # first, since it refuses a machine that has no Numba

    from tablee.core.record_file import write_atomically
    from tablee.lab.study.journal import Journal
    from tablee.lab.study.report import report_files
    from tablee.lab.study.results import Results
    from tablee.lab.study.wording import Wording

    stem = _stem(options.out, study.game_name)
    extensions = (*_EXTENSIONS, "fr.csv") if options.lang == "fr" else _EXTENSIONS
    paths = {extension: Path(f"{stem}.{extension}") for extension in extensions}
    _spare_other_files(paths, options.out)
    journal = Journal.open(study, Path(f"{stem}.partial"))
    seconds = _play(journal, options)
    results = Results.of(study, journal.totals)
    files = report_files(results, options.lang)
    for extension, path in paths.items():
        write_atomically(files[extension].encode(), path)
    journal.discard()
    if options.json:
        print(files["json"], end="")
    else:
        _show(Wording(results, options.lang), paths, seconds)
    return 0


def _study(options: argparse.Namespace) -> "Study":
    from tablee.lab.study import design

    reference = chosen_rules(options)
    if options.players is not None:
        reference[design.PLAYERS] = options.players
    changes = options.compare and design.read_comparisons(options.compare)
    if options.sweep is not None:
        first, *changes = design.read_sweep(options.game, options.sweep, reference)
        reference |= first
    return design.Study.read(
        options.game,
        reference,
        changes,
        bot=options.bot,
        games=options.games,
        expert_games=options.expert or 0,
        seed=design.DEFAULT_SEED if options.seed is None else options.seed,
    )


def _stem(out: Path | None, game: str) -> Path:
    if out is None or out.is_dir():
        return (out or Path()) / f"{game}-lab"
    return out.with_suffix("") if out.suffix.lower()[1:] in (*_EXTENSIONS, "htm") else out


def _spare_other_files(paths: dict[str, Path], named: Path | None) -> None:
    """`--out game.html` must not cost someone their record `game.json`."""
    for extension, path in paths.items():
        opening = _OPENINGS.get(extension)
        with suppress(OSError):
            if opening and path != named and path.is_file() and path.stat().st_size:
                with path.open("rb") as file:
                    if opening not in file.read(_OPENING_BYTES):
                        raise Refusal("cli_lab.error.in_the_way", path=printable(str(path)))


def _play(journal: "Journal", options: argparse.Namespace) -> float:
    from itertools import islice

    from tablee.lab.study import running
    from tablee.lab.workers import MAX_JOBS

    study, language = journal.study, options.lang
    done, total = journal.games, study.total_games
    if done:
        print(say(language, "cli_lab.resuming", done=done, total=total), file=sys.stderr)
    journal.try_saving()
    batches = len(list(islice(running.batches(study), MAX_JOBS)))
    try:
        with playing(options, running.WarmUp(study), batches, total, done) as (workers, advance):
            began = time.perf_counter()
            running.run(journal, workers, advance)
            return time.perf_counter() - began
    except BaseException:
        if journal.saved_games:
            print(say(language, "cli_lab.kept"), file=sys.stderr)
        raise


def _show(words: "Wording", paths: dict[str, Path], seconds: float) -> None:
    import shutil
    import textwrap

    from tablee.lab.study.findings import SLIGHT, findings_of

    def item(sign: str, text: str) -> None:
        # Rich would break a line at a no-break space, between a figure and its margin.
        width = max(shutil.get_terminal_size().columns - 1, 20)
        print(textwrap.fill(text, width, initial_indent=f" {sign} ", subsequent_indent="   "))

    language = words.language
    for found in findings_of(words):
        print(found.title)
        for warning in found.warnings:
            item("!", warning)
        for sentence in found.sentences:
            item("-", sentence)
        for key, names in (("slight", found.slight), ("unchanged", found.unchanged)):
            if names:
                title = words.text(f"finding.{key}", share=SLIGHT)
                item("=", say(language, "cli_lab.listed", title=title, names=names))
        print()
    page, *data = (printable(str(path)) for path in paths.values())
    games = words.count(words.results.study.total_games)
    figures = {"games": games, "seconds": seconds, "page": page, "data": data}
    print(say(language, "cli_lab.written", **figures))
