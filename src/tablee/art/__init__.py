"""Cards, board, chips and portraits as SVG, for the page and for print."""

from tablee.art.sheets import SHEETS, picture, picture_ids, sprite

__all__ = ["SHEETS", "picture", "picture_ids", "sprite"]
