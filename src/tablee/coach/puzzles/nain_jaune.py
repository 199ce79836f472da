"""Nain Jaune's puzzles: find the longest run, go out in one turn, count what you owe."""

from tablee.coach.puzzles.dice import Dice
from tablee.coach.puzzles.puzzle import Kind, Puzzle, Setting, Solution, Verdict, not_yet, right
from tablee.coach.runs import ends_on_king, runs, way_out
from tablee.coach.sums import Sum, find_slip, hand_sum
from tablee.core.errors import MalformedMove
from tablee.core.options import whole_number
from tablee.core.text import quote
from tablee.games.nain_jaune import NAIN_JAUNE
from tablee.games.nain_jaune.cards import (
    BOARD,
    DECK,
    RANKS,
    Cards,
    in_order,
    rank_above,
    rank_of,
)
from tablee.games.nain_jaune.options import Options
from tablee.locales import Phrase

_NUMBERED = tuple(card for card in DECK if rank_of(card) in RANKS[:10])
_FIRST_MIXED_LEVEL = 3  # below it, the hand is shown in order

# By level: the cards in hand, and the length of the longest run.
_RUNS = {1: (5, 3), 2: (7, 4), 3: (9, 4), 4: (12, 5), 5: (15, 6)}
# By level: the cards in hand, and the kings among them.
_WAYS_OUT = {1: (4, 1), 2: (6, 1), 3: (8, 2), 4: (10, 2), 5: (12, 3)}
# By level: the cards in hand, and the kind of their sum.
_COUNTS = {
    1: (2, "under_20"),
    2: (4, "carry"),
    3: (5, "courts"),
    4: (7, "courts"),
    5: (8, "courts"),
}


def _draw_longest_run(level: int, dice: Dice) -> Setting | None:
    size, length = _RUNS[level]
    hand = dice.deal(_NUMBERED if level == 1 else DECK, size)
    longest, *others = runs(hand)
    rival = max((len(run) for run in others if run[-1] != longest[-1]), default=0)
    # Higher up, another run is nearly as long.
    if len(longest) != length or not (length - 2 if level >= 3 else 1) <= rival < length:
        return None
    return Setting(_shown(hand, level, dice))


def _draw_go_out(level: int, dice: Dice) -> Setting | None:
    size, kings = _WAYS_OUT[level]
    lengths = [dice.pick(range(1, 6)) for _ in range(kings)]
    last = size - sum(lengths)
    if not 2 <= last <= 5:
        return None
    # A gap after the last run makes it a dead end for whoever begins with it.
    start = dice.pick(range(len(RANKS) - max(lengths) - last))
    hand: list[str] = []
    for ranks in (*(RANKS[-length:] for length in lengths), RANKS[start : start + last]):
        for rank in ranks:
            hand.append(dice.pick([c for c in DECK if rank_of(c) == rank and c not in hand]))
    return Setting(_shown(hand, level, dice))


def _draw_count(level: int, dice: Dice) -> Setting | None:
    size, kind = _COUNTS[level]
    owes_a_box = level == max(_COUNTS)
    hand = dice.deal([card for card in DECK if card not in BOARD], size - owes_a_box)
    boxes = {}
    if owes_a_box:
        hand.append(dice.pick(list(BOARD)))
        boxes[hand[-1]] = Options().stake_on[hand[-1]] * dice.pick(range(3, 9))
    addition = hand_sum(hand, boxes)
    if addition.kind != kind or (level > 3 and not addition.carry):
        return None
    if not boxes:
        return Setting(_shown(hand, level, dice))
    figures = {"card": hand[-1], "amount": boxes[hand[-1]]}
    return Setting(_shown(hand, level, dice), boxes=boxes, wording="count_box", figures=figures)


def _shown(hand: list[str], level: int, dice: Dice) -> Cards:
    return tuple(dice.deal(hand, len(hand))) if level >= _FIRST_MIXED_LEVEL else in_order(hand)


def _read_cards(answer: str) -> Cards:
    words = answer.replace(",", " ").replace("!", " ").split()
    cards = tuple(NAIN_JAUNE.parse_move(word).card for word in words)
    return tuple(card for card in cards if card)


def _broken(hand: Cards, cards: Cards) -> Verdict | None:
    """Why `cards` cannot be laid one after the other, if they cannot."""
    if not cards:
        return not_yet("no_card")
    need = None
    for place, card in enumerate(cards):
        if card not in hand or card in cards[:place]:
            return not_yet("not_held", card=card)
        if need not in (None, rank_of(card)):
            return not_yet("gap", card=card, before=cards[place - 1], need=need)
        need = rank_above(rank_of(card))
    return None


def _judge_longest_run(puzzle: Puzzle, answer: str) -> Verdict:
    cards = _read_cards(answer)
    if fault := _broken(puzzle.hand, cards):
        return fault
    if any(ends_on_king((card,)) for card in cards[:-1]):
        return not_yet("after_king")
    if len(cards) < len(runs(puzzle.hand)[0]):
        return not_yet("longer", count=len(cards))
    return right("longest_run", count=len(cards))


def _judge_go_out(puzzle: Puzzle, answer: str) -> Verdict:
    cards = _read_cards(answer)
    if fault := _broken(puzzle.hand, cards):
        return fault
    left = [card for card in puzzle.hand if card not in cards]
    if not left:
        return right("go_out")
    need = rank_above(rank_of(cards[-1]))
    if need is None or need in map(rank_of, left):
        return not_yet("go_on", count=len(left))
    return not_yet("stuck", need=need)


def _judge_count(puzzle: Puzzle, answer: str) -> Verdict:
    total = whole_number(answer.strip())
    if total is None:
        raise MalformedMove("page_puzzles.error.not_a_number", text=quote(answer))
    addition = _owed(puzzle)
    if slip := find_slip(addition, total):
        return Verdict(False, slip.phrase, slip.code)
    return right("count", terms=addition.values, total=total)


def _solve_longest_run(puzzle: Puzzle) -> Solution:
    return _laying("longest_run", runs(puzzle.hand)[0])


def _solve_go_out(puzzle: Puzzle) -> Solution:
    cards = way_out(puzzle.hand)
    assert cards, "the hand was built from runs that end on kings"
    return _laying("go_out", cards)


def _laying(kind: str, cards: Cards) -> Solution:
    phrase = Phrase(f"page_puzzles.solution.{kind}", {"cards": cards})
    return Solution(" ".join(cards), phrase, cards)


def _solve_count(puzzle: Puzzle) -> Solution:
    addition = _owed(puzzle)
    figures = {"terms": addition.values, "total": addition.total}
    phrase = Phrase("page_puzzles.solution.count", figures)
    return Solution(str(addition.total), phrase, total=addition.total)


def _owed(puzzle: Puzzle, answer: str = "") -> Sum:
    return hand_sum(puzzle.hand, puzzle.boxes)


def _no_sum(puzzle: Puzzle, answer: str) -> None:
    return None


_GAME = NAIN_JAUNE.name
KINDS = {
    "longest_run": Kind(_GAME, _draw_longest_run, _judge_longest_run, _solve_longest_run, _no_sum),
    "go_out": Kind(_GAME, _draw_go_out, _judge_go_out, _solve_go_out, _no_sum),
    "count": Kind(_GAME, _draw_count, _judge_count, _solve_count, _owed),
}
