"""With no server, the page speaks of no code, computer or other device that is not there."""

import pytest
from playwright.sync_api import expect

from tests.pocket.building import SOURCE
from tests.web.browser import PHONE

pytestmark = pytest.mark.slow


def test_a_link_to_a_game_or_a_class_elsewhere_says_why_and_asks_for_no_code(devices):
    device = devices(size=PHONE)
    for path, words in [
        ("t/BCDFGH", "pas dans ce navigateur"),
        ("class/BCDFGH", "Pour une classe"),
        ("review/BCDFGH/1", "pas dans ce navigateur"),
    ]:
        device.visit(path)
        device.page.locator("h1", has_text=words).wait_for()
        expect(device.page.get_by_role("textbox")).to_have_count(0)
        device.assert_fits()


def test_progress_seats_and_settings_speak_of_this_browser_alone(devices):
    device = devices(size=PHONE).visit("progress")
    expect(device.page.locator("main")).to_contain_text("reste dans ce navigateur")
    device.press("Accueil")
    device.start_a_game()
    dialog = device.page.locator("dialog").last
    device.press("Menu")
    device.press("Réglages")
    expect(dialog).to_contain_text("Vitesse du jeu")
    expect(dialog).not_to_contain_text("grand écran")
    device.press("Fermer")
    device.press("Menu")
    device.press("Joueurs")
    device.press("Confier sa place\u00a0: Léa")
    expect(dialog).to_contain_text("Qui continue")
    expect(dialog).not_to_contain_text("appareil")


def test_what_needs_a_server_links_to_where_to_get_one(devices):
    link = devices().visit("lab").page.get_by_role("link", name="Trouver le dossier de Tablée")
    expect(link).to_have_attribute("href", SOURCE)


def test_going_back_leaves_the_wait_for_python(devices):
    device = devices()
    device.context.add_init_script("Worker.prototype.postMessage = () => {}")
    device.visit().page.evaluate("location.hash = '/progress'")
    expect(device.notice()).to_contain_text("On met la table")
    device.page.go_back()
    expect(device.notice()).to_have_count(0)
