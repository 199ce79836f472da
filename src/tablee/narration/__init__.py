"""Tells events in words. The terminal, `replay` and the page all tell them this way."""

from collections.abc import Sequence
from importlib import import_module

from tablee.core.events import Event
from tablee.core.game import AnyGame
from tablee.locales import Phrase


def narrate(game: AnyGame, event: Event, names: Sequence[str]) -> list[Phrase]:
    """The sentences that tell `event`, at a table whose players are called `names`."""
    phrases: list[Phrase] = import_module(f"{__name__}.{game.slug}").narrate(event, names)
    return phrases
