"""`tablee lab`: compares rule sets on the same deals, and writes a report."""

import argparse
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tablee.cli.arguments import add_json, add_rule, chosen_rules, chosen_variant, number_between
from tablee.cli.bulk import MAX_SEED, add_workers, playing
from tablee.cli.commands.serve import DEFAULT_PORT
from tablee.core.errors import Refusal
from tablee.core.text import printable
from tablee.locales import Language, say

if TYPE_CHECKING:
    from tablee.games.variants import Variant
    from tablee.lab.study.design import Study
    from tablee.lab.study.journal import Journal
    from tablee.lab.study.records import Folder
    from tablee.lab.study.report import Report
    from tablee.lab.study.search import Search

_EXTENSIONS = ("html", "json", "csv")
# How an earlier report's files are told from any other.
_OPENINGS = {"json": b'"expert_games"', "csv": b"rule_set", "fr.csv": b"rule_set"}
_OPENING_BYTES = 500
_MAX_NUMBER = 10**12
_USUAL_ADDRESS = f"http://127.0.0.1:{DEFAULT_PORT}"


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
    variants.add_argument("--vary", action="append", metavar="K=A..B", help=text("vary"))
    parser.add_argument("--aim", action="append", metavar="FIGURE=X", help=text("aim"))
    parser.add_argument("--from", dest="records", type=Path, metavar="DIR", help=text("from"))
    parser.add_argument("--bot", metavar="LEVEL", help=text("bot"))
    number("games")
    number("expert")
    number("seed", MAX_SEED)
    parser.add_argument("--out", type=Path, metavar="FILE.html", help=text("out"))
    add_workers(parser, language)
    add_json(parser, language)


def run(options: argparse.Namespace) -> int:
    if bool(options.vary) != bool(options.aim) or (options.vary and options.records):
        options.parser.error(say(options.lang, "cli_lab.vary_and_aim"))
    variant = chosen_variant(options)
    study = _study(options, variant)  # first, since it refuses a machine that has no Numba

    from tablee.cli.keeping import keeping_failure
    from tablee.lab.shell import shell_word
    from tablee.lab.study import beside
    from tablee.lab.study.journal import Journal
    from tablee.lab.study.proposals import Proposals
    from tablee.lab.study.report import Report
    from tablee.lab.study.results import Results

    stem = _stem(options.out, study.game_name)
    paths = {extension: Path(f"{stem}.{extension}") for extension in (*_EXTENSIONS, "fr.csv")}
    partial, folder = Path(f"{stem}.partial"), None
    if options.records is not None:
        folder, study = _with_records(options, study, [*paths.values(), partial])
    if options.lang != "fr":
        del paths["fr.csv"]
    _spare_other_files(paths, options.out)
    Journal(study, partial).try_saving()
    with keeping_failure(stem.parent):
        search, study, seconds = _search(study, options) if options.vary else (None, study, 0.0)
        journal = Journal.open(study, partial)
        seconds += _play(journal, options)
    results = Results.of(study, journal.totals, beside.comparisons(folder, study) if folder else 0)
    report = Report(results, options.lang, _USUAL_ADDRESS)
    if variant and variant.rules == study.rule_sets[0].rules:
        report = replace(report, name=variant.name)
    if folder:
        command = f"{study.command} --from={shell_word(str(options.records))}"
        recorded = beside.Beside.of(folder, results, journal.totals)
        report = replace(report, command=command, beside=recorded)
    if search:
        proposals = Proposals.of(search, results)
        report = replace(report, command=search.space.command, proposals=proposals)
    _publish(report, paths, seconds, options.json)
    journal.discard()
    return 0


def _study(options: argparse.Namespace, variant: "Variant | None") -> "Study":
    from tablee.lab.own_bot import read_bot
    from tablee.lab.study import design

    reference = chosen_rules(options, variant)
    if options.players is not None:
        reference[design.PLAYERS] = options.players
    elif variant and design.DEFAULT_PLAYERS not in variant.sizes:
        reference.setdefault(design.PLAYERS, variant.sizes[-1])
    changes = options.compare and design.read_comparisons(options.compare)
    if options.sweep is not None:
        first, *changes = design.read_sweep(options.game, options.sweep, reference)
        reference |= first
    elif options.records is not None or options.vary:
        changes = changes or []
    return design.Study.read(
        options.game,
        reference,
        changes,
        bot=options.bot and read_bot(options.bot),
        games=options.games,
        expert_games=options.expert or 0,
        seed=design.DEFAULT_SEED if options.seed is None else options.seed,
    )


def _with_records(
    options: argparse.Namespace, study: "Study", own_files: list[Path]
) -> tuple["Folder", "Study"]:
    from tablee.lab.study.beside_words import skipped_line
    from tablee.lab.study.records import Folder

    folder = Folder.read(study.game, options.records, own_files)
    if not folder.games:
        for file, why in folder.skipped:
            print(skipped_line(options.lang, file, why), file=sys.stderr)
        path = printable(str(options.records))
        raise Refusal("lab_records.error.no_records", path=path, game=study.game_name)
    asked = (options.players, options.rule, options.variant, options.compare, options.sweep)
    return folder, folder.join(study, keeps_own=any(asked))


def _search(study: "Study", options: argparse.Namespace) -> tuple["Search", "Study", float]:
    """The search, the study that will confirm it, and the seconds that it took."""
    from tablee.lab.study.running import WarmUp
    from tablee.lab.study.search import Search
    from tablee.lab.study.space import Space

    search = Search(Space.read(study, options.vary, options.aim))
    count = len(search.space.candidates)
    print(say(options.lang, "cli_lab.searching", count=count), file=sys.stderr)
    with playing(options, WarmUp(study), count, search.most_games) as (workers, advance):
        began = time.perf_counter()
        return search, search.run(workers, advance), time.perf_counter() - began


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


def _publish(report: "Report", paths: dict[str, Path], seconds: float, as_json: bool) -> None:
    from tablee.cli.keeping import write_beside
    from tablee.cli.lab_summary import show
    from tablee.core.files import write_atomically

    files = report.files()
    for extension, path in paths.items():
        write_atomically(files[extension].encode(), path)
    offers = map(report.offer, report.proposals.checks if report.proposals else ())
    kept = [write_beside(each.toml.encode(), paths["html"].with_name(each.file)) for each in offers]
    if as_json:
        print(files["json"], end="")
        return
    show(report)
    page, *data = (printable(str(path)) for path in paths.values())
    searched = report.proposals.search.games if report.proposals else 0
    games = report.words.count(report.results.study.total_games + searched)
    figures = {"games": games, "seconds": seconds, "page": page, "data": data}
    print(say(report.language, "cli_lab.written", **figures))
    if kept:
        print(say(report.language, "cli_lab.variants", files=[printable(str(p)) for p in kept]))
