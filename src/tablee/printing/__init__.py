"""The print-and-play kit and the puzzle worksheets, as vector PDF.

Importing this package is cheap: the PDF library loads with the first document.
"""

import secrets
from collections.abc import Sequence

from tablee.core.game import AnyGame
from tablee.locales import Language
from tablee.printing.options import INKS, PAPERS, Ink, Paper

__all__ = ["INKS", "PAPERS", "Ink", "Paper", "kit_pdf", "worksheets_pdf"]

_FRESH_SEEDS = 10**6  # short enough to copy from a sheet


def kit_pdf(
    game: AnyGame | str, language: Language, paper: Paper = "a4", ink: Ink = "colour"
) -> bytes:
    """All that the game needs, in one file to print on both sides."""
    from tablee.printing.kit import kit

    return kit(_known(game), language, paper, ink)


def worksheets_pdf(
    game: AnyGame | str,
    language: Language,
    paper: Paper = "a4",
    ink: Ink = "colour",
    *,
    levels: Sequence[int] = (),
    seed: int | None = None,
) -> bytes:
    """A page of puzzles for each of `levels`, or for all, then the answers.

    Each page shows its seed, which is a new one if none is given.
    """
    from tablee.coach.puzzles import LEVELS
    from tablee.printing.worksheets import worksheets

    series = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
    return worksheets(_known(game), language, paper, ink, levels or LEVELS, series)


def _known(game: AnyGame | str) -> AnyGame:
    from tablee.games import find_game

    return find_game(game) if isinstance(game, str) else game
