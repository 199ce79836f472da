"""Plays a plan's games in batches, and adds them up."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablee.core.errors import InvalidRecord
from tablee.core.files import file_refusal
from tablee.core.plain import to_plain
from tablee.core.record import Record
from tablee.core.record_file import write_record
from tablee.core.text import printable
from tablee.kernel.parts import MEASURES
from tablee.kernel.stream import seed_word
from tablee.lab.intervals import rate_interval
from tablee.lab.plain_play import play_game, warm_up_bots
from tablee.lab.plan import Plan, cut
from tablee.lab.tally import Tally
from tablee.lab.workers import Workers

# Games in a batch: enough to be worth sending, few enough to keep the progress bar moving.
_COMPILED_BATCH = 20_000
_COMPILED_SEARCHING_BATCH = 500
_PLAIN_BATCH = 10
_SEARCHING_BATCH = 1


@dataclass(frozen=True, slots=True)
class Played:
    numbers: range
    tally: Tally
    records: dict[int, Record] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Batch:
    """Call it, in any process, to play the games `numbers`."""

    plan: Plan
    numbers: range
    keeps_records: bool = False

    def __call__(self) -> Played:
        plan = self.plan
        if plan.compiles and not self.keeps_records:
            return Played(self.numbers, self._in_the_kernel())
        played = Played(self.numbers, Tally())
        for number in self.numbers:
            match = play_game(plan, number)
            played.tally.count(match, number)
            if self.keeps_records:
                played.records[number] = match.record()
        return played

    def _in_the_kernel(self) -> Tally:
        from tablee.kernel.bulk import count_games

        plan, word = self.plan, seed_word(self.plan.seed)
        if not plan.searches:
            return Tally(*count_games(plan.game, plan.rules, plan.bots, word, self.numbers))
        # The loop that measures for the lab is slower, but it knows bots that search.
        measure = MEASURES.require(plan.game)
        facts = measure(plan.rules, plan.bots, (0,) * len(plan.bots), word, self.numbers)
        moves, winners = facts["moves"].tolist(), facts["winners"].tolist()
        turns = (number % len(plan.bots) for number in self.numbers)
        endings = Counter(zip(turns, winners, strict=True))
        return Tally(sum(moves), sum(count**2 for count in moves), endings)


@dataclass(frozen=True, slots=True)
class Outcome:
    plan: Plan
    tally: Tally
    seconds: float

    def to_json(self) -> dict[str, Any]:
        tally, players = self.tally, len(self.plan.bots)
        by_bot, by_seat = tally.win_rates(players), tally.win_rates(players, by_seat=True)
        return {
            "game": self.plan.game_name,
            "bots": list(self.plan.bots),
            "rules": to_plain(self.plan.rules),
            "seed": self.plan.seed,
            "games": tally.games,
            "unfinished": tally.unfinished,
            "moves": tally.moves,
            "mean_moves": tally.moves / tally.games,
            "mean_moves_interval": tally.moves_interval(),
            "win_rates": by_bot,
            "win_rate_intervals": [rate_interval(rate, tally.games) for rate in by_bot],
            "seat_win_rates": by_seat,
            "seat_win_rate_intervals": [rate_interval(rate, tally.games) for rate in by_seat],
            "seconds": self.seconds,
        }


@dataclass(frozen=True, slots=True)
class Simulation:
    """The first `games` games of `plan`. With a folder for `records`, each is written there."""

    plan: Plan
    games: int
    records: Path | None = None

    @property
    def batch_size(self) -> int:
        if self._is_compiled:
            return _COMPILED_SEARCHING_BATCH if self.plan.searches else _COMPILED_BATCH
        return _SEARCHING_BATCH if self.plan.searches else _PLAIN_BATCH

    @property
    def _is_compiled(self) -> bool:
        return self.plan.compiles and not self.records

    @property
    def batch_count(self) -> int:
        return -(-self.games // self.batch_size)

    def batches(self) -> Iterator[Batch]:
        for numbers in cut(self.games, self.batch_size):
            yield Batch(self.plan, numbers, self.records is not None)

    def make_folder(self) -> None:
        """Before any game is played, so that a wrong path is refused at once."""
        if self.records is None:
            return
        try:
            self.records.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            path = printable(str(self.records))
            raise InvalidRecord("cli_simulate.error.not_a_folder", path=path) from None
        except OSError as error:
            raise file_refusal("unwritable", self.records, error) from error

    def warm_up(self) -> None:
        """Compile or load all that the games will need."""
        Batch(self.plan, range(0), self.records is not None)()
        if not self._is_compiled:
            warm_up_bots(self.plan)

    def run(self, workers: Workers, advance: Callable[[int], object] | None = None) -> Outcome:
        """`advance` hears how many games each finished batch held."""
        tally = Tally()
        began = time.perf_counter()
        for played in workers.run(self.batches()):
            self._write(played)
            tally.add(played.tally)
            if advance:
                advance(len(played.numbers))
        return Outcome(self.plan, tally, time.perf_counter() - began)

    def _write(self, played: Played) -> None:
        # The label keeps apart the games of other simulations in the same folder.
        if self.records:
            for number, record in played.records.items():
                write_record(record, self.records / f"{self.plan.label}-{number + 1:06}.json")
