"""Which games have a compiled twin. Asking needs no Numba; loading one does."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tablee.core.game import AnyGame
from tablee.core.parts import Parts
from tablee.kernel.calls import INSTALLED, Kernel

if TYPE_CHECKING:
    from tablee.kernel.native import NativeKernel
    from tablee.kernel.stepping import Stepping

# (rules, seatings, seed word, first game, moves, winners): it fills the last two arrays.
PlayGames = Callable[[Mapping[str, Any], Any, int, int, Any, Any], None]
# (rules, bots, tactics, seed word, games): an array with one record of facts for each game.
Measure = Callable[[Mapping[str, Any], Sequence[str], Sequence[int], int, range], Any]
# (rules, players, games, seed word): so many games, to play an action at a time.
MakeStepping = Callable[[Mapping[str, Any], int, int, int], "Stepping"]

BULK_PLAY: Parts[PlayGames] = Parts("kernel")
MEASURES: Parts[Measure] = Parts("kernel")
STEPPINGS: Parts[MakeStepping] = Parts("kernel")
SEARCH: "Parts[NativeKernel]" = Parts("kernel")


def kernel_of(game: AnyGame) -> Kernel:
    """What the game's bots call: Numba's code, unless a browser has installed its own."""
    return INSTALLED.get(game.slug) or SEARCH.require(game)


@BULK_PLAY.register("centim")
def _centim_games() -> PlayGames:
    from tablee.kernel.centim.bulk import play_games

    return play_games


@BULK_PLAY.register("nain-jaune")
def _nain_jaune_games() -> PlayGames:
    from tablee.kernel.nain_jaune.bulk import play_games

    return play_games


@MEASURES.register("centim")
def _centim_measure() -> Measure:
    from tablee.kernel.centim.measures import measure

    return measure


@MEASURES.register("nain-jaune")
def _nain_jaune_measure() -> Measure:
    from tablee.kernel.nain_jaune.measures import measure

    return measure


@STEPPINGS.register("centim")
def _centim_stepping() -> MakeStepping:
    from tablee.kernel.centim.batch import stepping

    return stepping


@STEPPINGS.register("nain-jaune")
def _nain_jaune_stepping() -> MakeStepping:
    from tablee.kernel.nain_jaune.batch import stepping

    return stepping


@SEARCH.register("centim")
def _centim_search() -> "NativeKernel":
    from tablee.kernel.centim.search.entries import KERNEL

    return KERNEL


@SEARCH.register("nain-jaune")
def _nain_jaune_search() -> "NativeKernel":
    from tablee.kernel.nain_jaune.search.entries import KERNEL

    return KERNEL
