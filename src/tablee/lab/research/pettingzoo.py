"""PettingZoo AEC environments with action masks. Needs the extra `pettingzoo`."""

import hashlib
import json
from collections.abc import Mapping
from itertools import chain
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tablee.bots import choose_move
from tablee.core.errors import IllegalMove, InvalidSetup
from tablee.core.record import MAX_MOVES
from tablee.core.shuffles import secret_seed, seeded_order
from tablee.core.text import quote
from tablee.lab.research.episode import Episode, Setup

__all__ = ["TableEnv", "env"]

Observation = dict[str, NDArray[Any]]


def env(
    game: str,
    players: int = 4,
    rules: Mapping[str, object] | None = None,
    *,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> Any:
    """A table of `centim` or `nain-jaune`. Agent `player_0` sits in seat 1."""
    setup = Setup.read(game, players, rules or {}, max_moves)
    return OrderEnforcingWrapper(TableEnv(setup, render_mode))


class TableEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, setup: Setup, render_mode: str | None = None) -> None:
        super().__init__()
        modes = ["ansi", "human"]
        if render_mode is not None and render_mode not in modes:
            raise InvalidSetup("research.error.render_mode", mode=quote(render_mode), known=modes)
        name = f"tablee_{setup.game.slug}_v0"
        self.metadata = {"name": name, "render_modes": modes, "is_parallelizable": False}
        self.render_mode = render_mode
        self.action_names = setup.steps.actions
        self.feature_sizes = setup.feature_sizes()
        self.possible_agents = [f"player_{number}" for number in range(setup.players)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._setup = setup
        self._episode = setup.begin()
        self._seed = secret_seed()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """`seed` is a numbered deal. Without one, the number is derived from the last one."""
        self._seed = _following(self._seed) if seed is None else int(seed)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._enter(self._setup.begin())

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._enter(self._episode.after(action))
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        episode, seat = self._episode, self.possible_agents.index(agent) + 1
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(episode.allowed)] = seat == episode.mover
        values = chain.from_iterable(episode.features(seat).values())
        return {"observation": np.fromiter(values, np.float32), "action_mask": mask}

    def bot_actions(self, level: str, seed: int | None = None) -> list[int]:
        """The actions of the whole move that a Tablée bot would make for the agent to play."""
        episode, game = self._episode, self._setup.game
        if episode.mover is None:
            raise IllegalMove("common.error.game_over")
        if episode.draft:
            raise IllegalMove("research.error.move_begun")
        view = episode.view(episode.mover)
        history = list(chain.from_iterable(episode.seen_by(episode.mover)))
        move = game.parse_move(choose_move(game, level, view, history, seed))
        return list(self._setup.steps.actions_of(view, move))

    def record(self) -> dict[str, Any]:
        """The game so far, hidden cards included, for `tablee.load` or `tablee replay`."""
        return self._episode.record(self.possible_agents).to_json()

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            return None
        text = json.dumps(self._episode.plain_view(None))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        pass

    def _enter(self, episode: Episode) -> None:
        while episode.to_shuffle:
            number = len(episode.shuffles) + len(episode.fresh) + 1
            episode = episode.shuffled(seeded_order(episode.to_shuffle, self._seed, number))
        self._episode = episode
        self.rewards = dict(zip(self.agents, episode.returns(), strict=True))
        self.terminations = dict.fromkeys(self.agents, episode.has_ended)
        self.truncations = dict.fromkeys(self.agents, episode.is_over and not episode.has_ended)
        if episode.mover is not None:
            self.agent_selection = self.possible_agents[episode.mover - 1]

    def _new_space(self) -> spaces.Dict:
        features = spaces.Box(0, 1, (sum(self.feature_sizes.values()),), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": features, "action_mask": mask})


def _following(seed: int) -> int:
    """Not `seed + 1`: environments seeded 0, 1, 2… would play each other's deals."""
    return int.from_bytes(hashlib.sha256(f"tablee:after:{seed}".encode()).digest())
