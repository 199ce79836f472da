"""Centim's puzzles: reach this score, go as far as you can, win now. The rules judge them."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablee.coach.puzzles.dice import Dice
from tablee.coach.puzzles.puzzle import Kind, Puzzle, Setting, Solution, Verdict, not_yet, right
from tablee.coach.sums import Sum, move_sum, turn_sum
from tablee.games.centim import CENTIM
from tablee.games.centim.cards import (
    TEN,
    USUAL_GOAL,
    USUAL_HAND,
    Cards,
    cards_showing,
    full_deck,
    merged,
    selections,
    without,
)
from tablee.games.centim.choices import advances
from tablee.games.centim.moves import Move
from tablee.games.centim.options import Options
from tablee.games.centim.state import State
from tablee.games.centim.turn import Laying, begin, check_picks, lay
from tablee.games.centim.view import View, view_of
from tablee.locales import Phrase


@dataclass(frozen=True, slots=True)
class Grade:
    """What the simplest answer of a level is like. `None` is either way."""

    scores: range
    cards: range  # added and tapped
    taps: bool = False
    carry: bool | None = None
    below: int = USUAL_GOAL
    hand_size: int = USUAL_HAND


_GRADES = {
    1: Grade(range(1), range(2, 3), below=20, hand_size=5),
    2: Grade(range(20, 76), range(2, 3), carry=False, hand_size=5),
    3: Grade(range(11, 76), range(3, 4), carry=True),
    4: Grade(range(11, 76), range(4, 5), taps=True),
    5: Grade(range(21, 70), range(5, 9), taps=True, carry=True),
}
_LAST_PLAIN_LEVEL = 2
_WINNING_GRADES = {
    1: Grade(range(91, 100), range(1, 2), below=USUAL_GOAL + 1),
    2: Grade(range(83, 96), range(2, 3), below=USUAL_GOAL + 1),
    3: Grade(range(75, 90), range(3, 4), below=USUAL_GOAL + 1),
    4: Grade(range(66, 85), range(4, 5), taps=True, below=USUAL_GOAL + 1),
    5: Grade(range(56, 78), range(5, 9), taps=True, below=USUAL_GOAL + 1),
}


def _draw_reach(level: int, dice: Dice) -> Setting | None:
    grade = _GRADES[level]
    score, hand = _deal(grade, dice)
    targets = [end for end, way in _simplest_ways(score, hand).items() if _fits(grade, score, way)]
    if not targets:
        return None
    target = dice.pick(sorted(targets))
    return Setting(hand, score, cards_showing(score), target, figures={"target": target})


def _draw_farthest(level: int, dice: Dice) -> Setting | None:
    grade = _GRADES[level]
    score, hand = _deal(grade, dice)
    ways = _simplest_ways(score, hand)
    if len(ways) < 2 or not _fits(grade, score, ways[max(ways)]):
        return None
    return Setting(hand, score, cards_showing(score))


def _draw_win(level: int, dice: Dice) -> Setting | None:
    grade = _WINNING_GRADES[level]
    score, hand = _deal(grade, dice, needed=(TEN, TEN))
    way = _simplest_ways(score, hand).get(USUAL_GOAL)
    if way is None or not _fits(grade, score, way):
        return None
    return Setting(hand, score, cards_showing(score), USUAL_GOAL)


def _deal(grade: Grade, dice: Dice, needed: Cards = ()) -> tuple[int, Cards]:
    """A score and a hand from one colour, so a real box can set the puzzle out."""
    score = dice.pick(grade.scores)
    given = without(needed, cards_showing(score))
    deck = without(full_deck(1), merged(cards_showing(score), given))
    return score, merged(given, dice.deal(deck, grade.hand_size - len(given)))


def _fits(grade: Grade, score: int, way: Laying) -> bool:
    return (
        len(way.add) + len(way.tap) in grade.cards
        and bool(way.tap) == grade.taps
        and way.score < grade.below
        and grade.carry in (None, turn_sum(score, way.add, way.tap).carry > 0)
    )


def _simplest_ways(score: int, hand: Cards) -> Mapping[int, Laying]:
    """For each score within reach, the way with no tap if there is one, and the fewest cards."""
    view = _view(score, hand)
    ways = sorted(
        advances(view, begin(view)),
        key=lambda way: (bool(way.tap), len(way.add) + len(way.tap), way.add, way.tap),
    )
    return {way.score: way for way in reversed(ways)}


def _view(score: int, hand: Cards) -> View:
    state = State(Options(), (score,), (hand,), (None,), (), (), 0, round=1, first=1, to_move=1)
    return view_of(state, 1)


def _judge(puzzle: Puzzle, answer: str) -> Verdict:
    move, score = CENTIM.parse_move(answer), puzzle.score or 0
    if not move.add and not move.tap:
        return not_yet("no_sum")
    view = _view(score, puzzle.hand)
    check_picks(begin(view), move.add, move.tap)
    addition = turn_sum(score, move.add, move.tap)
    figures = {"terms": addition.values, "total": addition.total}
    if puzzle.target and addition.total != puzzle.target:
        wording = "short" if addition.total < puzzle.target else "past"
        return not_yet(wording, **figures, target=puzzle.target)
    laying = lay(view, begin(view), move.add, move.tap, move.borrow)
    if not puzzle.target and laying.score < max(_simplest_ways(score, puzzle.hand)):
        return not_yet("farther", total=laying.score)
    return right(puzzle.kind, **figures)


def _solve(puzzle: Puzzle) -> Solution:
    ways = _simplest_ways(puzzle.score or 0, puzzle.hand)
    way = ways[puzzle.target or max(ways)]
    tens, units = cards_showing(way.score)
    figures = {
        "add": way.add,
        "terms": turn_sum(puzzle.score or 0, way.add, way.tap).values,
        "total": way.score,
        "tens": tens,
        "units": units,
        "tap": way.tap,
    }
    phrase = Phrase(f"page_puzzles.solution.{'tapping' if way.tap else 'adding'}", figures)
    answer = CENTIM.format_move(Move(add=way.add, tap=way.tap))
    return Solution(answer, phrase, way.add, way.tap, way.score)


def _addition(puzzle: Puzzle, answer: str) -> Sum | None:
    move = CENTIM.parse_move(answer)
    return move_sum(_view(puzzle.score or 0, puzzle.hand), Move(add=move.add, tap=move.tap))


def _is_fair(puzzle: Puzzle) -> bool:
    """At the first levels no 10 stands for 0, and any cards that make the total may be added."""
    if puzzle.level > _LAST_PLAIN_LEVEL:
        return True
    score = puzzle.score or 0
    total = puzzle.target or max(_simplest_ways(score, puzzle.hand))
    view = _view(score, puzzle.hand)
    allowed = {way.add for way in advances(view, begin(view)) if not way.tap}
    sums = {add for add in selections(puzzle.hand) if score + sum(add) == total}
    return sums <= allowed and TEN not in (*puzzle.score_cards, *cards_showing(total))


KINDS = {
    "reach": Kind(CENTIM.name, _draw_reach, _judge, _solve, _addition, _is_fair),
    "farthest": Kind(CENTIM.name, _draw_farthest, _judge, _solve, _addition, _is_fair),
    "win": Kind(CENTIM.name, _draw_win, _judge, _solve, _addition),
}
