"""How Centim is studied."""

from collections import Counter
from dataclasses import replace

from tablee.bots.ladder import LADDER
from tablee.core.match import AnyMatch
from tablee.games.centim import choices
from tablee.games.centim.cards import TEN, merged, without
from tablee.games.centim.moves import Move
from tablee.games.centim.notation import format_move, parse_move
from tablee.games.centim.turn import begin, resolve
from tablee.games.centim.view import View
from tablee.kernel.centim.tactics import ALWAYS_BIDS, NEVER_BIDS, USUAL
from tablee.lab.own_bot import OwnBot
from tablee.lab.study.figures import Figure, StudyProtocol, Trial, standing_facts, wins_in

_THINKERS = ("normal", "expert")  # the others bid by chance, or never


def _trials(bot: str, players: int) -> list[Trial]:
    if bot not in _THINKERS or players == 1:
        return []
    bots, others = (bot,) * players, players - 1
    return [
        Trial("never_bids", bots, (NEVER_BIDS, *[USUAL] * others)),
        Trial("always_bids", bots, (ALWAYS_BIDS, *[USUAL] * others)),
        Trial("bids_alone", bots, (USUAL, *[NEVER_BIDS] * others)),
    ]


def _figures(bot: str, players: int) -> list[Figure]:
    figures = [Figure("stuck", "choices", "stuck", "moves", is_share=True)]
    figures += [wins_in(trial.name, "token", players) for trial in _trials(bot, players)]
    if bot in _THINKERS or isinstance(bot, OwnBot):
        uses = [("barters", "uses"), ("salvages", "uses"), ("borrows", "uses"), ("bids", "token")]
        figures += [Figure(use, section, use, "moves", is_share=True) for use, section in uses]
    return figures


class _Watcher:
    def __init__(self, trial: Trial) -> None:
        self._tactics = trial.tactics
        self._counts = Counter[str]()
        self._standings: list[tuple[int, ...]] = []

    def amend(self, match: AnyMatch, bot: int, move: str) -> str:
        view: View = match.view(match.to_move)
        if view.round > len(self._standings) + 1:
            self._standings.append(view.scores)
        reachable = len({laying.score for laying in choices.advances(view, begin(view))})
        tactic = self._tactics[bot] if self._tactics else USUAL
        played = _with_tactic(view, parse_move(move), tactic)
        turn = resolve(view, played)
        idle = turn.score == turn.opening.score
        self._counts.update(choices=reachable, stuck=not reachable, idle=idle)
        return format_move(played)

    def facts(self, match: AnyMatch) -> dict[str, int]:
        turns = [parse_move(move) for move in match.moves]
        return {
            **standing_facts([*self._standings, match.view().scores], match.winners),
            "moves": match.move_count,
            "choices": self._counts["choices"],
            "stuck": self._counts["stuck"],
            "idle": self._counts["idle"],
            "bids": sum(bool(turn.bid) for turn in turns),
            "barters": sum(bool(turn.barter) for turn in turns),
            "salvages": sum(bool(turn.take) for turn in turns),
            "borrows": sum(bool(turn.borrow) for turn in turns),
        }


def _with_tactic(view: View, move: Move, tactic: int) -> Move:
    """A bid that is given up is discarded. A keen bid is the best card left, short of a 10."""
    if tactic == USUAL:
        return move
    thrown = merged(move.discard, [move.bid] if move.bid else [])
    if tactic == NEVER_BIDS:
        return replace(move, bid=None, discard=thrown)
    laying = resolve(view, move).laying
    best = max((card for card in laying.hand if card != TEN), default=0)
    if laying.wins or best <= (move.bid or 0):
        return move
    return replace(move, bid=best, discard=without(thrown, [best]))


PROTOCOL = StudyProtocol(
    default_bot="normal",
    default_games={"normal": 4000, "yardstick": 40_000, "easy": 20_000, "random": 2000},
    usual_changes=({"barter": True}, {"salvage": True}, {"catch_up": True}),
    ignored_rules={
        "yardstick": ("barter", "salvage", "tie"),
        **dict.fromkeys(("easy", *LADDER[:3]), ("barter", "salvage")),
    },
    trials=_trials,
    figures=_figures,
    watcher=_Watcher,
    costly_rules=("goal", "hand", "discard_adds"),
)
