"""What `simulate` and `lab` share: where the games are played, and the progress bar."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tablee.cli.arguments import number_between
from tablee.locales import Language, say

if TYPE_CHECKING:
    from tablee.lab.workers import Workers

MAX_SEED = 2**256 - 1
_MAX_JOBS = 1024


def add_workers(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument(
        "--jobs",
        type=number_between(1, _MAX_JOBS, language),
        metavar="N",
        help=say(language, "cli_simulate.help.jobs"),
    )
    parser.add_argument("--cluster", metavar="ADDRESS", help=say(language, "cluster.help"))


@contextmanager
def playing(
    options: argparse.Namespace,
    warm_up: Callable[[], object],
    batches: int,
    games: int,
    done: int = 0,
) -> Iterator[tuple["Workers", Callable[[int], object]]]:
    """Workers that are ready, and a call that moves the bar on by so many games."""
    from rich import progress
    from rich.console import Console

    from tablee.lab.cluster import cluster_workers
    from tablee.lab.workers import local_workers
    from tablee.processes import usable_cores

    console = Console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    if options.cluster is None:
        hiring = local_workers(min(options.jobs or usable_cores(), batches), warm_up)
    else:
        hiring = cluster_workers(options.cluster, warm_up)
    waking = bar.add_task(say(options.lang, "cli_simulate.waking"), total=None)
    with bar, hiring as workers:
        bar.remove_task(waking)
        task = bar.add_task(say(options.lang, "cli_simulate.playing"), total=games, completed=done)
        yield workers, lambda played: bar.advance(task, played)
