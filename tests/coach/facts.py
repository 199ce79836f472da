"""Checks each sentence of a hint or a review against its position, with none of the coach's code.

A sentence that has no check here fails, so a new one cannot go unchecked.
"""

from collections import Counter
from functools import cached_property
from itertools import pairwise
from types import SimpleNamespace

from tablee.games.centim import CENTIM, choices
from tablee.games.centim.turn import resolve
from tablee.games.nain_jaune import NAIN_JAUNE
from tablee.games.nain_jaune.cards import BOARD, RANKS
from tests.coach.brute_force import centim_tries, turns

ALWAYS = True


def check(game, view, move, phrases, played=None):
    """`phrases` speak of `move`; a review's `why` compares it with the move `played`."""
    position = CentimMove if game is CENTIM else NainJauneMove
    this, other = position(view, move), played and position(view, played)
    for phrase in phrases:
        assert phrase.text("fr")
        assert phrase.text("en")
        _, slug, *name = phrase.key.split(".")
        if slug != "cost":
            figures = SimpleNamespace(**phrase.figures)
            claim = this.claims(figures, other)[".".join(name).replace("did.", "do.")]
            assert claim is ALWAYS or claim(), (phrase, view, move)


def shown(score):
    return tuple(int(digit) or 10 for digit in f"{score:03}"[1:]) if score else ()


def held(turn, card):
    return (turn.hand + shown(turn.score)).count(card)


class CentimMove:
    def __init__(self, view, text):
        self.view, self.move = view, CENTIM.parse_move(text)
        self.turn = resolve(view, self.move)
        self.before = view.scores[view.seat - 1]
        self.total = self.before + sum(self.move.add) + sum(card % 10 for card in self.move.tap)
        self.end, self.goal = self.turn.score, view.options.goal

    @cached_property
    def layings(self):
        view = self.view
        return [
            (each, way) for each in choices.openings(view) for way in choices.layings(view, each)
        ]

    @cached_property
    def sums(self):
        """The scores that can be laid, after any barter."""
        if self.view.options.catch_up or self.view.options.barter:
            return {way.score for _, way in self.layings if way.advances}
        return self.scores(self.before, self.view.hand)

    def scores(self, score, hand):
        puzzle = SimpleNamespace(score=score, hand=hand, score_cards=shown(score))
        return set(centim_tries(puzzle, self.goal).values()) - {None}

    def turns_from(self, score):
        """Every turn with no bid that ends on `score` or beyond."""
        view = self.view
        for opening, way in self.layings:
            if way.score + len(way.hand) * view.options.discard_adds < score:
                continue
            for discard in choices.discards(way, None):
                if way.score + len(discard) >= score:
                    for take in choices.takes(view, way, None, discard):
                        turn = resolve(view, choices.move_of(opening, way, None, discard, take))
                        if turn.score >= score:
                            yield turn

    def is_farthest(self, score):
        reached = score == self.end or any(self.turns_from(score))
        return (
            reached and max(self.sums, default=0) <= score and not any(self.turns_from(score + 1))
        )

    def claims(self, f, played):
        move, total, end, goal = self.move, self.total, self.end, self.goal
        turn, options = self.turn, self.view.options

        def picks():
            return (f.add, f.tap) == (move.add, move.tap)

        def adds():
            return picks() and sum(f.terms) == f.total == total

        def holds_back():
            return end < f.farthest and self.is_farthest(f.farthest)

        def costs(card, kept):
            others = self.turns_from(f.farthest)
            return holds_back() and all(held(other, card) < kept for other in others)

        def is_ready():
            return f.left == goal - end and goal in self.scores(end, turn.hand)

        def takes_one(card):
            return f.goal == goal and shown(goal).count(card) == 1 and held(turn, card)

        def compares():
            return (f.better, f.played) == (end, played.end)

        def swaps():
            rival = self.view.scores[move.barter.seat - 1]
            return (f.given, f.taken, f.rival) == (move.barter.card, shown(rival)[1], rival)

        return {
            "nudge.win": lambda: total == goal,
            "nudge.wait": lambda: end == self.before and not self.is_farthest(end),
            "nudge.stuck": lambda: self.is_farthest(self.before),
            "nudge.rise": lambda: self.before == total < end,
            "nudge.small": lambda: self.before < total < 10,
            "nudge.decade": lambda: f.low <= total <= f.high == f.low + 9 and total in self.sums,
            "nudge.gap": lambda: (
                (f.gap, f.count) == (total - self.before, len(move.add + move.tap))
            ),
            "pointer.barter": lambda: f.card == move.barter.card,
            **dict.fromkeys(("pointer.add", "pointer.tap", "pointer.add_tap"), picks),
            "pointer.discard": lambda: f.cards == move.discard,
            "pointer.keep": lambda: not move.discard,
            "do.barter": swaps,
            **dict.fromkeys(("do.add", "do.tap", "do.add_tap"), adds),
            "do.single": lambda: move.add == (f.total,) == (total,),
            "do.stand": lambda: f.score == end == self.before,
            "do.no_sum": lambda: total == self.before,
            "do.rise": lambda: total == f.before < f.score == end,
            "do.borrow": lambda: f.cards == move.borrow,
            "do.bid": lambda: f.card == move.bid,
            "do.discard": lambda: f.cards == move.discard,
            "do.take": lambda: f.card == move.take,
            "reason.win": lambda: total == goal == 100,
            "reason.lay": lambda: total == goal == f.goal and (f.tens, 10) == shown(goal),
            "reason.ready": lambda: (
                is_ready() and not (options.barter and self.view.players > 1 and end)
            ),
            "reason.ready_but_barter": lambda: is_ready() and options.barter,
            "reason.stuck": lambda: not self.sums,
            "reason.farthest": lambda: self.is_farthest(end),
            "reason.saves_tens": lambda: goal == 100 and costs(10, held(turn, 10)),
            "reason.saves_card": lambda: takes_one(f.card) and costs(f.card, 1),
            "reason.room": lambda: holds_back() and f.left + end == f.goal == goal,
            "reason.prepares": holds_back,
            "reason.tens": lambda: goal == 100 and f.count == turn.hand.count(10) > 0,
            "reason.keep": lambda: (
                (f.tens, 10) == shown(goal)
                and all(takes_one(c) and c in turn.hand for c in f.cards)
            ),
            "why.missed_win": lambda: played.end < total == goal == f.goal,
            "why.farther": lambda: compares() and end > played.end,
            "why.tens": lambda: goal == 100 and held(turn, 10) > held(played.turn, 10),
            "why.card": lambda: takes_one(f.card) and not held(played.turn, f.card),
            "why.too_close": lambda: compares() and f.left == goal - played.end,
            "why.patience": lambda: compares() and end < played.end,
            "why.keep": lambda: end == played.end and f.cards == turn.hand,
            "why.renew": lambda: end == played.end and not turn.hand and f.size == options.hand,
            "why.bid": lambda: move.bid,
            "praise.win": lambda: total == goal == f.goal,
            "praise.gain": lambda: f.count == end - self.before,
        }


