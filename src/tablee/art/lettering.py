"""Numerals and index letters, drawn with one round pen so that no font is needed."""

from tablee.art.svg import at, group, tag

# Each is its width and the pen's path, 84 high.
_GLYPHS = {
    "0": (56, "M28 0C9 0 1 18 1 42S9 84 28 84 55 66 55 42 47 0 28 0Z"),
    "1": (26, "M0 18 23 1V83"),
    "2": (56, "M4 18C7 6 16 0 28 0 42 0 52 9 52 23 52 44 22 58 4 83H54"),
    "3": (56, "M5 12C10 4 18 0 28 0 41 0 50 8 50 20S40 40 25 40C42 40 53 47 53 61"
              "S42 84 27 84C16 84 7 79 3 71"),
    "4": (58, "M44 83V1H40L0 61H58"),
    "5": (56, "M49 1H12L8 39C14 35 21 33 28 33 43 33 54 42 54 58S42 84 27 84C17 84 8 80 3 73"),
    "6": (56, "M47 4C42 1 37 0 32 0 12 0 2 20 2 50 2 72 12 84 28 84 44 84 54 73 54 59"
              "S44 34 29 34C16 34 4 42 2 56"),
    "7": (54, "M2 1H52C37 24 25 52 21 83"),
    "8": (56, "M28 39C14 39 5 31 5 20S14 0 28 0 51 9 51 20 42 39 28 39C12 39 2 49 2 61"
              "S12 84 28 84 54 74 54 61 44 39 28 39Z"),
    "9": (56, "M9 80C14 83 19 84 24 84 44 84 54 64 54 34 54 12 44 0 28 0 12 0 2 11 2 25"
              "S12 50 27 50C40 50 52 42 54 28"),
    "A": (64, "M0 83 30 1H34L64 83M10 60H54"),
    "D": (60, "M2 1H22C46 1 59 18 59 42S46 83 22 83H2Z"),
    "J": (46, "M20 1H44V60C44 76 35 84 23 84 12 84 4 78 1 68"),
    "K": (58, "M2 1V83M53 1 4 51M23 35 57 83"),
    "Q": (66, "M32 0C12 0 0 18 0 42S12 84 32 84 64 66 64 42 52 0 32 0ZM38 60 66 90"),
    "R": (56, "M2 83V1H28C44 1 53 10 53 24S44 47 28 47H2M30 47 55 83"),
    "V": (62, "M0 1 29 83H33L62 1"),
}  # fmt: skip
_HEIGHT = 84
_PEN = 17
_GAP = 26


def lettering(text: str, x: float, y: float, height: float, colour: str, room: float = 999) -> str:
    """`text` centred on `x`, `y`, and narrowed if it would be wider than `room`."""
    strokes, left = [], 0
    for character in text:
        width, path = _GLYPHS[character]
        strokes.append(tag("path", d=path, transform=at(left, 0)))
        left += width + _GAP
    width = left - _GAP
    down = height / (_HEIGHT + _PEN)
    across = min(down, room / (width + _PEN))
    corner = at(x - width * across / 2, y - _HEIGHT * down / 2)
    return group(
        *strokes,
        transform=f"{corner} scale({across:.3f} {down:.3f})",
        fill="none",
        stroke=colour,
        stroke_width=_PEN,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
