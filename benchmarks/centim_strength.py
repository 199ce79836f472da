"""How often Centim's bots win. `solo.py` measures them alone.

python benchmarks/centim_strength.py three    the expert against three yardsticks
python benchmarks/centim_strength.py one      the expert against one
python benchmarks/centim_strength.py ladder   each level against the one below
python benchmarks/centim_strength.py six      level1 to level6, in the usual race and a short one
python benchmarks/centim_strength.py tables   the expert at other tables and rules
python benchmarks/centim_strength.py numbers  each level under other goals and hands
"""

from itertools import pairwise

from contests import Contest, main

from tablee.bots.ladder import LADDER

EVERY_WISH = {"barter": True, "salvage": True, "catch_up": True}
NUMBERS = [
    {"goal": 30},
    {"goal": 50, "hand": 7},
    {"hand": 8},
    {"hand": 5, "discard_adds": True},
    {"hand": 4},
]
PAIRS = [("expert", "yardstick"), ("easy", "random"), ("normal", "easy"), ("expert", "normal")]
SETS = {
    "three": [Contest("expert", "yardstick", 4, 40_000)],
    "one": [Contest("expert", "yardstick", 2, 30_000)],
    "ladder": [
        Contest("easy", "random", 2, 100_000),
        Contest("normal", "easy", 2, 1000),
        Contest("expert", "normal", 2, 8000),
    ],
    "six": [
        Contest("easy", "level1", 2, 4000),
        *(Contest(up, down, 2, 4000) for down, up in pairwise(LADDER)),
        *(Contest(up, down, 2, 1000, {"goal": 50, "hand": 7}) for down, up in pairwise(LADDER)),
    ],
    "tables": [
        Contest("expert", "yardstick", 3, 900),
        Contest("expert", "yardstick", 4, 600, EVERY_WISH),
        Contest("expert", "normal", 4, 3000, EVERY_WISH),
    ],
    "numbers": [Contest(*pair, 2, 1000, rules) for rules in NUMBERS for pair in PAIRS],
}

if __name__ == "__main__":
    main("centim", __doc__, SETS)
