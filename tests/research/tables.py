"""The smallest and the largest table of each game, plain and with every house rule."""

CENTIM_RULES = {"barter": True, "salvage": True, "catch_up": True, "tie": "challenger"}
NAIN_JAUNE_RULES = {"hold_back": True, "dead_end": "skip", "announce": "automatic", "max_deals": 2}

TABLES = [
    ("centim", 1, {}),
    ("centim", 4, {}),
    ("centim", 2, {**CENTIM_RULES, "start": "40 7"}),
    ("centim", 2, {"goal": 30, "hand": 8, "discard_adds": True}),
    ("nain-jaune", 4, {"hand": 3, "stakes": "20 1 1 1 9", "max_deals": 3}),
    ("nain-jaune", 2, {"max_deals": 2}),
    ("nain-jaune", 8, {"max_deals": 2}),
    ("nain-jaune", 3, NAIN_JAUNE_RULES),
]
