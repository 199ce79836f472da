"""What the twin tests of both games share."""

from random import Random

from tablee.core.options import Choice, Number, Switch
from tablee.kernel.chance import new_chance, seed_game
from tablee.kernel.stream import game_streams


def any_rules(game, players, random: Random):
    rules = {}
    for rule in game.house_rules:
        if isinstance(rule, Switch):
            rules[rule.name] = random.random() < 0.5
        elif isinstance(rule, Choice):
            rules[rule.name] = random.choice(rule.choices)
        elif isinstance(rule, Number):
            near = min(rule.highest, rule.lowest + random.choice((3, 150)))
            rules[rule.name] = random.randint(rule.lowest, near)
        elif random.random() < 0.5:
            rules[rule.name] = [random.randint(rule.lowest, rule.highest) for _ in range(players)]
    return game.read_rules(rules, players)


def twin_chances(table, seed):
    """Seeds the table's shuffles; gives their plain twin, then the bots' chance in both forms."""
    chance = new_chance(0)
    seed_game(table["chance"], chance, seed, 7)
    return *game_streams(seed, 7), chance
