"""A bot of your own for Centim: it lays the largest sum that it sees, and discards what it can.

tablee simulate centim --bots examples/greedy_bot.py:choose,easy --games 100
"""

import re
from itertools import islice


def choose(view, legal):
    """`view` is what this seat may see, and `legal` gives each allowed move as text."""
    # House rules can allow a million turns, which come one by one: look at the first ones only.
    return max(islice(legal, 2000), key=lambda move: (total(move, "add"), total(move, "discard")))


def total(move, clause):
    """In `add 1 6 9 bid 5`, the clause `add` totals 16."""
    found = re.search(rf"{clause}([ \d]+)", move)
    return sum(map(int, found[1].split())) if found else 0
