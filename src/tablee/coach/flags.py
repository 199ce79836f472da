"""Show me where: scores that a Centim player can lay, from a short sum to the farthest."""

from dataclasses import dataclass

from tablee.coach.finish import finish_from
from tablee.games.centim.cards import TEN, Cards, cards_showing, without
from tablee.games.centim.choices import advances, move_of, openings
from tablee.games.centim.moves import Barter
from tablee.games.centim.notation import format_move
from tablee.games.centim.turn import Laying, Opening, begin
from tablee.games.centim.view import View

MOST_FLAGS = 3
_EASY = 3  # cards in a sum
_ROOM = 5  # points from the goal; fewer are made by too few sums
_HOME_STRETCH = 30  # points from the goal


@dataclass(frozen=True, slots=True)
class Flag:
    """A score, where its two cards come from, and the simplest way to close the gap."""

    score: int
    gap: int
    cards: Cards  # tens, then units
    reused: Cards
    borrowed: Cards
    from_hand: Cards
    add: Cards
    tap: Cards
    move: str


@dataclass(frozen=True, slots=True)
class Flags:
    """With no flag, `barter` is one that would give some, if any does.

    `advised` is the score for a beginner: a flag's, or the present one if new cards are better.
    """

    flags: tuple[Flag, ...]
    advised: int
    barter: Barter | None = None


def plant(view: View, barter: Barter | None = None) -> Flags:
    """Nearest first, for the hand as `barter` leaves it."""
    opening = begin(view, barter)
    ways = _simplest_ways(view, opening)
    if not ways:
        helpful = (other.barter for other in openings(view) if any(advances(view, other)))
        return Flags((), opening.score, None if barter else next(helpful, None))
    spread = _spread(ways)
    return Flags(tuple(_flag(opening, way) for way in spread), _advised(view, opening, spread))


def _advised(view: View, opening: Opening, ways: list[Laying]) -> int:
    """A win, or else the farthest easy sum that does not spoil the finish."""
    if ways[-1].wins:
        return ways[-1].score
    sound = [way for way in ways if not _spoils(view, opening, way)]
    easy = [way for way in sound if len(way.add + way.tap) <= _EASY]
    if easy:
        return easy[-1].score
    return min(sound, key=_effort).score if sound else opening.score


def _spoils(view: View, opening: Opening, way: Laying) -> bool:
    """It spends a card of the goal late, or stops too near with nothing to close the gap."""
    goal = view.options.goal
    now, then = (finish_from(view, at.score, at.hand) for at in (opening, way))
    if now and then:
        return then.missing >= now.missing
    # The present score's cards are left out: to save its zero, a player would never leave 70.
    lacks = without(cards_showing(goal), opening.hand)
    will_lack = without(cards_showing(goal), way.hand + cards_showing(way.score))
    if len(will_lack) > len(lacks) and goal - way.score <= _HOME_STRETCH:
        return True
    return goal - way.score < _ROOM and (then is None or bool(then.to_add))


def _simplest_ways(view: View, opening: Opening) -> list[Laying]:
    """One for each score, lowest first."""
    simplest: dict[int, Laying] = {}
    for way in sorted(advances(view, opening), key=_effort):
        simplest.setdefault(way.score, way)
    return [simplest[score] for score in sorted(simplest)]


def _spread(ways: list[Laying]) -> list[Laying]:
    """The farthest, the shortest sum before it, and the score most nearly between the two."""
    *nearer, farthest = ways
    if len(ways) <= MOST_FLAGS:
        return ways
    shortest = min(nearer, key=lambda way: (_effort(way), -way.score))
    halfway = (shortest.score + farthest.score) / 2
    others = (way for way in nearer if way is not shortest)
    middle = min(others, key=lambda way: (abs(way.score - halfway), _effort(way)))
    return sorted([shortest, middle, farthest], key=lambda way: way.score)


def _effort(way: Laying) -> tuple[int, int, int, int]:
    """A tap is one more idea, so it counts as a card and a half."""
    length = 2 * len(way.add) + 3 * len(way.tap)
    return length, len(way.borrowed), len(way.tap), -way.hand.count(TEN)


def _flag(opening: Opening, way: Laying) -> Flag:
    return Flag(
        score=way.score,
        gap=way.score - opening.score,
        cards=cards_showing(way.score),
        reused=way.reused,
        borrowed=way.borrowed,
        from_hand=way.from_hand,
        add=way.add,
        tap=way.tap,
        move=format_move(move_of(opening, way)),
    )
