"""How often Nain Jaune's bots win.

python benchmarks/nain_jaune_strength.py yardsticks   the expert against three yardsticks
python benchmarks/nain_jaune_strength.py ladder       each level against three of the one below
python benchmarks/nain_jaune_strength.py six          level1 to level6, two at a table
python benchmarks/nain_jaune_strength.py tables       the expert at other tables and rules
python benchmarks/nain_jaune_strength.py numbers      each level with eight cards, and other stakes
"""

from itertools import pairwise

from contests import Contest, main

from tablee.bots.ladder import LADDER

SETS = {
    "yardsticks": [Contest("expert", "yardstick", 4, 4000)],
    "ladder": [
        Contest("easy", "random", 4, 100_000),
        Contest("normal", "easy", 4, 400),
        Contest("expert", "normal", 4, 2000),
    ],
    "six": [
        Contest("easy", "level1", 2, 400, {"max_deals": 6}),
        *(Contest(up, down, 2, 400, {"max_deals": 6}) for down, up in pairwise(LADDER)),
    ],
    "tables": [
        Contest("expert", "yardstick", 2, 100),
        Contest("expert", "yardstick", 8, 800),
        Contest("expert", "yardstick", 4, 200, {"hold_back": True, "dead_end": "skip"}),
    ],
    "numbers": [
        Contest("expert", "yardstick", 2, 400, {"hand": 8}),
        Contest("normal", "easy", 2, 400, {"hand": 8}),
        Contest("expert", "normal", 2, 400, {"hand": 8}),
        Contest("expert", "yardstick", 4, 400, {"stakes": (2, 4, 6, 8, 10)}),
    ],
}

if __name__ == "__main__":
    main("nain-jaune", __doc__, SETS)
