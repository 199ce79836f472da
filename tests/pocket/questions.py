"""What both editions are asked. It imports nothing that Pyodide lacks."""

import sys
import time
from dataclasses import asdict
from pathlib import Path
from random import Random

import tablee
from tablee import bots
from tablee.coach.hints import hint
from tablee.coach.review import review
from tablee.games import GAMES
from tablee.kernel.calls import INSTALLED
from tablee.pocket import kernel
from tests.tables import NAMES, random_rules

SEARCHING = ("normal", "expert")


def install():
    """Which levels could play before and after, and which heavy modules are loaded."""

    def available():
        levels = [bots.levels(game)[name] for game in GAMES.values() for name in SEARCHING]
        return [bots.is_available(level) for level in levels]

    before = available()
    kernel.install(Path("/kernel"))
    return before, available(), sorted({"numpy", "numba"} & set(sys.modules))


def has_choice(match):
    if match.game.name == "centim":
        return True
    return len({move.rstrip("CDHS!") for move in match.legal_moves()}) > 1


def positions(name, players, rules, seed, count):
    """Choices spread over games between simple bots; `rules` are drawn for each game if `None`."""
    random = Random(seed)
    while count:
        house = random_rules(GAMES[name], players, random) if rules is None else rules
        match = tablee.new_match(name, NAMES[:players], house, random.randrange(2**32))
        while count and not match.is_over and match.move_count < 200:
            if has_choice(match) and random.random() < 0.25:
                count -= 1
                yield match
            match.play(tablee.bot_move(match, random.choice(("easy", "yardstick"))))


def choices(name, players, rules, seed, count):
    return [
        [tablee.bot_move(match, level) for level in SEARCHING]
        for match in positions(name, players, rules, seed, count)
    ]


def coaching(name, players, rules, moves):
    """A review of a game's first `moves`, and a hint for the next."""
    match = tablee.new_match(name, NAMES[:players], rules, seed=3)
    while match.move_count < moves or not has_choice(match):
        match.play(tablee.bot_move(match, "easy"))
    report = review(match)
    return report.measure, repr(asdict(report)), repr(hint(match))


def thinking_time(name, players, rules, seed, count):
    """The seconds that the expert takes for `count` choices, and what it chose."""
    seconds, moves = 0.0, []
    for match in positions(name, players, rules, seed, count):
        began = time.perf_counter()
        moves.append(tablee.bot_move(match, "expert"))
        seconds += time.perf_counter() - began
    return seconds, moves


def memory_sizes():
    return {slug: each.memory_size for slug, each in INSTALLED.items()}


def call_entry(slug, name):
    return INSTALLED[slug].call(name, (2,))
