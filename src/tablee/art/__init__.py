"""Cards, board, chips and portraits as SVG, for the page and for print."""

from tablee.art.journey import BACKS
from tablee.art.players import CLASS_FACES, EARNED_FACES, FACES, STARTING_FACES
from tablee.art.secrets import SECRETS
from tablee.art.sheets import SHEETS, picture, picture_ids, sprite

__all__ = [
    "BACKS",
    "CLASS_FACES",
    "EARNED_FACES",
    "FACES",
    "SECRETS",
    "SHEETS",
    "STARTING_FACES",
    "picture",
    "picture_ids",
    "sprite",
]
