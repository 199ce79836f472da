"""A teacher, her tablets, and pupils with devices of their own."""

import json
import re
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tablee.coach import puzzles
from tests.server.proxy import free_port
from tests.server.running import Server
from tests.web import classroom
from tests.web.browser import MADE_UP_HOST, PHONE, TABLET
from tests.web.classroom import answer, close_dialog, open_class, open_tab, sit, start_activity
from tests.web.puzzle_player import solve_puzzle

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def come_in(screen, code, name):
    screen.visit().page.locator("#code").fill(f"{code[:3]} {code[3:]}".lower())
    screen.press("Rejoindre")
    screen.page.locator(".entrance input").fill(name)
    screen.press("Entrer dans la classe")
    # A table that the teacher ends, or a place that is freed, is news to the browser too.
    screen.tolerate("status of 40[1349]")
    return screen


def assert_sound(screen):
    screen.assert_accessible()
    screen.assert_fits_everywhere()


def forget_to_carry(screen):
    kind, level, seed = screen.page.locator(".puzzle.open").get_attribute("data-key").split()
    screen.enter_number(puzzles.solve(puzzles.make_puzzle(kind, int(level), int(seed))).total - 10)
    expect(screen.page.locator(".puzzle")).to_contain_text("retenue")
    solve_puzzle(screen)
    screen.press("Défi suivant")


def test_a_first_pupil_is_at_work_in_ten_taps_and_one_paste(screens, own_server):
    device = screens(url=own_server.url, size=TABLET, by="touch", name="").visit()
    device.page.evaluate(COUNT_TAPS)
    for button in ("Classe et outils", "Pour la classe", "CP", "Ouvrir la classe"):
        device.press(button)
    device.press(device.page.locator("textarea"))
    device.page.keyboard.insert_text(classroom.PASTED)
    expect(device.page.locator(".read-names li")).to_have_text(classroom.NAMES)
    for button in ("Garder ces 26 élèves", "Lancer la séance 1"):
        device.press(button)
    device.page.locator(".panel-now").wait_for()
    device.press("Utiliser cet appareil")
    sit(device, "Zoé")
    answer(device, "helped")
    assert device.page.evaluate("taps") - 1 <= 10
    expect(device.page.locator(".name-tag")).to_contain_text("ZoéCe n’est pas moi")


@pytest.mark.slow
def test_26_pupils_share_six_tablets_over_two_lessons_on_a_hosted_server(screens, tmp_path):
    command = [sys.executable, "-m", "tablee", "teacher", "add", "Claire", "--json", "--data"]
    added = subprocess.run([*command, tmp_path], capture_output=True, check=True)
    key = json.loads(added.stdout)["key"]
    port = free_port()
    url = f"http://{MADE_UP_HOST}:{port}"
    with Server(tmp_path, "--public-url", f"{url}/", port=port):
        teacher, addresses = screens(url=url).visit("teach"), []
        teacher.context.on("request", lambda request: addresses.append(request.url))
        teacher.tolerate("status of 4(03|22)")
        for typed in ("é" + key[:-1], f" {key}\n"):
            teacher.page.get_by_label("Clé d’enseignant").fill(typed)
            teacher.press("Ouvrir mes classes")
            teacher.page.locator(".notice, .classes").first.wait_for()
        open_class(teacher)
        teacher.page.reload()
        file = "Ouvrir un fichier (ONDE, tableur…)"
        classroom.give_file(teacher, file, "onde.csv", classroom.ONDE.encode("cp1252"))
        teacher.press(re.compile("CE1 A"))
        classroom.keep_list(teacher)

        teacher.press("Préparer une tablette")
        link = teacher.page.get_by_label("Lien", exact=True).input_value()
        typed = teacher.page.locator(".tablet-code").text_content()
        saved = classroom.downloaded(teacher, "Enregistrer le fichier")
        assert_sound(teacher)
        close_dialog(teacher)
        tablets = [screens(url=url, size=TABLET, by="touch") for _ in range(classroom.TABLETS)]
        for tablet in tablets:
            tablet.tolerate("status of 401")  # a poll that crosses a pupil's leaving
        tablets[0].visit().page.locator("#code").fill(typed.lower())
        tablets[0].press("Rejoindre")
        tablets[1].visit("teach").press("Entrer le code")
        classroom.give_file(tablets[1], "Ouvrir un fichier", "classe.txt", saved)
        for tablet in tablets[2:]:
            tablet.page.goto(link)

        lessons = classroom.TwoLessons(teacher, tablets)
        lessons.first(lambda: None)
        assert_sound(tablets[0])
        assert not any("pack" in tablet.page.url for tablet in tablets)
        expect(teacher.page.locator(".doing li")).to_have_count(26)
        assert_sound(teacher)
        lessons.second(lambda: None)
        lessons.assert_results()
        assert_sound(teacher)
        teacher.press("Zoé")
        expect(teacher.page.locator(".curve circle")).to_have_count(2)
        assert_sound(teacher)
        assert not any(key in address for address in addresses)
        for screen in (teacher, *tablets):
            screen.page.close()


