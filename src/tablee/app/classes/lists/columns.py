"""Finds which column of a sheet holds what: by its headings, or else by the look of its cells."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tablee.app.classes.lists.asking import ALL, Ambiguous, Order
from tablee.app.classes.lists.children import is_capitals, leaning, name_in
from tablee.app.classes.lists.files import Row
from tablee.app.classes.names import words_of
from tablee.locales import Phrase

_FIRST = {"prenom", "prenoms", "first", "firstname", "given", "forename", "forenames"}
_LAST = {"nom", "noms", "surname", "last", "lastname", "family", "famille", "patronyme"}
_CHILD = {"eleve", "eleves", "enfant", "enfants", "pupil", "pupils", "student", "students", "child"}
_USUAL = {"usage", "usuel", "preferred"}
_CLASS = {"classe", "class", "division"}
_FILLERS = {"de", "d", "l", "la", "du", "des", "et", "and", "of", "s", "name", "names", "1", "1er"}
_FILLERS |= {"complet", "full", "premier", "libelle", "identite"}
_TITLE = {"liste", "list", "ecole", "school", "annee", "year", "effectif", "effectifs", "total"}
_TITLE |= {"mme", "madame", "monsieur", "mr", "mrs", "ms", "enseignant", "enseignante", "teacher"}
_TITLE |= {"maitresse", "professeur", "groupe", "group", "filles", "garcons", "girls", "boys"}
_TITLE |= {"export", "exported", "edite", "imprime", "generated", "source", "date", "niveau"}
_TITLE |= {"rentree", "report", "note", "notes", "inscrits", "cycle", "academie", "tableau"}
_TITLE |= _FIRST | _LAST | _CHILD | _CLASS | {"name", "names"}
_TITLE -= {"child", "last"}  # they are surnames too
GRADE = re.compile(r"\b(?:[MG]S|CP|C[EM] ?[12])(?![a-z])", re.IGNORECASE)
_NOT_NAMES = {"f", "m", "g", "x", "fille", "garcon", "feminin", "masculin", "oui", "non"}
_CLEAR_LEAD = 0.3


@dataclass(frozen=True, slots=True)
class Columns:
    """`first` is `None` if every cell is a pupil. With no `last`, it may hold whole names."""

    first: int | None
    last: tuple[int, ...] = ()  # the surname is in the first of these that is filled
    usual: int | None = None  # a first name that goes over `first`
    classroom: int | None = None
    birth: int | None = None
    order: Order | None = None  # of whole names
    is_bare: bool = False  # its heading says that `first` holds no surname


def is_title(text: str) -> bool:
    words = words_of(text.partition("(")[0])
    if text.startswith("# ") or text.endswith(":") or re.match(r"(?i)page \d", text):
        return True
    if words and leaning(words[0]) > 0:
        return False
    return bool(GRADE.match(text.lstrip(" -*•(["))) or not _TITLE.isdisjoint(words)


def headed(row: Row) -> Columns | None:
    """If this row is the headings. A column about a parent has words that none of these has."""
    firsts, lasts, wholes, usual = [], [], [], None
    classroom = birth = order = None
    for column, cell in enumerate(row.cells):
        listed = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))
        words = set(listed)
        if words & {"naissance", "birth", "dob", "ne", "nee"} and birth is None:
            birth = column
        if not words or words - _FIRST - _LAST - _CHILD - _USUAL - _CLASS - _FILLERS:
            continue
        rank = (not words & _CHILD, column)
        if words & _FIRST and words & _LAST:
            starts_first = next(word for word in listed if word in _FIRST | _LAST) in _FIRST
            order = "first_last" if starts_first else "last_first"
            wholes.append((False, column))
        elif words & _FIRST and words & _USUAL:
            usual = column
        elif words & _FIRST:
            firsts.append(rank)
        elif words & _CLASS and not words & _CHILD:
            classroom = column if classroom is None or "libelle" in words else classroom
        elif words & _LAST or "name" in words:
            lasts.append((not words & _USUAL, *rank))
        elif words & _CHILD and not words & _CLASS:
            wholes.append((True, column))
    found = Columns(None, classroom=classroom, birth=birth)
    if firsts or usual is not None:
        first, last = min(firsts)[1] if firsts else usual, tuple(r[-1] for r in sorted(lasts))
        return replace(found, first=first, usual=usual, last=last, is_bare=True)
    if whole := [*sorted(wholes), *sorted(lasts)]:
        # `Élève` may head the numbers, beside `Nom`.
        best = whole[0] if order or not lasts else min(lasts)
        return replace(found, first=best[-1], order=order)  # type: ignore[arg-type]
    return None


def by_look(rows: Sequence[Row], wished: str | None, separator: str) -> Columns:
    """`rows` hold no title."""
    width = max(len(row.cells) for row in rows)
    cells = [[row.at(column) for row in rows if row.at(column)] for column in range(width)]
    classroom = next((c for c in range(width) if _mostly(cells[c], GRADE.match)), None)
    named = [c for c in range(width) if c != classroom and _mostly(cells[c], _may_be_name)]
    leanings = {column: _average(cells[column]) for column in named}
    full = [column for column in named if 2 * len(cells[column]) > len(rows)]
    if wished == ALL or not named:
        return Columns(None)
    if wished and wished.isdecimal() and 0 < int(wished[:4]) <= width:
        first = int(wished[:4]) - 1
    elif len(named) == 1:
        first = named[0]
    elif _is_one_run(rows, cells, leanings, separator):
        return Columns(None)
    elif len(rows) == 1 and list(leanings.values()) == [1, 0] and not _has_capitals(cells, named):
        raise which_column(named)  # `Léa, Kylano` may be two children, or one
    elif (found := _likeliest(full or named, cells, leanings)) is not None:
        first = found
    else:
        raise which_column(named)
    beside = [column for column in (first - 1, first + 1) if column in full]
    is_whole = _mostly(cells[first], lambda cell: len(name_in(cell).split()) > 1)
    return Columns(first, () if is_whole else tuple(beside[:1]), classroom=classroom)


def which_column(columns: Sequence[int]) -> Ambiguous:
    choices = [
        (str(c + 1), Phrase("classes.choice.column", {"number": c + 1})) for c in columns[:8]
    ]
    if len(columns) == 1:
        choice = (choices[0][0], Phrase("classes.choice.first_names"))
        return Ambiguous("classes.error.ambiguous.surnames", "column", [choice])
    everyone = (ALL, Phrase("classes.choice.every_cell"))
    return Ambiguous("classes.error.ambiguous.column", "column", [*choices, everyone])


def _is_one_run(
    rows: Sequence[Row], cells: Sequence[Sequence[str]], leanings: dict[int, float], separator: str
) -> bool:
    """Whether every cell is a pupil, as in `Léa, Noé, Tom`."""
    names = [cell for column in leanings for cell in cells[column]]
    if _mostly(names, lambda cell: len(name_in(cell).split()) > 1) and min(leanings.values()) > 0:
        return len(rows) == 1 or separator == ","
    if _has_capitals(cells, list(leanings)) and len(leanings) < 3:
        return False
    if len(rows) == 1:
        return len(leanings) > 2 or min(leanings.values()) > 0
    is_ragged = len({len(row.filled) for row in rows}) > 1 or len(leanings) > 3
    if is_ragged and _average(names) > 0.6 and min(leanings.values()) >= 0:
        return True
    return separator == "," and min(leanings.values()) >= 0.5


def _likeliest(
    columns: Sequence[int], cells: Sequence[Sequence[str]], leanings: dict[int, float]
) -> int | None:
    best, *others = sorted(columns, key=lambda column: -leanings[column])
    if not others or (
        leanings[best] - leanings[others[0]] >= _CLEAR_LEAD and leanings[others[0]] < 0.5
    ):
        return best
    quiet = [column for column in columns if not _mostly(cells[column], is_capitals)]
    if len(quiet) == 1:
        return quiet[0]
    return None


def _has_capitals(cells: Sequence[Sequence[str]], columns: Sequence[int]) -> bool:
    """In some of these columns, and not in all."""
    return len({_mostly(cells[column], is_capitals) for column in columns}) > 1


def _best_leaning(cell: str) -> int:
    name = name_in(cell)
    return leaning(name) or max(map(leaning, name.replace(",", " ").split()[:6]), default=0)


def _may_be_name(cell: str) -> bool:
    name = name_in(cell)
    is_address = cell[0].isdigit() and name[:1].islower() and " " in name
    return bool(name) and not (is_address or "@" in cell or " ".join(words_of(name)) in _NOT_NAMES)


def _average(cells: Sequence[str]) -> float:
    return sum(map(_best_leaning, cells)) / len(cells)


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return 5 * sum(bool(test(cell)) for cell in cells) > 3 * len(cells)
