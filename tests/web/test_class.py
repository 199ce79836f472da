"""A teacher and several pupils, each on a screen of their own."""

import csv

import httpx
import pytest
from playwright.sync_api import expect

from tablee.coach import puzzles
from tests.server.visitors import eventually
from tests.web.browser import PHONE
from tests.web.players import CALLS
from tests.web.puzzle_player import solve_puzzle

NAMES = ["Léa", "<b>Noé</b>", "=Inès"]


def come_in(screen, code, name):
    screen.visit().page.locator("#code").fill(f"{code[:3]} {code[3:]}".lower())
    screen.press("Rejoindre")
    screen.page.locator(".entrance input").fill(name)
    screen.press("Entrer dans la classe")
    return screen


def forget_to_carry(screen):
    kind, level, seed = screen.page.locator(".puzzle.open").get_attribute("data-key").split()
    screen.enter_number(puzzles.solve(puzzles.make_puzzle(kind, int(level), int(seed))).total - 10)
    expect(screen.page.locator(".verdict")).to_contain_text("retenue")
    solve_puzzle(screen)
    screen.press("Défi suivant")


@pytest.mark.slow
def test_a_class_does_puzzles_plays_at_tables_and_is_exported(screens, own_server, tmp_path):
    teacher = screens(url=own_server.url, size=PHONE, by="touch").visit()
    teacher.press("Pour la classe")
    teacher.page.get_by_label("Nom de la classe").fill("CE2 B")
    teacher.assert_accessible()
    teacher.press("Ouvrir une classe")
    code = teacher.page.locator(".code").text_content()
    pupils = [screens(url=own_server.url, size=PHONE, by="touch") for _ in NAMES]
    for pupil, name in zip(pupils, NAMES, strict=True):
        come_in(pupil, code, name)
        expect(pupil.page.locator("h1")).to_have_text(f"Bonjour, {name}\u00a0!")
        # A table that the teacher ends, or a place that is freed, is news to the browser too.
        pupil.tolerate("status of 40[14]")
    expect(teacher.page.locator(".class-head")).to_contain_text("3 élèves en ligne")
    lea, noe, ines = pupils
    for screen in (teacher, lea):
        screen.assert_accessible()
        screen.assert_fits_everywhere()

    # While she waits, Léa practises, and forgets to carry twice.
    lea.press("M’entraîner")
    lea.page.get_by_label("Sorte de défi").select_option("count")
    lea.page.locator('.puzzle[data-key^="count 1 "]').wait_for()
    lea.page.get_by_label("Niveau").select_option("2")
    lea.page.locator('.puzzle[data-key^="count 2 "]').wait_for()
    for _ in range(2):
        forget_to_carry(lea)
    expect(teacher.page.locator("section.stuck")).to_contain_text(
        "Avec retenueLéaoublie la retenue"
    )

    teacher.press("Les mêmes défis")
    teacher.page.get_by_label("Nombre de défis").select_option("3")
    teacher.press("Lancer l’activité")
    for pupil in pupils:
        expect(pupil.page.locator("h1")).to_have_text("Défi 1 sur 3")
    assert len({p.page.locator(".puzzle").get_attribute("data-key") for p in pupils}) == 1
    for _ in range(3):
        solve_puzzle(noe)
        noe.press("Défi suivant")
    expect(noe.page.locator("main")).to_contain_text("Tu as fini")
    assert "Léa" not in noe.page.content()
    expect(teacher.page.locator("tr", has_text="Noé").locator("td").last).to_have_text("3 sur 3")

    teacher.press("Arrêter l’activité")
    teacher.press("Des parties, par tables")
    teacher.press("Lancer l’activité")
    for pupil in pupils:
        expect(pupil.page.locator(".centim .hand [data-card]")).to_have_count(6)
    eventually(lambda: sum(p.page.locator(CALLS["centim"]).count() for p in pupils) == 1)
    expect(teacher.page.locator(".class-table p")).to_have_count(3)
    teacher.assert_accessible()
    teacher.assert_fits_everywhere()
    assert teacher.page.locator("b").count() == 0

    # Inès's tablet is flat: she takes another, and finds her seat again.
    table = ines.code
    teacher.press("=Inès")
    teacher.press("Libérer sa place")
    ines.page.locator(".entrance").wait_for()
    other = come_in(screens(url=own_server.url, size=PHONE), code, "=ines")
    other.tolerate("status of 40[14]")
    assert other.code == table
    expect(other.page.locator(".own .place-name")).to_have_text("=Inès")

    with teacher.page.expect_download() as download:
        teacher.press("Exporter (CSV)")
    download.value.save_as(tmp_path / "class.csv")
    lines = (tmp_path / "class.csv").read_text("utf-8-sig").splitlines()
    rows = {row["Prénom"]: row for row in csv.DictReader(lines, delimiter=";")}
    assert rows.keys() == {"Léa", "'<b>Noé</b>", "'=Inès"}
    assert rows["Léa"]["À revoir"] == "Avec retenue"

    teacher.tolerate("status of 404")
    teacher.press("Effacer la classe")
    teacher.press("Effacer la classe")
    expect(teacher.page.locator("h1")).to_have_text("Tes classes")
    expect(lea.page.locator("h1")).to_contain_text("Aucune classe")


@pytest.mark.parametrize("mistyped", ["CDFHJK", "CDFHJKM"])
def test_a_mistyped_code_is_mended_on_the_spot(screens, server, mistyped):
    key = {"x-tablee-key": server.host_key()}
    code = httpx.post(f"{server.url}/api/classes", json={"name": "CP"}, headers=key).json()["code"]
    screen = screens(size=PHONE).visit()
    screen.tolerate("status of 404")
    for field, typed in (("#code", mistyped), (".mend input", code)):
        screen.page.locator(field).fill(typed)
        screen.press("Rejoindre")
    expect(screen.page.locator("h1")).to_contain_text("CP")
