"""Many games stepped together on the kernel, for training. It needs Numba."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablee.core.errors import IllegalMove, InvalidSetup
from tablee.core.record import MAX_MOVES
from tablee.core.shuffles import secret_seed
from tablee.core.text import quote
from tablee.kernel.parts import STEPPINGS
from tablee.kernel.stream import seed_word
from tablee.lab.research.episode import Setup

__all__ = ["Batch"]

MAX_SIZE = 2**20  # about 3 GB


class Batch:
    """`size` games, with the observations and action numbers of the PettingZoo adapter.

    `observations`, `masks` and `to_move` have a row for each game, as its mover sees it. Seats are
    numbered from 1. Each step makes new arrays, so earlier ones can be kept.
    """

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    to_move: NDArray[np.int64]

    def __init__(
        self,
        game: str,
        size: int,
        players: int = 4,
        rules: Mapping[str, object] | None = None,
        seed: int | None = None,
    ) -> None:
        setup = Setup.read(game, players, rules or {}, MAX_MOVES)
        if not isinstance(size, int | np.integer) or not 1 <= size <= MAX_SIZE:
            raise InvalidSetup("research.error.batch_size", size=quote(size), most=MAX_SIZE)
        if find_spec("numba") is None:
            raise InvalidSetup("research.error.no_numba")
        self.size, self.players = int(size), players
        self.action_names = setup.steps.actions
        self.feature_sizes = setup.feature_sizes()
        self._row_starts = np.arange(size) * len(self.action_names)
        word = seed_word(secret_seed() if seed is None else seed)
        self._stepping = STEPPINGS.require(setup.game)(setup.rules, players, self.size, word)
        self._advance(np.empty(0, np.int64))

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Play an action in each game, and give `rewards`, with a column a seat, and `done`.

        A game that ends is dealt anew. A masked action raises, and changes no game.
        """
        chosen = np.asarray(actions)
        if chosen.shape != (self.size,) or chosen.dtype.kind not in "iu":
            raise IllegalMove(
                "research.error.batch_actions",
                size=self.size,
                shape=str(chosen.shape),
                kind=str(chosen.dtype),
            )
        known = chosen.astype(np.int64)
        refused = self._allowed.take(self._row_starts + known, mode="clip") == 0
        refused |= known.view(np.uint64) >= len(self.action_names)  # or negative
        if refused.any():
            row = int(refused.argmax())
            raise IllegalMove(
                "research.error.illegal_action.in_batch",
                row=row,
                action=int(chosen[row]),
                allowed=self._allowed[row].nonzero()[0].tolist(),
            )
        return self._advance(known)

    def _advance(self, actions: NDArray[np.int64]) -> tuple[NDArray[Any], NDArray[Any]]:
        size, width = self.size, sum(self.feature_sizes.values())
        shown = (
            np.empty((size, width), np.float32),
            np.empty((size, len(self.action_names)), np.int8),
            np.empty(size, np.int64),
        )
        ends = np.zeros((size, self.players), np.float32), np.zeros(size, np.bool_)
        self._stepping.advance(*self._stepping.games, actions, *shown, *ends)
        self.observations, self._allowed, self.to_move = shown
        self.masks = self._allowed.copy()  # the kernel trusts its caller, so ours stays private
        return ends
