"""Solo Centim beside the exact optimum: what each bot loses, and what best play looks like.

A turn's loss is how much longer the game is after it than after the best one, by the solver. A
game's losses add up, on average, to exactly the turns that a bot needs over the optimum, and they
carry almost none of the luck of the deal. All the solver's tables are kept: about 5 GB.

    python benchmarks/solo.py
"""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import tablee
from tablee.games.centim.cards import TEN, USUAL_GOAL, Cards, full_deck, merged
from tablee.games.centim.notation import format_move, parse_move
from tablee.games.centim.turn import count_tens, resolve
from tablee.kernel.centim.solo.position import Position
from tablee.kernel.centim.solo.solver import Solved, solve_down_to
from tablee.lab.intervals import mean_interval, rate_interval

BOT_GAMES = {"expert": 1000, "normal": 2000, "yardstick": 1000, "easy": 1000}
BEST_GAMES = 5000


class Played(NamedTuple):
    position: Position
    move: str
    score: int
    kept: Cards


class Oracle:
    def __init__(self) -> None:
        self.solved: dict[int, Solved] = {answers.score: answers for answers in solve_down_to(0)}
        self.optimum = self.solved[0].turns((), full_deck(1))

    def after(self, position: Position, score: int, kept: Cards) -> float:
        return 1 + (self.solved[score].turns(kept, position.pile) if score < USUAL_GOAL else 0)

    def loss(self, turn: Played) -> float:
        position = turn.position
        best = self.solved[position.score].turns(position.hand, position.pile)
        return self.after(position, turn.score, turn.kept) - best

    def best_move(self, match: tablee.Match) -> str:
        """Of equal turns, the one that goes furthest and keeps least."""
        position = position_of(match)

        def cost(turn: tuple) -> tuple:
            _, score, kept = turn
            return round(self.after(position, score, kept), 4), -score, len(kept)

        return format_move(min(position.turns(), key=cost)[0])


def position_of(match: tablee.Match) -> Position:
    view = match.view(1)
    return Position(view.scores[0], view.hand, merged(match.position()["pile"]))


def games(choose: Callable[[tablee.Match], str], count: int) -> Iterator[list[Played]]:
    for _ in range(count):
        match, turns = tablee.new_match("centim", ["A"], seed=secrets.randbits(64)), []
        while not match.is_over:
            move = choose(match)
            turn = resolve(match.view(1), parse_move(move))
            turns.append(Played(position_of(match), move, turn.laying.score, turn.hand))
            match.play(move)
        yield turns


def average(values: list[float], shape: str) -> str:
    low, high = mean_interval(sum(values), sum(value**2 for value in values), len(values))
    return f"{(low + high) / 2:{shape}} ({low:{shape}} to {high:{shape}})"


def share(name: str, facts: list[bool]) -> None:
    rate = sum(facts) / len(facts)
    low, high = rate_interval(rate, len(facts))
    print(f"  {name}: {rate:.1%} ({low:.1%} to {high:.1%}) of {len(facts)}")


def describe_best_play(played: list[list[Played]]) -> None:
    print(f"Playing the solver's policy: {average([len(game) for game in played], '.3f')} turns")
    lengths = Counter(map(len, played))
    print("  games by length:", {n: f"{lengths[n] / len(played):.1%}" for n in sorted(lengths)})
    early = [turn for game in played for turn in game[:-1]]
    furthest = [max(score for _, score, _ in turn.position.turns()) for turn in early]
    able = [(t, far) for t, far in zip(early, furthest, strict=True) if far > t.position.score]
    share("stops short of the furthest score", [turn.score < far for turn, far in able])
    share("stands, though it could advance", [t.score == t.position.score for t, _ in able])
    share(
        "enters the nineties when it can",
        [t.score >= 90 for t, far in able if far >= 90 > t.position.score],
    )
    share("keeps a card that is not a 10", [bool(set(turn.kept) - {TEN}) for turn in early])
    for low, high in ((0, 39), (40, USUAL_GOAL)):
        held = [
            (count_tens(turn.position.hand, turn.position.score), count_tens(turn.kept, turn.score))
            for turn in early
            if low <= turn.position.score <= high
        ]
        share(f"lets a 10 go, from {low} to {high}", [now < was for was, now in held if was])
    springs = [game[-1].position.score for game in played]
    for decade in (60, 70, 80, 90):
        share(f"wins from the {decade}s", [decade <= score < decade + 10 for score in springs])


def describe_scores(oracle: Oracle) -> None:
    print("Turns left with both 10s and no other card, just before a reshuffle")
    for decade in range(60, USUAL_GOAL, 10):
        scores = range(decade + 1, decade + 10)
        print(
            "  " + "  ".join(f"{s}: {oracle.solved[s].turns((TEN, TEN), ()):.2f}" for s in scores)
        )


def main() -> None:
    oracle = Oracle()
    print(f"The optimum: {oracle.optimum:.4f} turns")
    for level, count in BOT_GAMES.items():
        played = games(lambda match, level=level: tablee.bot_move(match, level), count)
        gaps = [sum(map(oracle.loss, game)) / oracle.optimum for game in played]
        print(f"{level}: {average(gaps, '.2%')} more turns, {count} games", flush=True)
    describe_best_play(list(games(oracle.best_move, BEST_GAMES)))
    describe_scores(oracle)


if __name__ == "__main__":
    main()
