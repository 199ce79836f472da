"""Home, its players and the set-up, as a family uses them."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE
from tests.web.centim_player import at_step, play_centim_turn, seat_view
from tests.web.choosing import seat_character, seat_newcomer, tap_place, unfold_rules
from tests.web.company import pair, pick_player
from tests.web.looking import look

PLAY = "Jouer\u00a0: Centim"


def seats_of(screen, server, *keys):
    return [tuple(seat[key] for key in keys) for seat in look(screen, server)["table"]["seats"]]


def test_on_an_empty_device_two_taps_on_pictures_begin_a_first_turn(screens, own_server):
    child = screens(url=own_server.url, size=(320, 480), by="touch", name="", taught="").visit()
    for control in child.page.locator("main :is(button, input)").all():
        expect(control).to_be_in_viewport(ratio=1)
    child.press(child.page.locator("[data-point]"))
    child.press("Koala")
    at_step(child, "add")
    expect(child.page.locator("dialog")).to_have_count(0)
    seats = seats_of(child, own_server, "name", "face", "bot")
    assert seats == [("Koala", "koala", None), ("Pompon", "Pompon", "level1")]
    assert seats_of(child, own_server, "help")[0] == ("show",)


def test_home_and_a_table_load_nothing_of_the_class_or_the_lab(screens):
    screen, loaded = screens(), []
    screen.page.on("request", lambda request: loaded.append(request.url))
    screen.visit().press(PLAY)
    at_step(screen, "add")
    theirs = re.compile(r"/(screens|css|words)/(class|lab|projector|skills)")
    assert list(filter(theirs.search, loaded)) == []
    screen.visit("teach")
    expect(screen.page.locator(".class-columns")).to_have_css("display", "grid")


@pytest.mark.slow
def test_each_player_keeps_their_own_help_and_games_until_erased(screens, own_server):
    screen = screens(url=own_server.url, size=PHONE).visit()
    page = screen.page
    screen.press(PLAY)
    at_step(screen, "add")
    screen.press("Accueil")
    expect(page.locator(".saved")).to_have_count(1)

    screen.press("Quelqu’un d’autre")
    screen.assert_accessible()
    pick_player(screen, "")
    expect(page.locator(".saved")).to_have_count(0)
    screen.press(page.locator(".me"))
    page.get_by_label("Ton prénom").fill("<b>Noé</b>")
    for name in ("Calcule pour moi", "Tortue"):
        screen.press(name)
    screen.assert_accessible()
    screen.assert_fits()
    screen.press("Terminé")
    screen.press(PLAY)
    at_step(screen, "add")
    assert seats_of(screen, own_server, "name", "face", "help")[0] == (
        "<b>Noé</b>",
        "turtle",
        "add",
    )

    screen.press("Accueil")
    page.locator(".saved").wait_for()
    screen.assert_fits_everywhere()
    screen.press("Je suis Léa")
    expect(page.locator(".saved")).to_contain_text("Léa et Pompon")
    screen.press(page.locator(".me"))
    for _ in range(2):
        screen.press("Effacer ce joueur")
    expect(screen.button("Qui joue\u00a0?")).to_be_visible()
    expect(page.locator(".saved")).to_have_count(1)
    assert "Léa" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.slow
def test_the_name_that_a_device_had_becomes_its_player_with_its_results(screens, own_server):
    answer = {"kind": "count", "level": 1, "seed": 1, "answer": "999", "name": "Zoé"}
    httpx.post(f"{own_server.url}/api/puzzles/answers", json=answer).raise_for_status()
    guest_url = own_server.url.replace("127.0.0.1", "localhost")
    zoe = screens(url=guest_url, name="Zoé").visit("progress")
    expect(zoe.page.locator("h1")).to_have_text("Zoé\u00a0: mes progrès")
    expect(zoe.page.locator(".tallies").first).to_contain_text("0 sur 1")
    zoe.assert_accessible()
    zoe.assert_fits_everywhere()


@pytest.mark.slow
def test_a_game_that_waits_for_me_comes_first_and_shows_in_the_title(screens, own_server):
    lea, noe = pair(screens, own_server)
    noe.page.clock.install()
    noe.press("Accueil")
    expect(noe.page.locator(".saved")).to_contain_text("Léa doit jouer")
    expect(noe.page).to_have_title("Tablée")

    play_centim_turn(lea, seat_view(lea, own_server), "pass")
    expect(lea.page.locator("#announcer")).to_contain_text("Léa reste à 0")
    noe.page.clock.fast_forward(15_000)
    expect(noe.page).to_have_title(re.compile("^À toi de jouer"))

    noe.press(PLAY)
    at_step(noe, "add")
    noe.press("Accueil")
    expect(noe.page.locator(".saved")).to_have_text(re.compile("^À toi de jouer.*Léa et Noé"))
    noe.assert_accessible()


@pytest.mark.slow
def test_the_youngest_is_asked_for_and_back_finds_the_table_as_it_was(screens, own_server):
    screen = screens(url=own_server.url, curtain=False).visit("new/centim")
    seat_newcomer(screen, "Papa")
    tap_place(screen, 3, "Joue en premier")
    tap_place(screen, 3, "Retirer")
    seat_character(screen, "Biscotte")
    screen.press("Pour les plus jeunes")
    unfold_rules(screen).page.get_by_role("switch", name="La calculatrice").uncheck()
    for _ in range(2):
        screen.press("Jouer")
        screen.press("Léa")
        at_step(screen, "add")
        table = look(screen, own_server)["table"]
        assert [seat["name"] for seat in table["seats"]] == ["Papa", "Léa", "Biscotte"]
        assert table["rules"] == {"start": [0, 10, 0], "goal": 50, "hand": 8}
        assert not table["calculator"]
        screen.page.reload()
        screen.page.go_back()
    expect(screen.visit().page.locator(".me")).to_have_text("Léa")


@pytest.mark.slow
def test_characters_keep_their_places_and_give_them_up_to_people(screens, own_server):
    screen = screens(url=own_server.url).visit("new/nain-jaune")
    tap_place(screen, 2, "Retirer")  # Pompon, before Grelot and Noisette
    screen.press("Place 3\u00a0: Noisette")
    expect(screen.page.locator("dialog [aria-current]")).to_have_text("Noisette")
    screen.press("Joue en premier")
    seat_character(screen, "Biscotte")
    screen.press("Place 3\u00a0: Grelot")
    screen.press("Quelqu’un d’autre")
    pick_player(screen, "Papa")
    screen.press("Jouer")
    assert seats_of(screen, own_server, "name", "bot") == [
        ("Noisette", "level1"),
        ("Léa", None),
        ("Papa", None),
        ("Biscotte", "level2"),
    ]
    assert seats_of(screen, own_server, "face")[0] == ("Noisette",)


@pytest.mark.slow
def test_nameless_twins_from_two_browsers_of_one_machine_are_told_apart(screens, own_server):
    first, second = (screens(url=own_server.url, name="").visit() for _ in range(2))
    for screen in (first, second):
        screen.press(PLAY)
        screen.button("Koala").wait_for()
    for screen in (first, second):
        screen.press("Koala")
        at_step(screen, "add")
    second.visit().page.reload()
    expect(second.page.locator(".me")).to_have_text("Koala")
    expect(second.button("Je suis Koala 2")).to_have_attribute("data-twin", "2")
