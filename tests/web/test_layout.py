"""The page's imports go one way, and only an edition's own code reaches the outside."""

import re
from collections import Counter
from pathlib import Path

import pytest

import tablee
from tablee.app.page import CLASS_AND_LAB

WEB = Path(tablee.__file__).parent / "web"
# A part may import itself and the later ones. Each `*` is a part, which knows none of its siblings.
PARTS = [
    "pocket/",
    "main.js",
    "screens/*/",
    "screens/shared/",
    "games/index.js",
    "games/*/",
    "games/",
    "table/",
    "lib/",
    "transport/",
]
EDITIONS = ("transport/", "pocket/")
# Type-only imports, written in comments, have the same forms.
IMPORT = re.compile(r'(?:from |import\(?\s*)"(\.[^"]+)"')
OUTSIDE = re.compile(
    r"\b(?:fetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon|Worker\(|baseURI)|\bapi/"
)


def part_of(file):
    """Its rank, and its name."""
    folders = file.split("/")
    group = "/".join(folders[:2]) + "/"
    for name, pattern in [
        (file, file),
        (group, group),
        (group, f"{folders[0]}/*/" if len(folders) > 2 else None),
        (f"{folders[0]}/", f"{folders[0]}/"),
    ]:
        if pattern in PARTS:
            return PARTS.index(pattern), name
    return -1, file


def may_import(file, target):
    (rank, part), (target_rank, target_part) = part_of(file), part_of(target)
    if target_part == "transport/" and part not in EDITIONS:
        return target in ("transport/index.js", "transport/operations.js")
    return part == target_part or rank < target_rank


def faults(root):
    for path in sorted(root.rglob("*.js")):
        file, text = path.relative_to(root).as_posix(), path.read_text(encoding="utf-8")
        for name in IMPORT.findall(text):
            target = (path.parent / name).resolve().relative_to(root.resolve()).as_posix()
            if not may_import(file, target):
                yield f"{file} imports {target}"
        if not file.startswith(EDITIONS):
            yield from (f"{file} uses {word}" for word in OUTSIDE.findall(text))


def test_imports_go_one_way_and_only_the_transport_reaches_outside():
    assert (WEB / "main.js").exists()
    assert list(faults(WEB)) == []


def test_only_the_screens_that_load_them_use_the_words_of_the_class_and_the_lab():
    key = re.compile(rf"\b({'|'.join(CLASS_AND_LAB)})\.")
    files = (path for path in WEB.rglob("*.js") if key.search(path.read_text(encoding="utf-8")))
    outside = {path.name for path in files if path.parent.name not in ("class", "lab", "projector")}
    assert outside == {"class-printing.js", "invitation.js", "question.js"}  # on their behalf


def test_no_two_style_sheets_name_an_animation_alike():
    styles = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.css"))
    names = Counter(re.findall(r"@keyframes (\S+)", styles))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("table/session.js", 'import { GAMES } from "../games/index.js";'),
        ("table/guide.js", '/** @import {Plan} from "../screens/shared/plan.js" */'),
        ("lib/app.js", '/** @type {import("../table/session.js").Session} */'),
        ("screens/class/pupil.js", 'import { door } from "../table/door.js";'),
        ("screens/shared/plan.js", 'import { open } from "../home/screen.js";'),
        ("games/centim/cards.js", 'import { BACK } from "../nain_jaune/cards.js";'),
        ("transport/index.js", 'import { t } from "../lib/words.js";'),
        ("lib/art.js", 'import { http } from "../transport/http.js";'),
        ("lib/art.js", 'await fetch("art/common.fr.svg");'),
        ("screens/table/screen.js", "new WebSocket(address);"),
    ],
)
def test_a_step_out_of_line_is_found(tmp_path, file, text):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(text, encoding="utf-8")
    assert len(list(faults(tmp_path))) == 1
