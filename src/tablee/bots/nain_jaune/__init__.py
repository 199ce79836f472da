"""Nain Jaune's bots, weakest first."""

from tablee.bots.level import Level
from tablee.bots.nain_jaune import simple

LEVELS = {
    "random": Level(simple.at_random),
    "easy": Level(simple.beginner),
    "yardstick": Level(simple.yardstick),
}
