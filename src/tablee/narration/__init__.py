"""Tells events in words. The terminal, `replay` and the page all tell them this way."""

from collections.abc import Callable, Sequence

from tablee.core.events import Event
from tablee.core.game import AnyGame
from tablee.core.parts import Parts
from tablee.locales import Language, Phrase, catalogue, say
from tablee.narration import wordless

Narrator = Callable[[Event, Sequence[str]], list[Phrase]]

NARRATORS: Parts[Narrator] = Parts("narration")


@NARRATORS.register("centim")
def _centim() -> Narrator:
    from tablee.narration.centim import narrate

    return narrate


@NARRATORS.register("nain-jaune")
def _nain_jaune() -> Narrator:
    from tablee.narration.nain_jaune import narrate

    return narrate


def narrate(game: AnyGame, event: Event, names: Sequence[str]) -> list[Phrase]:
    """The sentences that tell `event`, at a table whose players are called `names`."""
    return (NARRATORS.get(game) or wordless.narrate)(event, names)


def title_of(game: AnyGame, language: Language) -> str:
    key = f"common.game.{game.name}"
    known = key in catalogue(language, "common")
    return say(language, key) if known else game.name.replace("-", " ").title()
