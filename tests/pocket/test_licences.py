"""The notice that goes with the pocket edition."""

import json
from importlib.metadata import version

from scripts.building import licences
from tests.pocket.under_node import ROOT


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