class NainJauneMove:
    def __init__(self, view, text):
        self.view, self.move = view, NAIN_JAUNE.parse_move(text)
        self.held = Counter(card[:-1] for card in view.hand)
        self.ranks = []
        for rank in RANKS[RANKS.index(self.move.card[:-1]) :] if self.move.card else ():
            if not self.held[rank]:
                break
            self.ranks.append(rank)

    def goes_out(self):
        hand, rank = self.view.hand, self.ranks[0]
        laid = turns(hand, past_king=True)
        return any(len(cards) == len(hand) and cards[0][:-1] == rank for cards in laid)

    def is_a_way_out(self, cards):
        places = [RANKS.index(card[:-1]) for card in cards]
        follows = all(a in (12, b - 1) for a, b in pairwise(places))
        return follows and cards[0] == self.move.card and sorted(cards) == sorted(self.view.hand)

    def claims(self, f, played):
        view, move, ranks = self.view, self.move, self.ranks

        def lacks():
            return f.need == view.need and not self.held[view.need]

        def holds():
            return f.need == view.need and self.held[view.need]

        def on_the_way(card):
            return card in view.hand and card[:-1] in ranks

        def cost():
            by_value = view.options.leftovers == "value"
            return min(RANKS.index(ranks[0]) + 1, 10) if by_value else 1

        return {
            **dict.fromkeys(("nudge.sans", "pointer.sans", "reason.sans"), lacks),
            **dict.fromkeys(("nudge.hold_back", "pointer.hold_back", "reason.hold_back"), holds),
            "nudge.follow": holds,
            "nudge.out": self.goes_out,
            "nudge.box": lambda: any(map(on_the_way, BOARD)),
            "nudge.king": lambda: "K" in ranks,
            "nudge.run": lambda: f.count == len(ranks),
            "nudge.lone": lambda: len(ranks) == 1,
            "pointer.cards": lambda: (
                [card[:-1] for card in f.cards] == ranks and all(map(on_the_way, f.cards))
            ),
            "do.sans": lambda: f.need == view.need and not move.card,
            "do.lay": lambda: f.card == move.card and not move.announced,
            "do.announce": lambda: f.card == move.card and move.announced,
            "reason.box": lambda: f.amount == view.board[move.card],
            "reason.out": lambda: self.is_a_way_out(f.cards) and f.count == len(view.hand),
            "reason.towards_box": lambda: on_the_way(f.card) and f.amount == view.board[f.card],
            "reason.king": lambda: "K" in ranks,
            "reason.run": lambda: f.count == len(ranks),
            "reason.lone": lambda: f.count == cost(),
            "reason.follow": lambda: ranks[0] == view.need,
            "why.forgot": lambda: not played.move.announced and f.amount == view.board[f.card],
            "why.longer": lambda: len(ranks) == f.better > f.played == len(played.ranks),
            "why.search": ALWAYS,
            "praise.out": lambda: self.goes_out() and f.count == len(view.hand),
            "praise.box": lambda: f.card == move.card and f.amount == view.board[f.card],
            "praise.run": lambda: f.count == len(ranks),
        }
