"""The print-and-play kit and the puzzle worksheets, as vector PDF.

Importing this package is cheap: the PDF library loads with the first document.
"""

import secrets
from collections.abc import Mapping, Sequence

from tablee.core.game import AnyGame
from tablee.locales import Language
from tablee.printing.options import INKS, PAPERS, Ink, Paper

__all__ = ["INKS", "PAPERS", "Ink", "Paper", "kit_pdf", "worksheets_pdf"]

_FRESH_SEEDS = 10**6  # short enough to copy from a sheet


def kit_pdf(
    game: AnyGame | str,
    language: Language,
    paper: Paper = "a4",
    ink: Ink = "colour",
    *,
    rules: Mapping[str, object] | None = None,
    name: str = "",
    address: str | None = None,
) -> bytes:
    """All that the game needs, in one file to print on both sides.

    With `rules` or a `name`, the kit is that variant's. With the `address` of a page of Tablée,
    it has a QR code that opens it there.
    """
    from tablee.games.variants import Variant, link_fragment
    from tablee.printing.kit import kit
    from tablee.printing.sharing import link_at

    variant = Variant.read(name, _known(game).name, rules or {})
    link = None if address is None else link_at(address, link_fragment(variant))
    return kit(variant, language, paper, ink, link)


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
