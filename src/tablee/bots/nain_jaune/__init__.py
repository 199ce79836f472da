"""Nain Jaune's bots, weakest first."""

from tablee.bots.level import Level
from tablee.bots.nain_jaune import simple, strong
from tablee.bots.nain_jaune.strong import evaluate

__all__ = ["LEVELS", "evaluate"]

LEVELS = {
    "random": Level(simple.at_random),
    "easy": Level(simple.beginner),
    "normal": Level(strong.normal, searches=True),
    "expert": Level(strong.expert, searches=True),
    "yardstick": Level(simple.yardstick),
}
