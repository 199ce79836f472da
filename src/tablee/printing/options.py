"""What a person chooses before printing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]
Ink = Literal["colour", "saving"]

PAPERS: Mapping[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}  # mm
INKS: tuple[Ink, ...] = ("colour", "saving")


@dataclass(frozen=True, slots=True)
class Addressee:
    """A pupil, as their papers show them. `pictures` is their picture code."""

    name: str
    face: str
    pictures: tuple[int, ...] = ()
    link: str = ""
