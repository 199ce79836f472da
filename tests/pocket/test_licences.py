"""The notice that goes with the pocket edition."""

import json
from importlib.metadata import version
from io import BytesIO

from fontTools.ttLib import TTFont

from scripts.building import licences
from tablee.printing.fonts import fixed_fonts
from tests.pocket.under_node import ROOT

COPYRIGHT, TRADEMARK = 0, 7  # in a font's table of names


def test_the_notice_is_about_the_pinned_pyodide():
    tools = json.loads((ROOT / "package.json").read_text("utf-8"))["devDependencies"]
    assert tools["pyodide"] == licences.PYODIDE, "see what this release holds, and list it"


def test_every_kept_licence_is_given_whole():
    notice = licences.notice()
    for file in [ROOT / "LICENSE", *licences.KEPT.iterdir()]:
        assert file.read_text("utf-8").strip() in notice, file.name


def test_packages_come_with_their_own_licences():
    notice = licences.notice()
    assert f"\nReportLab {version('reportlab')}\n" in notice
    for credit in ("Nydhyana", "ReportLab Inc.", "Just van Rossum", "Fredoka Project", "Adobe"):
        assert credit in notice


def test_the_changed_fonts_do_not_bear_the_reserved_name():
    for font in fixed_fonts().values():
        texts = {entry.nameID: str(entry) for entry in TTFont(BytesIO(font))["name"].names}
        assert "Adobe" in texts.pop(COPYRIGHT)
        del texts[TRADEMARK]
        assert {key: text for key, text in texts.items() if "Source" in text} == {}
