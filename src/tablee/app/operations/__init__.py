"""Every use of the product. A new operation is one more function in one of these modules."""

from types import ModuleType

from tablee.app.declaring import AnyOperation, Operation
from tablee.app.operations import (
    backups,
    catalogue,
    class_papers,
    classes,
    hints,
    journey,
    lab,
    lessons,
    play,
    players,
    progress,
    pupils,
    puzzles,
    records,
    returning,
    review,
    roster,
    seats,
    skills,
    sums,
    tables,
    tablets,
    variants,
)


def declared_in(*modules: ModuleType) -> list[AnyOperation]:
    return [each for one in modules for each in vars(one).values() if isinstance(each, Operation)]


OPERATIONS = [
    *declared_in(tables, seats, returning, players, play, records, catalogue, variants),
    *declared_in(hints, review, lessons, journey, sums, skills, puzzles, progress),
    *declared_in(classes, class_papers, roster, tablets, pupils, lab, backups),
]
