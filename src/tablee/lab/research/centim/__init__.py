"""Centim in small steps."""

from tablee.games.centim.cards import VALUES
from tablee.lab.research.centim import actions, features, hidden
from tablee.lab.research.steps import Steps

STEPS = Steps(
    actions=actions.NAMES,
    cards=tuple(VALUES),
    longest_move=actions.longest_turn,
    allowed=actions.allowed,
    move_of=actions.move_of,
    actions_of=actions.actions_of,
    features=features.features,
    imagine=hidden.imagine,
)