@pytest.mark.slow
def test_a_teacher_mends_her_list_gives_picture_codes_and_locks_her_screens(screens, own_server):
    device = screens(url=own_server.url, size=PHONE, by="touch").visit("teach")
    device.tolerate("status of 403")
    assert_sound(device)
    code = open_class(device, "Ali\nLéa\nLila\nNoé")
    start_activity(device, "Des parties, par tables", size=3)
    open_tab(device, "Élèves")
    classroom.open_pupil(device, "Ali")
    device.page.get_by_label("Prénom").fill("<b>Aly</b>")
    device.press("Renommer")
    device.press("En donner un")
    secret = device.page.locator("dialog .secret").get_attribute("aria-label").split(", ")
    assert_sound(device)
    close_dialog(device)
    classroom.open_pupil(device, "Lila")
    device.page.get_by_label("C’est le même enfant que").select_option(label="Léa")
    device.press("Réunir les deux")
    expect(device.page.locator(".pupil-card")).to_have_count(3)
    device.press("Nouveau groupe")
    device.page.get_by_label("Aide en partie").select_option("add")
    device.press("Noé")
    assert_sound(device)
    device.press("Garder ce groupe")
    expect(device.page.get_by_title("Gérer Noé")).to_contain_text("Groupe 1")
    assert_sound(device)
    assert device.page.locator("b").count() == 0

    device.press("Verrouiller")
    device.page.get_by_label("Choisissez 4 à 8 chiffres").fill("2468")
    device.press("Verrouiller")
    for pin, then in (("1357", ".notice"), ("2468", ".class-tabs")):
        device.page.get_by_label("Votre code").fill(pin)
        device.press("Déverrouiller")
        device.page.locator(then).wait_for()
    open_tab(device, "Séance")
    device.press("Utiliser cet appareil")

    # Three play on it, one of whom has a code.
    for name in ("Léa", "Noé", "<b>Aly</b>"):
        sit(device, name)
    assert_sound(device)
    for picture in secret:
        device.press(picture)
    device.press("On joue\u00a0!")
    device.page.locator(".felt[aria-busy=false]").wait_for()
    expect(device.page.locator(".name-tag bdi")).to_contain_text("Léa")
    table = httpx.get(f"{own_server.url}/api/tables/{device.code}").json()["table"]
    helps = {seat["name"]: seat["help"] for seat in table["seats"]}
    assert helps.keys() == {"Léa", "Noé", "<b>Aly</b>"}
    assert helps["Noé"] == "add" != helps["Léa"]
    device.press("Ce n’est pas moi")
    device.press("Ce n’est pas moi")
    device.page.locator(".faces").wait_for()
    device.visit(f"teach/{code}/results")
    expect(device.page.locator("h1")).to_have_text("Cette classe est verrouillée.")


