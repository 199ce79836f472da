"""Nain Jaune's bots, weakest first."""

from tablee.bots.ladder import sometimes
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
    "level1": Level(simple.Learner(whims=0.9, forgets=0.45)),
    "level2": Level(simple.Learner(whims=0.5, forgets=0.25)),
    "level3": Level(simple.Learner(whims=0.2, forgets=0.08)),
    "level4": sometimes(0.3, strong.normal, simple.Learner(whims=0.0, forgets=0.03)),
    "level5": Level(strong.normal, searches=True),
    "level6": Level(strong.expert, searches=True),
}
