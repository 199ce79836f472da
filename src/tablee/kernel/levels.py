"""The bots that have a compiled twin in every game: each plays as its namesake in `bots` does."""

RANDOM, EASY, YARDSTICK = range(3)
LEVEL_CODES = {"random": RANDOM, "easy": EASY, "yardstick": YARDSTICK}
