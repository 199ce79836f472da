"""Cards, board, chips and portraits as SVG, for the page and for print."""

from tablee.art.secrets import SECRETS
from tablee.art.sheets import SHEETS, picture, picture_ids, sprite

__all__ = ["SECRETS", "SHEETS", "picture", "picture_ids", "sprite"]
