"""Writes the little SVG that we use: flat shapes, groups and `use`.

There is no style, text, clip, gradient or opacity, so a picture is the same under a strict
content security policy, inside a hidden sprite and in a PDF.
"""

import re
from dataclasses import dataclass, field
from importlib.resources import files

from tablee.art.palette import EDGE, IVORY

CARD = (200, 280)
SQUARE = (100, 100)


@dataclass(frozen=True, slots=True)
class Symbol:
    size: tuple[int, int]
    body: str


@dataclass(frozen=True, slots=True)
class Sheet:
    parts: str  # groups that the symbols share
    symbols: dict[str, Symbol]
    sparing: dict[str, str] = field(default_factory=dict)  # lighter bodies, to save ink


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else _short(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def group(*children: str, **attributes: str | float) -> str:
    return tag("g", *children, **attributes)


def use(part: str, **attributes: str | float) -> str:
    return tag("use", href=f"#{part}", **attributes)


def rect(
    x: float, y: float, width: float, height: float, radius: float, **paint: str | float
) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)


def at(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A `transform` that puts a part's origin at `x`, `y`."""
    steps = [f"translate({_short(x)} {_short(y)})"]
    if turn:
        steps.append(f"rotate({_short(turn)})")
    if scale != 1:
        steps.append(f"scale({_short(scale)})")
    return " ".join(steps)


def both_ends(*children: str) -> str:
    """The same drawing from either end of a card."""
    return "".join(children) + group(*children, transform="rotate(180 100 140)")


def blank_card() -> str:
    return rect(1, 1, 198, 278, 15, fill=IVORY, stroke=EDGE, stroke_width=2)


def drawings(*names: str) -> str:
    """The parts held by files of `drawings/`, without comments or layout."""
    folder = files("tablee.art") / "drawings"
    text = "".join((folder / f"{name}.svg").read_text(encoding="utf-8") for name in names)
    text = re.sub(r"<!--.*?-->|</?svg[^>]*>", "", text, flags=re.DOTALL)
    return re.sub(r"\s+", " ", text).replace("> <", "><").strip()


def _short(number: float) -> str:
    return f"{round(number, 3):g}"
