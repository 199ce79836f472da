"""One bot against a table of another, on a fresh seed, seats rotated, with a 95% interval."""

import argparse
import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablee.lab.plan import Plan
from tablee.lab.simulation import Simulation
from tablee.lab.workers import local_workers
from tablee.processes import usable_cores


class Contest(NamedTuple):
    bot: str
    rival: str
    players: int
    games: int
    rules: Mapping[str, object] = {}

    def play(self, game: str, jobs: int, share: float) -> str:
        bots = [self.bot] + [self.rival] * (self.players - 1)
        games = self.players * max(round(share * self.games / self.players), 1)
        simulation = Simulation(Plan.read(game, bots, self.rules, secrets.randbelow(10**9)), games)
        with local_workers(jobs, simulation.warm_up) as workers:
            figures = simulation.run(workers).to_json()
        low, high = figures["win_rate_intervals"][0]
        rules = "".join(f", {name}={value}" for name, value in self.rules.items())
        return (
            f"{self.bot} against {self.players - 1} {self.rival}{rules}:"
            f" {figures['win_rates'][0]:.1%} ({low:.1%} to {high:.1%}), {games} games,"
            f" seed {figures['seed']}, {figures['seconds']:.0f} s"
        )


def main(game: str, description: str, sets: Mapping[str, Sequence[Contest]]) -> None:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("set", nargs="?", default=next(iter(sets)), choices=sets)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    options = parser.parse_args()
    for contest in sets[options.set]:
        print(contest.play(game, options.jobs, options.share), flush=True)
