"""Phones lock, tabs multiply, people leave, and the game goes on."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.server.at_home import AT_HOME, HOME_ADDRESS, at_home, needs_home_network
from tests.server.running import Server
from tests.web.browser import new_table
from tests.web.centim_player import at_step, play_centim_turn, seat_view
from tests.web.company import (
    CUT_OFF,
    ONE_DEAL,
    TV,
    Wifi,
    hand,
    pair,
    phone,
    place,
    play_together,
    sit_down,
)
from tests.web.looking import NEXT, look
from tests.web.players import CALLS

pytestmark = pytest.mark.slow

AWAY = re.compile("away")
_IMPATIENT = """
import sys
from tablee.cli import main
from tablee.app import limits

limits.HOST_GONE_SECONDS = 0
sys.exit(main())
"""


def pass_turn(screen, server):
    at_step(screen, "add")
    play_centim_turn(screen, seat_view(screen, server), "pass")


def hand_over(host, name, heir):
    host.press(f"Confier sa place\u00a0: {name}")
    host.press(heir)
    expect(host.page.locator("dialog")).to_have_count(1)


def test_a_locked_phone_misses_the_start_and_wakes_to_the_present_table(screens, server):
    with Wifi(server) as wifi:
        lea, noe = pair(screens, server, guest_url=wifi.url, lobby=True)
        noe.tolerate(CUT_OFF)
        expect(lea.page.locator(".player").last).to_contain_text("En ligne")
        noe.page.evaluate("window.neverReloaded = true")
        wifi.drop()
        lea.press("Commencer")
        pass_turn(lea, server)
        expect(noe.page.locator(".lobby")).to_be_visible()

        wifi.restore()
        noe.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        pass_turn(noe, server)
        expect(lea.page.locator(".bar-title")).to_contain_text("Ronde 2")
        assert noe.page.evaluate("window.neverReloaded")


def test_a_reload_while_the_old_connection_lingers_keeps_the_seat(screens, server):
    with Wifi(server) as wifi:
        lea, noe = pair(screens, server, guest_url=wifi.url)
        noe.tolerate(CUT_OFF)
        cards = hand(noe)
        wifi.drop()
        noe.page.goto("about:blank")
        wifi.restore()
        assert look(lea, server)["table"]["seats"][1]["present"]  # by the old connection
        assert hand(noe.visit(f"t/{lea.code}")) == cards
        pass_turn(lea, server)
        at_step(noe, "add")


def test_two_tabs_both_update_and_closing_one_leaves_the_player_present(screens, server):
    lea, noe = pair(screens, server)
    first, noe.page = noe.page, noe.new_tab()
    assert hand(noe.visit(f"t/{lea.code}"))
    pass_turn(lea, server)
    for tab in (first, noe.page):
        tab.locator(CALLS["centim"]).wait_for()
    pass_turn(noe, server)
    expect(first.locator(".bar-title")).to_contain_text("Ronde 2")

    noe.page.close()
    pass_turn(lea, server)
    first.locator(CALLS["centim"]).wait_for()
    expect(place(lea, 2)).not_to_have_class(AWAY)
    first.close()
    expect(place(lea, 2)).to_have_class(AWAY)
    expect(lea.page.locator(".banner")).to_contain_text("Noé")


def test_a_second_tab_at_the_door_takes_no_second_seat(screens, server):
    code = new_table(server, "centim", [{"name": "Léa"}, {}, {}], lobby=True)["code"]
    noe = phone(screens).visit(f"t/{code}")
    first, noe.page = noe.page, noe.new_tab()
    sit_down(noe.visit(f"t/{code}"), "Noé")
    noe.page = first
    sit_down(noe, "Noé")
    assert [seat["open"] for seat in look(noe, server)["table"]["seats"]] == [False, False, True]


def test_a_double_tap_and_a_lost_answer_each_move_once(screens, server):
    lea, noe = pair(screens, server)
    lea.tolerate(CUT_OFF)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        return route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    lea.page.route("**/moves", lose_the_first_answer)
    lea.press(lea.page.locator(NEXT))
    at_step(lea, "tidy")
    with lea.page.expect_response("**/moves") as second_try:
        lea.page.locator(NEXT).evaluate("button => { button.click(); button.click() }")
    assert second_try.value.status == 200
    assert sent == [sent[0]] * 2
    at_step(noe, "add")
    assert look(lea, server)["table"]["moves"] == 1
    expect(lea.page.get_by_role("alert")).to_have_count(0)


def test_a_move_from_a_screen_that_is_behind_gets_an_explanation(screens, server):
    with Wifi(server) as wifi:
        lea, noe = pair(screens, server, guest_url=wifi.url)
        noe.tolerate(f"409|{CUT_OFF}")
        pass_turn(lea, server)
        at_step(noe, "add")

        def play_elsewhere_first(route):
            wifi.drop()
            wifi.restore()
            move = route.request.post_data_json | {"request_id": "another tab"}
            headers = {"authorization": route.request.headers["authorization"]}
            httpx.post(route.request.url, json=move, headers=headers).raise_for_status()
            route.fulfill(response=route.fetch())

        noe.page.route("**/moves", play_elsewhere_first)
        noe.press(noe.page.locator(NEXT))
        at_step(noe, "tidy")
        noe.press(noe.page.locator(NEXT))
        expect(noe.page.get_by_role("alert")).to_contain_text("La partie a avancé")
        expect(noe.page.locator(".bar-title")).to_contain_text("Ronde 2")
        assert look(lea, server)["table"]["moves"] == 2


def test_a_lost_player_s_seat_goes_to_a_new_device_and_then_to_a_bot(screens, server):
    lea, noe = pair(screens, server)
    cards, old_token = hand(noe), noe.token
    noe.page.goto("about:blank")
    pass_turn(lea, server)
    tablet = phone(screens).visit(f"t/{lea.code}")
    expect(tablet.page.locator(".banner")).to_contain_text("demande une place à l’hôte")

    lea.press(lea.page.locator(".banner").get_by_role("button", name="Joueurs"))
    hand_over(lea, "Noé", "Un autre appareil")
    tablet.press("Prendre place")
    tablet.press("Je suis Noé")
    assert hand(tablet) == cards
    at_step(tablet, "add")

    noe.tolerate("401")
    noe.visit(f"t/{lea.code}").page.locator(".tv .centim").wait_for()
    assert old_token not in noe.page.evaluate("localStorage['tablee.tables']")
    expect(noe.page.locator(".hand")).to_have_count(0)

    hand_over(lea, "Noé", "Pompon · niveau 1")
    expect(tablet.page.get_by_role("alert")).to_contain_text("a repris ta place")
    expect(tablet.page.locator(".hand")).to_have_count(0)
    expect(tablet.page.locator(".bar-title")).not_to_be_empty()
    lea.press("Fermer")
    lea.page.locator(f"{CALLS['centim']}, {CALLS['pause']}").wait_for()
    assert look(lea, server)["table"]["moves"] >= 2


def test_a_guest_becomes_the_host_when_the_host_is_gone(screens, tmp_path):
    with Server(tmp_path, program=("-c", _IMPATIENT)) as server:
        lea, noe = pair(screens, server)
        lea.page.close()
        noe.press(noe.page.locator(".banner").get_by_role("button", name="Joueurs"))
        noe.press("Devenir l’hôte")
        hand_over(noe, "Léa", "Pompon · niveau 1")
        noe.press("Fermer")
        at_step(noe, "add")
        noe.page.close()


def test_a_rematch_keeps_everyone_and_the_big_screen_follows(screens, server):
    lea, noe = pair(screens, server, "nain-jaune", bots=1, rules=ONE_DEAL)
    tv, first = screens(size=TV).visit(f"t/{lea.code}/tv"), lea.code
    play_together([lea, noe], server)
    tv.page.locator(".ending").wait_for()
    noe.press("Réagir")
    noe.press("Belle partie\u00a0!")
    expect(tv.page.locator(".echo", has_text="Belle partie")).to_be_visible()

    noe.press("Rejouer")
    lea.press("Rejoindre la revanche")
    for screen in (lea, noe, tv):
        screen.page.wait_for_url(lambda url: first not in url)
        screen.page.locator(".nain-jaune").wait_for()
    assert lea.code == noe.code == tv.code
    seats = look(noe, server)["table"]["seats"]
    assert [seat["name"] for seat in seats] == ["Léa", "Noé", "Pompon"]
    assert [look(screen, server)["you"]["seats"] for screen in (lea, noe)] == [[1], [2]]
    play_together([lea, noe], server)


def test_a_reaction_reaches_the_other_screens_even_where_the_places_are_hidden(screens, server):
    lea, noe = pair(screens, server)
    noe.press("Menu")
    noe.press("Réglages")
    noe.page.get_by_role("switch", name="Ma main en grand").check()
    noe.press("Fermer")
    for screen in (lea, noe):
        screen.page.clock.install()
        screen.page.clock.pause_at(screen.page.evaluate("Date.now() / 1000 + 1"))
    lea.press("Réagir")
    lea.press("Bravo\u00a0!")
    expect(noe.page.locator(".echo")).to_be_visible()
    expect(noe.page.locator("#announcer")).to_contain_text("Bravo")
    noe.press("Réagir")
    noe.press("Merci\u00a0!")
    expect(place(lea, 2).locator(".bubble")).to_contain_text("Merci")


@needs_home_network
def test_overnight_every_address_changes_and_the_game_is_taken_up_again(screens, tmp_path):
    with Server(tmp_path, program=AT_HOME) as server:
        lea = screens(url=server.url, name="Léa").visit("new/centim")
        for name in ("Chacun son appareil", "Inviter les autres", "Ouvrir au réseau local"):
            lea.press(name)
        lea.page.locator(".qr").wait_for()
        noe = phone(screens, f"http://{HOME_ADDRESS}:{server.port}").visit(f"t/{lea.code}")
        sit_down(noe, "Noé")
        lea.press("Commencer")
        pass_turn(lea, server)
        hands = [hand(lea), hand(noe)]
        for screen in (lea, noe):
            screen.page.close()

    with Server(tmp_path, program=at_home("127.0.0.3")) as server:
        lea = screens(url=server.url, name="").visit()  # a new address has nothing stored
        lea.press(lea.page.locator(".saved-open"))
        assert hand(lea) == hands[0]
        lea.press("Ouvrir au réseau local")
        lea.press(lea.page.locator(".banner").get_by_role("button", name="Joueurs"))
        hand_over(lea, "Noé", "Un autre appareil")
        link = lea.page.locator(".address").get_attribute("href")
        assert link.startswith("http://127.0.0.3:")
        noe = phone(screens)
        noe.page.goto(link)
        noe.press("Je suis Noé")
        assert hand(noe) == hands[1]
        pass_turn(noe, server)
        for screen in (lea, noe):
            screen.page.close()
