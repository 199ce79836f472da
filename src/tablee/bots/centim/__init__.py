"""Centim's bots, weakest first."""

from tablee.bots.centim import simple, strong
from tablee.bots.centim.strong import evaluate
from tablee.bots.ladder import sometimes
from tablee.bots.level import Level

__all__ = ["LEVELS", "evaluate"]

_HASTY = simple.Learner(attention=0.95, tapping=0.9)

LEVELS = {
    "random": Level(simple.at_random),
    "easy": Level(simple.beginner),
    "normal": Level(strong.normal, searches=True),
    "expert": Level(strong.expert, searches=True),
    "yardstick": Level(simple.yardstick),
    "level1": Level(simple.Learner(attention=0.37, tapping=0.25)),
    "level2": Level(simple.Learner(attention=0.6, tapping=0.5)),
    "level3": Level(_HASTY),
    "level4": sometimes(0.43, strong.normal, _HASTY),
    "level5": sometimes(0.8, strong.normal, _HASTY),
    "level6": Level(strong.expert, searches=True),
}
