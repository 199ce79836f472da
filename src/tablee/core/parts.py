"""What one layer knows of each game. Any game may lack any part but its rules."""

from collections.abc import Callable
from functools import cache
from typing import Generic, TypeVar

from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.locales import Phrase

Part = TypeVar("Part")


class Parts(Generic[Part]):
    """A part is loaded when it is first asked for: some need Numba or ReportLab."""

    def __init__(self, kind: str) -> None:
        self._kind = kind  # its words are `common.part.<kind>`
        self._loaders: dict[str, Callable[[], Part]] = {}

    def register(self, game: str) -> Callable[[Callable[[], Part]], None]:
        """Decorates the function that gives the part of the game of that name."""

        def keep(load: Callable[[], Part]) -> None:
            self._loaders[game] = cache(load)

        return keep

    def unregister(self, game: str) -> None:
        self._loaders.pop(game, None)

    def __contains__(self, game: AnyGame) -> bool:
        return game.name in self._loaders

    def get(self, game: AnyGame) -> Part | None:
        load = self._loaders.get(game.name)
        return load() if load else None

    def require(self, game: AnyGame) -> Part:
        if game not in self:
            part = Phrase(f"common.part.{self._kind}")
            raise InvalidSetup("common.error.missing_part", game=game.name, part=part)
        return self._loaders[game.name]()
