"""Every try at a puzzle, and whether it is right. It shares no code with the coach."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from tablee.games.nain_jaune import NAIN_JAUNE, events
from tablee.games.nain_jaune.moves import Move
from tablee.games.nain_jaune.settling import settle


def subsets(cards):
    return {part for size in range(len(cards) + 1) for part in combinations(sorted(cards), size)}


def centim_tries(puzzle, goal=100):
    """Each answer, with the score that it lays, or `None`; straight from clauses C3 to C5."""
    tries = {}
    for add in subsets(puzzle.hand):
        for tap in subsets(puzzle.score_cards):
            total = puzzle.score + sum(add) + sum(card for card in tap if card != 10)
            left = Counter(puzzle.hand + puzzle.score_cards) - Counter(add + tap)
            shown = Counter(int(digit) or 10 for digit in f"{total:03}"[1:])
            clauses = [
                " ".join([word, *map(str, cards)])
                for word, cards in (("add", add), ("tap", tap))
                if cards
            ]
            allowed = puzzle.score < total <= goal and not shown - left
            tries[" ".join(clauses) or "pass"] = total if allowed else None
    return tries


def holding(hand):
    """A real position in which seat 1 leads with `hand`."""
    state, _ = NAIN_JAUNE.start(3, {"opening": "free", "max_deals": 1, "chips": 1000}, tuple)
    return replace(state, hands=(tuple(hand), (), ()))


def turns(hand, *, past_king):
    """Every sequence of cards that the rules let the leader lay, finished or not."""

    def follow(state):
        for move in NAIN_JAUNE.legal_moves(NAIN_JAUNE.view(state, 1)):
            if move.card and not move.announced and first_of_rank(state, move.card):
                after, _ = NAIN_JAUNE.apply(state, Move(move.card), tuple)
                yield after.laid
                if after.to_move and (after.need or past_king):
                    yield from follow(after)

    return list(follow(holding(hand)))


def first_of_rank(state, card):
    """Suits do not matter (N5), so one card stands for its rank."""
    return card == next(held for held in state.hands[0] if held[:-1] == card[:-1])


def owed(puzzle):
    state = holding(puzzle.hand)
    log = []
    settle(replace(state, board={**state.board, **puzzle.boxes}), 2, log)
    payments = (events.BoxPaid, events.WinnerPaid)
    return sum(event.owed for event in log if isinstance(event, payments) and event.seat == 1)


def tries(puzzle):
    if puzzle.game == "centim":
        scores = centim_tries(puzzle)
        goal = {"reach": puzzle.target, "win": 100}.get(puzzle.kind)
        goal = goal or max(filter(None, scores.values()))
        return {answer: score == goal for answer, score in scores.items()}
    if puzzle.kind == "count":
        total = owed(puzzle)
        return {str(answer): answer == total for answer in range(max(total - 25, 0), total + 25)}
    laid = turns(puzzle.hand, past_king=puzzle.kind == "go_out")
    goal = len(puzzle.hand) if puzzle.kind == "go_out" else max(map(len, laid))
    return {" ".join(cards): len(cards) == goal for cards in laid}
