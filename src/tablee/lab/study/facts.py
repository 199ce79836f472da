"""Plays a trial's games, and gives a few whole numbers for each."""

from typing import Any

import numpy as np

from tablee.kernel.parts import MEASURES
from tablee.kernel.stream import seed_word
from tablee.lab.plain_play import play_game
from tablee.lab.plan import Plan
from tablee.lab.study.design import RuleSet, Study
from tablee.lab.study.figures import WHOLE_WIN, Facts, Trial


def is_compiled(study: Study, trial: Trial) -> bool:
    return study.game in MEASURES and all(bot in study.protocol.default_games for bot in trial.bots)


def plan_of(study: Study, rule_set: RuleSet, trial: Trial) -> Plan:
    """The seed is the study's, so game n has the same deal in every rule set."""
    return Plan(study.game_name, trial.bots, rule_set.rules, study.seed)


def measure(study: Study, rule_set: RuleSet, trial: Trial, numbers: range) -> Facts:
    play = compiled_facts if is_compiled(study, trial) else plain_facts
    return with_wins(play(study, rule_set, trial, numbers), rule_set.players, numbers.start)


def with_wins(facts: Facts, players: int, first_game: int = 0) -> Facts:
    seats = np.arange(players)
    winning = facts["winners"][:, None] >> seats & 1
    won = winning * WHOLE_WIN // np.maximum(winning.sum(axis=1, keepdims=True), 1)
    rows = np.arange(len(won))
    return {
        **facts,
        **{f"won_{seat + 1}": won[:, seat] for seat in seats},
        "subject_won": won[rows, (first_game + rows) % len(seats)],
        "stake": won.sum(axis=1),  # nothing, in a game stopped at the limit on moves
        "games": np.ones_like(rows),
    }


def compiled_facts(study: Study, rule_set: RuleSet, trial: Trial, numbers: range) -> dict[str, Any]:
    play = MEASURES.require(study.game)
    tactics = trial.tactics or (0,) * len(trial.bots)
    found = play(rule_set.rules, trial.bots, tactics, seed_word(study.seed), numbers)
    return {name: found[name] for name in found.dtype.names}


def plain_facts(study: Study, rule_set: RuleSet, trial: Trial, numbers: range) -> dict[str, Any]:
    plan, games = plan_of(study, rule_set, trial), []
    for number in numbers:
        watcher = study.protocol.watcher(trial)
        games.append(watcher.facts(play_game(plan, number, watcher.amend)))
    return columns_of(games)


def columns_of(games: list[dict[str, int]]) -> dict[str, Any]:
    return {name: np.array([facts[name] for facts in games], np.int64) for name in games[0]}
