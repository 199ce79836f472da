"""Sheets of pieces to cut out, each followed by its mirrored back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from tablee.art.palette import INK
from tablee.printing.document import Box, Document, Part

Side = Callable[[Document, Box], None]
_FAINT = "#e2ddd5"
_MARK = 5
_CROSS = 1.5


@dataclass(frozen=True, slots=True)
class Piece:
    front: Side
    back: Side


@dataclass(frozen=True, slots=True)
class Grid:
    """Pieces touch, so one cut serves two. The grid is centred, so a back meets its front."""

    columns: int
    rows: int
    width: float
    height: float

    def cell(self, document: Document, column: int, row: int) -> Box:
        return Box(
            document.width / 2 + (column - self.columns / 2) * self.width,
            document.height / 2 + (row - self.rows / 2) * self.height,
            self.width,
            self.height,
        )


CARDS = Grid(3, 3, 63, 88)  # the poker size that sleeves are made for


def card_side(id: str) -> Side:
    """A little smaller than the card, so that unsteady scissors miss the indices."""

    def side(document: Document, box: Box) -> None:
        safe = Box(box.x + 1, box.y + 1.4, box.width - 2, box.height - 2.8)
        document.picture(id, safe, bare=True)

    return side


def to_cut(key: str, grid: Grid, pieces: Sequence[Piece]) -> Part:
    pages = 2 * ceil(len(pieces) / (grid.columns * grid.rows))
    return Part(key, pages, lambda document, title: _sheets(document, title, grid, pieces))


def _sheets(document: Document, title: str, grid: Grid, pieces: Sequence[Piece]) -> None:
    per_sheet = grid.columns * grid.rows
    for first in range(0, len(pieces), per_sheet):
        sheet = list(enumerate(pieces[first : first + per_sheet]))
        with document.page(None if first else title):
            for place, piece in sheet:
                row, column = divmod(place, grid.columns)
                piece.front(document, grid.cell(document, column, row))
            cut_marks(document, grid, rows=(len(sheet) - 1) // grid.columns + 1)
        # No marks here: they would show as stray lines if the printer is a little off.
        with document.page():
            for place, piece in sheet:
                row, column = divmod(place, grid.columns)
                piece.back(document, grid.cell(document, grid.columns - 1 - column, row))


def cut_marks(document: Document, grid: Grid, rows: int) -> None:
    """Faint lines for scissors, and for a cutter, crosses that reach into the margin."""
    start, end = grid.cell(document, 0, 0), grid.cell(document, grid.columns, rows)
    for y in (grid.cell(document, 0, row).y for row in range(rows + 1)):
        document.line(start.x, y, end.x, y, _FAINT)
    for x in (grid.cell(document, column, 0).x for column in range(grid.columns + 1)):
        document.line(x, start.y, x, end.y, _FAINT)
    for row in range(rows + 1):
        for column in range(grid.columns + 1):
            corner = grid.cell(document, column, row)
            left, right, up, down = (
                _MARK if outer else _CROSS
                for outer in (column == 0, column == grid.columns, row == 0, row == rows)
            )
            document.line(corner.x - left, corner.y, corner.x + right, corner.y, INK)
            document.line(corner.x, corner.y - up, corner.x, corner.y + down, INK)
