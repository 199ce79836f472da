"""House rules as a form gives them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.options import NumberPerSeat
from tablee.locales import Phrase, has_catalogue


def read_rules(game: AnyGame, rules: Mapping[str, object], players: int) -> dict[str, Any]:
    with naming_rules(game):
        return game.read_rules(rules, players)


@contextmanager
def naming_rules(game: AnyGame) -> Iterator[None]:
    """A refusal names the rule as the form does, and not by its key alone."""
    try:
        yield
    except InvalidSetup as refusal:
        if refusal.code == "bad_rule" and "rule" in refusal.figures and has_catalogue(game.slug):
            key = refusal.figures["rule"]
            name = Phrase(f"{game.slug}.rule.{key}.name")
            named = Phrase("app.named_rule", {"name": name, "key": key})
            refusal.figures = {**refusal.figures, "rule": named}
        raise


def per_seat(game: AnyGame) -> set[str]:
    return {rule.name for rule in game.house_rules if isinstance(rule, NumberPerSeat)}