@pytest.mark.slow
def test_pupils_join_on_devices_of_their_own_and_follow_the_teacher(screens, own_server):
    teacher = screens(url=own_server.url).visit("teach")
    code = open_class(teacher)
    lea, noe = (
        come_in(screens(url=own_server.url, size=PHONE, by="touch"), code, name)
        for name in ("Léa", "=Noé")
    )
    expect(teacher.page.locator(".panel-devices")).to_contain_text("2 élèves en ligne")
    expect(lea.page.locator("h1")).to_have_text("Bonjour, Léa\u00a0!")
    assert_sound(lea)

    # While she waits, Léa practises, and forgets to carry twice.
    lea.press("M’entraîner")
    lea.page.get_by_label("Sorte de défi").select_option("count")
    lea.page.locator('.puzzle[data-key^="count 1 "]').wait_for()
    lea.page.get_by_label("Niveau").select_option("2")
    lea.page.locator('.puzzle[data-key^="count 2 "]').wait_for()
    for _ in range(2):
        forget_to_carry(lea)

    # Noé's browser keeps no more than the last release did; then he wanders off.
    noe.page.locator(".desk-card").wait_for()
    noe.page.evaluate("delete localStorage['tablee.school']")
    noe.page.reload()
    noe.page.locator(".name-tag").wait_for()
    noe.visit("progress")
    start_activity(teacher, "Les mêmes défis", count=2)
    expect(noe.page.locator("h1")).to_have_text("Défi 1 sur 2")
    solve_puzzle(noe)
    noe.press("Défi suivant")
    expect(noe.page.locator("h1")).to_have_text("Défi 2 sur 2")
    noe.press(noe.page.locator(".puzzle [data-key=show]"))
    noe.press("Défi suivant")
    expect(noe.page.locator("main")).to_contain_text("Tu as fini")
    assert "Léa" not in noe.page.content()
    expect(teacher.page.locator(".doing li")).to_have_text(
        ["=Noé2 finis sur 2 · 1 réussi · 1 avec de l’aide"]
    )

    start_activity(teacher, "La minute")
    lea.press("C’est parti\u00a0!")
    for number in (1, 2):
        expect(lea.page.locator("h1")).to_contain_text(f"Question {number} ")
        classroom.type_number(lea, classroom.right_answer(lea) + number - 1)
    expect(teacher.page.locator(".doing li")).to_have_text(["Léa2 réponses · 1 réussi"])

    # In mid-game Noé's tablet is flat. He takes another, once the teacher has nodded.
    start_activity(teacher, "Des parties, par tables")
    expect(teacher.page.locator(".class-table p")).to_have_count(2)
    table = noe.code
    open_tab(teacher, "Élèves")
    classroom.open_pupil(teacher, "=Noé")
    teacher.press("Libérer sa place")
    close_dialog(teacher)
    noe.page.locator(".entrance").wait_for()
    other = come_in(screens(url=own_server.url, size=PHONE), code, "=noe")
    expect(other.page.locator("dialog")).to_contain_text("Lève la main")
    teacher.press("D’accord pour =Noé")
    assert other.code == table
    expect(other.page.locator(".name-tag bdi")).to_have_text("=Noé")

    open_tab(teacher, "Résultats")
    expect(teacher.page.locator(".panel-slips")).to_contain_text("oublie la retenue")
    open_tab(teacher, "Gérer")
    teacher.press("Personne")
    expect(teacher.button("Personne")).to_have_attribute("aria-pressed", "true")
    assert_sound(teacher)
    noe.page.locator(".entrance input").fill("Tom")
    noe.press("Entrer dans la classe")
    noe.page.locator(".notice").wait_for()
    teacher.tolerate("status of 404")
    teacher.press("Effacer la classe")
    teacher.press("Effacer la classe")
    expect(teacher.page.locator("h1")).to_have_text("Vos classes")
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
