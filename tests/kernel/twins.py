"""What the twin tests of both games share."""

from tablee.kernel.chance import new_chance, seed_game
from tablee.kernel.stream import game_streams


def twin_chances(table, seed):
    """Seeds the table's shuffles; gives their plain twin, then the bots' chance in both forms."""
    chance = new_chance(0)
    seed_game(table["chance"], chance, seed, 7)
    return *game_streams(seed, 7), chance
