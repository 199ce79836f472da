"""Centim's bots, weakest first."""

from tablee.bots.centim import simple, strong
from tablee.bots.centim.strong import evaluate
from tablee.bots.level import Level

__all__ = ["LEVELS", "evaluate"]

LEVELS = {
    "random": Level(simple.at_random),
    "easy": Level(simple.beginner),
    "normal": Level(strong.normal, searches=True),
    "expert": Level(strong.expert, searches=True),
    "yardstick": Level(simple.yardstick),
}
