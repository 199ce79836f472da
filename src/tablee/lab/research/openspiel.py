"""Importing this registers `tablee_centim` and `tablee_nain_jaune`. Needs the extra `openspiel`.

A shuffle is a run of chance nodes, one for each card, top first.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import numpy as np
import pyspiel

from tablee.core.errors import IllegalMove, InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.options import HouseRule, Number
from tablee.core.record import MAX_MOVES
from tablee.games import GAMES
from tablee.lab.research.episode import UNLISTED_RULES, Episode, Setup
from tablee.lab.research.steps import RESEARCH_STEPS

__all__ = ["TableGame", "TableState"]

_DEFAULT_PLAYERS = 4
_LONGEST_SHUFFLE = 80
_OWN, _NOBODYS = pyspiel.PrivateInfoType.SINGLE_PLAYER, pyspiel.PrivateInfoType.NONE
# By whether it has what is public, whose secrets it has, and whether it recalls the past.
_OBSERVATIONS: Mapping[tuple[bool, Any, bool], Callable[[Episode, int], str]] = {
    (True, _OWN, False): Episode.sight,
    (True, _OWN, True): Episode.recall,
    (True, _NOBODYS, False): lambda episode, seat: episode.public_sight(),
    (False, _OWN, False): Episode.private_sight,
}


class TableGame(pyspiel.Game):  # type: ignore[misc]
    rules_of: AnyGame

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        game = self.rules_of
        given = {**_parameters(game), **(params or {})}
        rules = {r.name: given[r.name] for r in game.house_rules if given[r.name] != _default(r)}
        setup = Setup.read(game.name, given["players"], rules, given["max_moves"])
        alone, steps = setup.players == 1, setup.steps
        info = pyspiel.GameInfo(
            num_distinct_actions=len(steps.actions),
            max_chance_outcomes=len(steps.cards),
            num_players=setup.players,
            min_utility=-setup.max_moves if alone else -1 / (setup.players - 1),
            max_utility=-1.0 if alone else 1.0,
            utility_sum=None if alone else 0.0,
            max_game_length=setup.max_moves * steps.longest_move(setup.rules),
        )
        unlisted = set(UNLISTED_RULES).difference(setup.rules)
        listed = {name: value for name, value in given.items() if name not in unlisted}
        super().__init__(_game_type(game, alone), info, listed)
        self.setup = setup
        self.feature_sizes = setup.feature_sizes()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "TableState":
        return TableState(self)

    def max_chance_nodes_in_history(self) -> int:
        return (self.setup.max_moves + 1) * _LONGEST_SHUFFLE

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if not hasattr(iig_obs_type, "perfect_recall"):  # OpenSpiel may pass the parameters alone
            return _Observer(Episode.sight, self.feature_sizes)
        kind = (iig_obs_type.public_info, iig_obs_type.private_info, iig_obs_type.perfect_recall)
        text = _OBSERVATIONS.get(kind)
        if params or text is None:
            raise InvalidSetup("research.error.observer")
        return _Observer(text, self.feature_sizes if text is Episode.sight else {})


class TableState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: TableGame) -> None:
        super().__init__(game)
        self.episode = game.setup.begin()
        self._order: tuple[Any, ...] = ()  # of the shuffle under way

    def current_player(self) -> Any:
        if self.episode.to_shuffle:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else (self.episode.mover or 0) - 1

    def is_terminal(self) -> bool:
        return self.episode.is_over

    def returns(self) -> list[float]:
        return self.episode.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = Counter(self.episode.to_shuffle) - Counter(self._order)
        cards, total = self.episode.setup.steps.cards, left.total()
        return [(number, left[card] / total) for number, card in enumerate(cards) if card in left]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "TableState":
        """Another history that `player` cannot tell from this one, drawn from their sight alone."""
        episode, seat = self.episode, player + 1
        twin: TableState = self.get_game().new_initial_state()
        if episode.state is None:
            return twin
        steps = episode.setup.steps
        played = [happening.move for happening in episode.past[1:]]
        shuffles, moves = steps.imagine(
            episode.view(seat), episode.seen_by(seat), played, Random(sampler())
        )
        outcomes = (steps.cards.index(card) for order in shuffles for card in order)
        for move in [None, *moves]:
            if move is not None:
                for action in steps.actions_of(twin.episode.view(twin.episode.mover), move):
                    twin.apply_action(action)
            while twin.episode.to_shuffle:
                twin.apply_action(next(outcomes))
        for action in episode.draft_of(seat):
            twin.apply_action(action)
        return twin

    def record(self) -> dict[str, Any]:
        """The game so far, hidden cards included, for `tablee.load` or `tablee replay`."""
        names = [f"player_{number}" for number in range(self.episode.setup.players)]
        return self.episode.record(names).to_json()

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.episode.allowed)

    def _apply_action(self, action: int) -> None:
        episode = self.episode
        if not episode.to_shuffle:
            self.episode = episode.after(action)
            return
        cards = episode.setup.steps.cards
        card = cards[action] if 0 <= action < len(cards) else None
        if self._order.count(card) >= episode.to_shuffle.count(card):
            allowed = [outcome for outcome, _ in self.chance_outcomes()]
            raise IllegalMove("research.error.illegal_action", action=action, allowed=allowed)
        self._order += (card,)
        if len(self._order) == len(episode.to_shuffle):
            self.episode, self._order = episode.shuffled(self._order), ()

    def _action_to_string(self, player: int, action: int) -> str:
        steps = self.episode.setup.steps
        if player == pyspiel.PlayerId.CHANCE:
            return f"shuffle {steps.cards[action]}"
        return steps.actions[action]

    def __str__(self) -> str:
        episode = self.episode
        position = episode.setup.game.position(episode.state) if episode.state else {}
        return json.dumps({**position, "draft": episode.draft, "shuffling": self._order})


class _Observer:
    """With no `sizes` there is only a string, as for a history, which has no fixed size."""

    def __init__(self, text: Callable[[Episode, int], str], sizes: Mapping[str, int]) -> None:
        self._text = text
        self.tensor = np.zeros(sum(sizes.values()), np.float32) if sizes else None
        self.dict: dict[str, Any] = {}
        if self.tensor is not None:
            parts = np.split(self.tensor, np.cumsum(list(sizes.values()))[:-1])
            self.dict = dict(zip(sizes, parts, strict=True))

    def set_from(self, state: TableState, player: int) -> None:
        if self.tensor is not None:
            self.tensor.fill(0)
            if state.episode.state is not None:
                for name, values in state.episode.features(player + 1).items():
                    self.dict[name][:] = values

    def string_from(self, state: TableState, player: int) -> str:
        return self._text(state.episode, player + 1)


def _default(rule: HouseRule) -> object:
    """A parameter has the type of its default, and is never a list or `None`."""
    if rule.default is None:
        return 0 if isinstance(rule, Number) else ""
    return " ".join(map(str, rule.default)) if isinstance(rule.default, tuple) else rule.default


def _parameters(game: AnyGame) -> dict[str, Any]:
    rules = {rule.name: _default(rule) for rule in game.house_rules}
    return {"players": _DEFAULT_PLAYERS, "max_moves": MAX_MOVES, **rules}


def _game_type(game: AnyGame, alone: bool = False) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"tablee_{game.slug}",
        long_name=f"Tablée {game.name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if alone else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


def _register(game: AnyGame) -> None:
    # A class of its own, under a name of this module, so that a loaded game can be pickled.
    name = f"{game.slug.title().replace('_', '')}Game"
    globals()[name] = type(name, (TableGame,), {"rules_of": game, "__module__": __name__})
    pyspiel.register_game(_game_type(game), globals()[name])


for _game in GAMES.values():
    if _game in RESEARCH_STEPS:
        _register(_game)
