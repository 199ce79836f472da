"""Every screen fits and is accessible; home, settings, records and undo."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.tables import nain_jaune_record
from tests.web.browser import PHONE, new_table, open_record
from tests.web.centim_player import at_step, play_centim_turn, seat_view, touch_hand
from tests.web.choosing import open_tool, seat_newcomer, unfold_rules
from tests.web.looking import look
from tests.web.players import CALLS

LONG_NAMES = [
    "Marie-Émmanuelle Joséphi",
    "<b>Noé</b>",
    "ليلى",
    "👩\u200d🚀",
    "Léa",
    "Léa",
    "W" * 24,
    "Élio",
]


@pytest.mark.parametrize("game", ["Centim", pytest.param("Nain Jaune", marks=pytest.mark.slow)])
def test_one_tap_from_home_starts_a_game_and_one_more_resumes_it(screens, own_server, game):
    screen = screens(url=own_server.url, size=PHONE, by="touch").visit()
    expect(screen.button(f"Jouer\u00a0: {game}")).to_be_in_viewport()
    screen.press(f"Jouer\u00a0: {game}")
    screen.page.locator(".hand [data-card]").first.wait_for()
    code, hand = screen.code, screen.page.locator(".hand").inner_html()

    # A browser that has forgotten everything, as after a change of address.
    other = screens(url=own_server.url, size=PHONE, name="").visit()
    expect(other.page.locator(".me")).to_have_text("Léa")
    other.assert_accessible()
    screen.page.close()
    other.press(re.compile("Continuer"))
    other.page.locator(CALLS["centim"] + ", " + CALLS["nain-jaune"]).wait_for()
    assert other.code == code
    assert re.findall('#c[^"]+', other.page.locator(".hand").inner_html()) == re.findall(
        '#c[^"]+', hand
    )


@pytest.mark.parametrize("path", ["", "new/centim", "new/nain-jaune"])
def test_the_screens_before_a_game_fit_and_are_accessible(screens, path):
    screen = screens().visit(path)
    screen.assert_accessible()
    screen.assert_fits_everywhere()


def test_the_chosen_players_and_house_rules_reach_the_table(screens, server):
    screen = screens().visit("new/centim")
    seat_newcomer(screen, "Zoé")
    unfold_rules(screen)
    screen.page.get_by_role("switch", name="Troc").check()
    screen.page.get_by_role("spinbutton", name="Zoé").fill("30")
    screen.press("Jouer")
    screen.page.locator(CALLS["curtain"]).wait_for()
    table = look(screen, server)["table"]
    assert table["rules"] == {"barter": True, "start": [0, 0, 30]}
    assert [seat["name"] for seat in table["seats"]] == ["Léa", "Pompon", "Zoé"]


@pytest.mark.parametrize("players", [2, 3, 5, 8])
@pytest.mark.slow
def test_nain_jaune_fits_with_22_cards_or_8_players(screens, server, players):
    record = nain_jaune_record(players, ["AS 2S 3S 4S 5S 6S"], chips=1000)
    record |= {"players": LONG_NAMES[:players], "bots": [None, *["easy"] * (players - 1)]}
    screen = screens().sit(open_record(server, record))
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    screen.assert_fits_everywhere()
    if players == 8:
        screen.assert_accessible()
        expect(screen.page.locator(".rivals")).to_contain_text("Léa (6)")


@pytest.mark.slow
def test_the_dialogs_are_accessible_and_the_language_switches_in_mid_turn(screens, server):
    screen = screens(size=PHONE).sit(new_table(server, "centim", [{"name": "Léa"}], deal=1))
    at_step(screen, "add")
    touch_hand(screen, 5)
    for path in (["Règles"], ["Journal"], ["Menu"], ["Menu", "Joueurs"], ["Menu", "Réglages"]):
        screen.page.keyboard.press("Escape")
        expect(screen.page.locator("dialog")).to_have_count(0)
        for name in path:
            screen.press(name)
        screen.page.locator("dialog").wait_for()
        screen.assert_accessible()
    screen.press("English")
    screen.press("Close")
    expect(screen.button("Lay")).to_be_visible()
    expect(screen.page.locator("html")).to_have_attribute("lang", "en")


def test_a_game_is_saved_undone_and_opened_again(screens, server, tmp_path):
    seats = [{"name": "Léa"}, {"bot": "yardstick"}]
    screen = screens().sit(new_table(server, "centim", seats, deal=1))
    at_step(screen, "add")
    view = seat_view(screen, server)
    play_centim_turn(screen, view, f"discard {view.hand[0]}")
    expect(screen.page.locator(".bar-title")).to_contain_text("Ronde 2")
    screen.press("Menu")
    with screen.page.expect_download() as download:
        screen.press("Enregistrer")
    download.value.save_as(tmp_path / "game.json")
    assert len(json.loads((tmp_path / "game.json").read_text("utf-8"))["moves"]) == 2

    screen.press("Reprendre mon coup")
    expect(screen.page.locator(".bar-title")).to_contain_text("Ronde 1")
    assert seat_view(screen, server) == view

    screen.press("Accueil")
    with screen.page.expect_file_chooser() as chooser:
        open_tool(screen, "Ouvrir une partie")
    chooser.value.set_files(tmp_path / "game.json")
    expect(screen.page.locator(".bar-title")).to_contain_text("Ronde 2")


def test_a_curtain_keeps_each_hand_out_of_the_page_until_it_is_asked_for(screens, server):
    screen = screens().sit(new_table(server, "centim", [{"name": "Léa"}, {"name": "Noé"}]))
    for name in ("Léa", "Noé"):
        expect(screen.button(f"Je suis {name}")).to_be_visible()
        assert screen.page.locator(".hand use:not([href='#back-centim'])").count() == 0
        screen.press(f"Je suis {name}")
        at_step(screen, "add")
        play_centim_turn(screen, seat_view(screen, server), "pass")


def test_it_plays_without_audio_or_motion_and_announces_each_event_once(screens, server):
    screen = screens(speed="fast")
    screen.page.emulate_media(reduced_motion="reduce")
    screen.page.add_init_script(
        """delete window.AudioContext; delete window.speechSynthesis;
        window.heard = []; window.animated = 0;
        Element.prototype.animate = () => { window.animated++ };
        addEventListener("DOMContentLoaded", () => new MutationObserver(changes => heard.push(
            ...changes.flatMap(change => [...change.addedNodes].map(line => line.textContent))
        )).observe(document.querySelector("#announcer"), {childList: true}));"""
    )
    screen.sit(new_table(server, "centim", [{"name": "Léa"}, {"bot": "yardstick"}], deal=1))
    at_step(screen, "add")
    play_centim_turn(screen, seat_view(screen, server), "pass")
    expect(screen.page.locator("#announcer")).to_contain_text("Léa, à toi de jouer")
    heard = screen.page.evaluate("heard")
    assert heard.count("Léa reste à 0.") == 1
    assert sum(bool(re.match("Compas (ajoute|reste)", line)) for line in heard) == 1
    assert screen.page.locator("#announcer p").count() <= 6
    assert screen.page.evaluate("animated") == 0


def test_the_print_kit_is_behind_the_door(screens, tmp_path):
    screen = screens().visit()
    open_tool(screen, "Imprimer")
    screen.assert_accessible()
    with screen.page.expect_download() as download:
        screen.press("Télécharger le PDF")
    download.value.save_as(tmp_path / "kit.pdf")
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")
