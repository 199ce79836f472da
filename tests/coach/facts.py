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


class CentimMove:
    def __init__(self, view, text):
        self.view, self.move = view, CENTIM.parse_move(text)
        self.turn = resolve(view, self.move)
        self.before = view.scores[view.seat - 1]
        self.total = self.before + sum(self.move.add) + sum(card % 10 for card in self.move.tap)
        self.tens = (self.turn.hand + shown(self.total)).count(10)

    @cached_property
    def reach(self):
        if self.view.options.catch_up:
            return {way.score for way in choices.advances(self.view, self.turn.opening)}
        return self.scores(self.before, self.turn.opening.hand)

    @staticmethod
    def scores(score, hand):
        puzzle = SimpleNamespace(score=score, hand=hand, score_cards=shown(score))
        return set(centim_tries(puzzle).values()) - {None}

    def tens_at(self, score):
        ways = choices.advances(self.view, self.turn.opening)
        return min((way.hand + shown(score)).count(10) for way in ways if way.score == score)

    def claims(self, f, played):
        move, total = self.move, self.total

        def picks():
            return (f.add, f.tap) == (move.add, move.tap)

        def adds():
            return picks() and sum(f.terms) == f.total == total

        def holds_back():
            return total < f.farthest == max(self.reach)

        def compares():
            return (f.better, f.played) == (total, played.total)

        def swaps():
            rival = self.view.scores[move.barter.seat - 1]
            return (f.given, f.taken, f.rival) == (move.barter.card, shown(rival)[1], rival)

        return {
            "nudge.win": lambda: total == 100,
            "nudge.wait": lambda: total == self.before and self.reach,
            "nudge.stuck": lambda: not self.reach,
            "nudge.small": lambda: self.before < total < 10,
            "nudge.decade": lambda: f.low <= total <= f.high == f.low + 9 and total in self.reach,
            "pointer.barter": lambda: f.card == move.barter.card,
            **dict.fromkeys(("pointer.add", "pointer.tap", "pointer.add_tap"), picks),
            "pointer.discard": lambda: f.cards == move.discard,
            "pointer.keep": lambda: not move.discard,
            "do.barter": swaps,
            **dict.fromkeys(("do.add", "do.tap", "do.add_tap"), adds),
            "do.single": lambda: move.add == (f.total,) == (total,),
            "do.stand": lambda: f.score == total == self.before,
            "do.borrow": lambda: f.cards == move.borrow,
            "do.bid": lambda: f.card == move.bid,
            "do.discard": lambda: f.cards == move.discard,
            "do.take": lambda: f.card == move.take,
            "reason.win": lambda: total == 100,
            "reason.ready": lambda: (
                f.left == 100 - total and 100 in self.scores(total, self.turn.hand)
            ),
            "reason.stuck": lambda: not self.reach,
            "reason.farthest": lambda: total == max(self.reach),
            "reason.saves_tens": lambda: holds_back() and self.tens_at(f.farthest) < self.tens,
            "reason.room": lambda: holds_back() and f.left == 100 - total,
            "reason.prepares": holds_back,
            "reason.tens": lambda: f.count == self.turn.hand.count(10) > 0,
            "why.missed_win": lambda: played.total < total == 100,
            "why.farther": lambda: compares() and total > played.total,
            "why.tens": lambda: self.tens > played.tens,
            "why.too_close": lambda: compares() and f.left == 100 - played.total,
            "why.patience": lambda: compares() and total < played.total,
            "why.keep": lambda: total == played.total and f.cards == self.turn.hand,
            "why.renew": lambda: total == played.total and not self.turn.hand,
            "why.bid": lambda: move.bid,
            "praise.win": lambda: total == 100,
            "praise.gain": lambda: f.count == total - self.before,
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
