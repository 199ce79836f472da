"""The shape of what a table knows of a game. The defaults do for a game that has only rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, TypedDict

from tablee.coach.sums import Sum
from tablee.core.errors import IllegalMove, Reason
from tablee.core.events import Event, PublicEvent
from tablee.core.game import AnyGame
from tablee.locales import Language


@dataclass(frozen=True, slots=True)
class Draft:
    """A move being put together. If the player `adds`, `total` is the total that they claim."""

    move: str
    adds: bool
    total: int | None
    language: Language


class Ruling(TypedDict):
    allowed: bool
    refusal: Reason | None


def rule_on(game: AnyGame, view: object, draft: Draft) -> Ruling:
    try:
        game.check(view, game.parse_move(draft.move))
    except IllegalMove as refusal:
        return {"allowed": False, "refusal": refusal.to_json(draft.language)}
    return {"allowed": True, "refusal": None}


def public_events(module: ModuleType) -> list[type]:
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return [each for each in classes if issubclass(each, PublicEvent) and each is not PublicEvent]


@dataclass(frozen=True, slots=True)
class TableGame:
    types: Mapping[str, Sequence[type]] = field(default_factory=dict)  # for `shapes.OfGame`
    pausing_events: frozenset[str] = frozenset()  # with `pauses`, bots then wait for people
    blind_events: frozenset[str] = frozenset()  # these draw and show no card
    preview: Callable[[AnyGame, Any, Draft], Ruling] = rule_on  # from the mover's view
    totals: Callable[[Any], Sequence[int]] = lambda view: ()  # what each seat has to its name
    ranks: Sequence[str] = ()  # a hand is shown by these, then by suit; none if cards are numbers
    suits: Sequence[str] = ()
    # The total that the mover claims by laying these cards, from their view.
    total_laid: Callable[[Any, Sequence[int]], int | None] = lambda view, cards: None
    # The sum behind a draft, from the mover's view; and the one that a seat owes in these events.
    drafted_sum: Callable[[Any, str], Sum | None] = lambda view, move: None
    owed_sum: Callable[[Any, Sequence[Event]], Sum | None] = lambda view, events: None
    # From the mover's view, the move that they have no say in, if that may be known to all.
    forced_move: Callable[[Any], str | None] = lambda view: None
    is_decision: Callable[[Mapping[str, Any], str], bool] = lambda rules, move: True
    # The least time that a searching bot takes, where its speed would give its hand away.
    thinking_seconds: Callable[[Mapping[str, Any]], float] = lambda rules: 0
