"""`tablee simulate`: bots play many games, and their wins are counted."""

import argparse
import json
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tablee.bots import level_or_random
from tablee.cli.arguments import add_json, add_rule, chosen_rules, number_between
from tablee.cli.bulk import MAX_SEED, add_workers, playing
from tablee.core.game import AnyGame
from tablee.games import GAMES, find_game
from tablee.locales import Language, say
from tablee.narration import title_of

if TYPE_CHECKING:
    from tablee.lab.simulation import Outcome, Simulation

_USUAL_PLAYERS = 4
_MAX_GAMES = 10**12
_FRESH_SEEDS = 10**9  # short enough to type again


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def text(name: str) -> str:
        return say(language, f"cli_simulate.help.{name}")

    def number(name: str, lowest: int, highest: int, default: int | None = None) -> None:
        kind = number_between(lowest, highest, language)
        parser.add_argument(f"--{name}", type=kind, default=default, metavar="N", help=text(name))

    parser.add_argument("game", metavar="GAME", help=text("game"))
    parser.add_argument("--bots", metavar="A,B,…", help=text("bots"))
    number("games", 1, _MAX_GAMES, default=1000)
    add_rule(parser, language)
    number("seed", 0, MAX_SEED)
    add_workers(parser, language)
    parser.add_argument("--records", type=Path, metavar="DIR", help=text("records"))
    add_json(parser, language)


def run(options: argparse.Namespace) -> int:
    from tablee.cli.keeping import keeping_failure
    from tablee.lab.own_bot import read_bot
    from tablee.lab.plan import Plan
    from tablee.lab.simulation import Simulation

    seed = secrets.randbelow(_FRESH_SEEDS) if options.seed is None else options.seed
    bots = _usual_bots(find_game(options.game)) if options.bots is None else options.bots.split(",")
    plan = Plan.read(options.game, list(map(read_bot, bots)), chosen_rules(options), seed)
    simulation = Simulation(plan, options.games, options.records)
    simulation.make_folder()
    with keeping_failure(options.records or Path()):
        figures = _simulate(simulation, options).to_json()
    if options.json:
        print(json.dumps(figures))
    else:
        _show(figures, options.records, options.lang)
    return 0


def _usual_bots(game: AnyGame) -> list[str]:
    return [level_or_random(game, "yardstick")] * game.table_size(_USUAL_PLAYERS)


def _simulate(simulation: "Simulation", options: argparse.Namespace) -> "Outcome":
    work = simulation.warm_up, simulation.batch_count, simulation.games
    with playing(options, *work) as (workers, advance):
        return simulation.run(workers, advance)


def _show(figures: dict[str, Any], records: Path | None, language: Language) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    from tablee.core.text import printable
    from tablee.lab.own_bot import bot_title

    def text(name: str, **values: Any) -> str:
        return say(language, f"cli_simulate.{name}", **values)

    def show_rates(heading: str, names: list[str], rates: list[float], ranges: list[Any]) -> None:
        table = Table(text(heading), box=box.SIMPLE_HEAD)
        table.add_column(text("wins"), justify="right")
        table.add_column(text("interval"), justify="right")
        for name, rate, (low, high) in zip(names, rates, ranges, strict=True):
            table.add_row(name, text("rate", rate=rate), text("rates", low=low, high=high))
        Console(highlight=False, markup=False, emoji=False).print(table)

    games, bots = figures["games"], figures["bots"]
    game = title_of(GAMES[figures["game"]], language)
    print(text("played", count=games, game=game, seconds=figures["seconds"], seed=figures["seed"]))
    if figures["mean_moves_interval"]:
        low, high = figures["mean_moves_interval"]
        print(text("length", mean=figures["mean_moves"], low=max(low, 0.0), high=high))
    else:
        print(text("one_length", count=figures["moves"]))
    if figures["unfinished"]:
        print(text("unfinished", count=figures["unfinished"]))
    if records:
        print(text("records", folder=printable(str(records))))
    if len(bots) > 1:
        names = [bot_title(bot, language) for bot in bots]
        seats = [str(seat) for seat in range(1, len(bots) + 1)]
        show_rates("bot", names, figures["win_rates"], figures["win_rate_intervals"])
        show_rates("seat", seats, figures["seat_win_rates"], figures["seat_win_rate_intervals"])
