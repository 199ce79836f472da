"""Plays a plan's games by the plain rules: for bots that search, for records, or without Numba."""

import time

from tablee.bots import bot_move, levels
from tablee.core.match import AnyMatch, Match
from tablee.kernel.stream import game_streams, seed_word
from tablee.lab.plan import Plan

_WARM_UP_MOVES = 40
_SEARCH_SECONDS = 0.02  # a move that took this long was not forced


def play_game(plan: Plan, number: int) -> AnyMatch:
    """Game `number` of `plan`, played to its end."""
    game, seating = plan.game, plan.seating(number)
    shuffler, draws = game_streams(seed_word(plan.seed), number)
    match = Match(game, [f"{plan.bots[bot]} {bot + 1}" for bot in seating], plan.rules, shuffler)
    known = levels(game)
    while match.to_move is not None and not match.is_over:
        level = plan.bots[seating[match.to_move - 1]]
        if known[level].searches:
            match.play(bot_move(match, level, seed_word((plan.seed, number))))
        else:
            match.play(game.format_move(known[level].choose(match.view(match.to_move), (), draws)))
    return match


def wake_bots(plan: Plan) -> None:
    """Have each bot that searches think once, which compiles or loads its machine code."""
    for level in dict.fromkeys(plan.bots):
        if levels(plan.game)[level].searches:
            match = Match.start(plan.game, plan.bots, plan.rules, seed=1)
            while not match.is_over and match.move_count < _WARM_UP_MOVES:
                began = time.perf_counter()
                match.play(bot_move(match, level))
                if time.perf_counter() - began > _SEARCH_SECONDS:
                    break
