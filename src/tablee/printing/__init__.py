"""The print-and-play kit and the puzzle worksheets, as vector PDF.

Importing this package is cheap: the PDF library loads with the first document.
"""

from tablee.core.game import AnyGame
from tablee.locales import Language
from tablee.printing.options import INKS, PAPERS, Ink, Paper

__all__ = ["INKS", "PAPERS", "Ink", "Paper", "kit_pdf"]


def kit_pdf(
    game: AnyGame | str, language: Language, paper: Paper = "a4", ink: Ink = "colour"
) -> bytes:
    """All that the game needs, in one file to print on both sides."""
    from tablee.printing.kit import kit

    return kit(_known(game), language, paper, ink)


def _known(game: AnyGame | str) -> AnyGame:
    from tablee.games import find_game

    return find_game(game) if isinstance(game, str) else game
