"""How Nain Jaune is studied."""

from itertools import chain
from typing import Any

from tablee.bots.ladder import LADDER
from tablee.core.match import AnyMatch
from tablee.games.nain_jaune import events
from tablee.games.nain_jaune.cards import rank_of
from tablee.games.nain_jaune.moves import may_pass, playable
from tablee.games.nain_jaune.notation import parse_move
from tablee.games.nain_jaune.view import View
from tablee.lab.study.figures import Facts, Figure, StudyProtocol, Trial, standing_facts


def _deals_to_ruin(facts: Facts) -> Any:
    return facts["length"] * facts["ruin"]


def _figures(bot: str, players: int) -> list[Figure]:
    return [
        Figure("decisions", "choices", "decisions", "moves", is_share=True),
        Figure("ruin", "stakes", "ruin", is_share=True),
        Figure("deals_to_ruin", "stakes", _deals_to_ruin, "ruin"),
        Figure("board", "stakes", "board", "length"),
        Figure("biggest_box", "stakes", "biggest_box"),
        Figure("operas", "stakes", "operas", "length", is_share=True),
        Figure("held_back", "uses", "held_back", "moves", is_share=True),
    ]


class _Watcher:
    def __init__(self, trial: Trial) -> None:
        self._choices: list[int] = []
        self._held_back = 0

    def amend(self, match: AnyMatch, bot: int, move: str) -> str:
        view: View = match.view(match.to_move)
        ranks = set(map(rank_of, playable(view)))
        self._choices.append(len(ranks) + may_pass(view))
        self._held_back += bool(ranks) and parse_move(move).card is None
        return move

    def facts(self, match: AnyMatch) -> dict[str, int]:
        seen = list(chain.from_iterable(match.events()))
        boards = [event.board.values() for event in seen if isinstance(event, events.DealBegan)]
        standings = [event.chips for event in seen if isinstance(event, events.DealSettled)]
        if not match.winners:
            standings.append(match.view().chips)
        return {
            **standing_facts(standings, match.winners),
            "moves": match.move_count,
            "choices": sum(self._choices),
            "decisions": sum(count > 1 for count in self._choices),
            "idle": sum(isinstance(event, events.SaidSans) for event in seen),
            "held_back": self._held_back,
            "ruin": any(isinstance(event, events.GameEnded) and event.ruined for event in seen),
            "board": sum(map(sum, boards)),
            "biggest_box": max(map(max, boards)),
            "operas": sum(isinstance(event, events.GrandOpera) for event in seen),
        }


PROTOCOL = StudyProtocol(
    default_bot="yardstick",
    default_games={"yardstick": 20_000, "easy": 20_000, "random": 20_000},
    usual_changes=(
        {"opening": "free"},
        {"dead_end": "skip"},
        {"opera": "one_run"},
        {"opera": "unanswered"},
        {"leftovers": "count"},
    ),
    ignored_rules={
        "yardstick": ("hold_back", "announce"),
        "easy": ("hold_back",),
        "normal": ("announce",),
        "expert": ("announce",),
        **dict.fromkeys(LADDER[:3], ("hold_back",)),
        **dict.fromkeys(LADDER[4:], ("announce",)),
    },
    trials=lambda bot, players: [],
    figures=_figures,
    watcher=_Watcher,
)
