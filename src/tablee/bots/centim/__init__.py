"""Centim's bots, weakest first."""

from tablee.bots.centim import simple
from tablee.bots.level import Level

LEVELS = {
    "random": Level(simple.at_random),
    "easy": Level(simple.beginner),
    "yardstick": Level(simple.yardstick),
}
