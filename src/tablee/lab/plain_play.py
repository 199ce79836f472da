"""Plays a plan's games by the plain rules: for searching or own bots, records, or without Numba."""

import time
from collections.abc import Callable
from itertools import chain

from tablee.bots import bot_move, choose_move, levels
from tablee.core.events import Event
from tablee.core.match import AnyMatch, Match
from tablee.kernel.stream import game_streams, seed_word
from tablee.lab.own_bot import OwnBot
from tablee.lab.plan import Plan

_WARM_UP_MOVES = 40
_SEARCH_SECONDS = 0.02  # a move that took this long was not forced


def play_game(
    plan: Plan, number: int, amend: Callable[[AnyMatch, int, str], str] | None = None
) -> AnyMatch:
    """Game `number` of `plan`, played to its end. `amend(match, bot, move)` has the last word."""
    game, seating = plan.game, plan.seating(number)
    shuffler, draws = game_streams(seed_word(plan.seed), number)
    match = Match(game, [f"{plan.bots[bot]} {bot + 1}" for bot in seating], plan.rules, shuffler)
    match.extras["bots"] = [plan.bots[bot] for bot in seating]
    known, seed = levels(game), seed_word((plan.seed, number))
    histories: list[list[Event]] = [[] for _ in seating]
    told = [0] * len(seating)  # each seat's history grows, rather than being listed at every move
    while (seat := match.to_move) is not None and not match.is_over:
        level, view, history = plan.bots[seating[seat - 1]], match.view(seat), histories[seat - 1]
        if isinstance(level, OwnBot):
            move = level.move(match, seed)
        elif known[level].searches:
            history += chain.from_iterable(match.events(seat, told[seat - 1]))
            told[seat - 1] = match.move_count + 1
            move = choose_move(game, level, view, history, seed)
        else:
            move = game.format_move(known[level].choose(view, (), draws))
        match.play(amend(match, seating[seat - 1], move) if amend else move)
    return match


def warm_up_bots(plan: Plan) -> None:
    """Have each bot that searches think once, which compiles or loads its machine code."""
    for level in dict.fromkeys(plan.bots):
        if isinstance(level, OwnBot):
            level.load()
        elif levels(plan.game)[level].searches:
            match = Match.start(plan.game, plan.bots, plan.rules, seed=1)
            while not match.is_over and match.move_count < _WARM_UP_MOVES:
                began = time.perf_counter()
                match.play(bot_move(match, level))
                if time.perf_counter() - began > _SEARCH_SECONDS:
                    break
