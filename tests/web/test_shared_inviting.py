"""Inviting: the lobby, the door, and every kind of address that a guest may come by."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.server.at_home import AT_HOME, HOME_ADDRESS, at_home, needs_home_network
from tests.server.proxy import behind_nginx, free_port
from tests.server.running import Server
from tests.web.browser import MADE_UP_HOST, new_table
from tests.web.company import (
    ONE_DEAL,
    TV,
    expect_seated,
    hand,
    pair,
    phone,
    pick_player,
    play_together,
    sit_down,
)
from tests.web.looking import look
from tests.web.players import CALLS

pytestmark = pytest.mark.slow


def invite(screen, game):
    screen.visit(f"new/{game}")
    screen.press("Chacun son appareil")
    screen.press("Inviter les autres")
    screen.page.locator(".code").wait_for()
    return screen


def qr_link(screen):
    """What the picture on show was drawn from, once it has loaded."""
    screen.page.wait_for_function("() => document.querySelector('.qr')?.naturalWidth")
    source = screen.page.locator(".qr").get_attribute("src")
    return parse_qs(urlsplit(source).query)["link"][0]


def scan(guest, host):
    guest.page.goto(qr_link(host))
    return guest


@needs_home_network
def test_the_host_opens_the_home_network_and_mixes_guests_bots_and_their_own_screen(
    screens, tmp_path
):
    with Server(tmp_path, program=AT_HOME) as server:
        lea = invite(screens(url=server.url, name="Léa"), "nain-jaune")
        expect(lea.page.locator(".qr")).to_have_count(0)
        lea.press("Ouvrir au réseau local")
        home = f"http://{HOME_ADDRESS}:{server.port}"
        assert qr_link(lea) == f"{home}/#/t/{lea.code}"
        noe = sit_down(scan(phone(screens, home), lea), "Noé")

        # Mamie types the address, makes a typo in the code, and mends it.
        mamie = phone(screens, home).visit()
        mamie.tolerate("404")
        code = "".join(lea.page.locator(".code span").all_inner_texts()).lower()
        expect(mamie.page.locator("#code")).to_be_in_viewport()
        mamie.page.locator("#code").fill(f"{code[:5]}a")
        mamie.press("Rejoindre")
        expect(mamie.page.locator("h1")).to_contain_text("code")
        mamie.page.get_by_label("Code de la table").fill(f" {code[:3]} {code[3:]}")
        mamie.press("Rejoindre")
        sit_down(mamie, "Mamie").press("Calcule pour moi")

        lea.press("Un robot")
        expect_seated(lea, "Léa", "Noé", "Mamie", "Pompon")
        lea.press("Quelqu’un sur cet écran")
        pick_player(lea, "Zoé")
        expect(lea.page.locator("dialog")).to_have_count(0)
        lea.press("Faire jouer Noé plus tôt")
        expect_seated(noe, "Noé", "Léa", "Mamie", "Pompon", "Zoé")
        expect(noe.button("Commencer")).to_have_count(0)
        lea.press("Commencer")

        noe.page.locator(CALLS["nain-jaune"]).wait_for()
        assert hand(mamie) == look(mamie, server, "?seat=3")["view"]["hand"]
        sight = look(lea, server)
        assert sight["you"]["seats"] == [2, 5]
        assert [seat["adds"] for seat in sight["table"]["seats"]] == [True, True, False, True, True]
        for screen in (lea, noe, mamie):
            screen.page.close()


@needs_home_network
def test_the_host_picks_another_address_and_is_told_what_to_check(screens, tmp_path):
    with Server(tmp_path, program=at_home(HOME_ADDRESS, "127.0.0.3")) as server:
        lea = screens(url=server.url)
        lea.page.clock.install()
        invite(lea, "centim").press("Ouvrir au réseau local")
        assert HOME_ADDRESS in qr_link(lea)
        advice = lea.page.get_by_text("pare-feu")
        expect(advice).to_be_hidden()
        lea.page.clock.fast_forward(41_000)
        expect(advice).to_be_visible()
        expect(lea.page.locator("details")).to_contain_text("même Wi-Fi")

        other = f"http://127.0.0.3:{server.port}"
        lea.page.get_by_role("combobox").select_option(f"{other}/")
        noe = sit_down(scan(phone(screens, other), lea), "Noé")
        assert noe.page.url.startswith(other)
        expect(advice).to_be_hidden()
        for screen in (lea, noe):
            screen.page.close()


def play_a_whole_game_by_the_qr_code(screens, server, url):
    """Gives the guest's screen, and every address that it asked for."""
    seats = [{"name": "Léa"}, {}, {"bot": "easy"}]
    lea = screens(url=server.url).sit(new_table(server, "nain-jaune", seats, rules=ONE_DEAL))
    assert qr_link(lea) == f"{url}#/t/{lea.code}"
    noe, asked = phone(screens, url.rstrip("/")), []
    noe.page.on("request", lambda request: asked.append(request.url))
    noe.page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    sit_down(scan(noe, lea), "Noé")
    missing = noe.page.evaluate("[isSecureContext, crypto.randomUUID, navigator.clipboard]")
    assert missing == [False, None, None]
    play_together([lea, noe], server)
    assert [address for address in asked if not address.startswith(url)] == []
    assert not any(noe.token in address for address in asked)

    # A guest can pass the invitation on, and keep the record.
    noe.press("Menu")
    noe.press("Joueurs")
    assert qr_link(noe) == f"{url}#/t/{lea.code}"
    noe.press("Fermer")
    with noe.page.expect_download() as download:
        noe.press("Enregistrer")
    assert download.value.suggested_filename == f"nain-jaune-{lea.code}.json"
    for screen in (lea, noe):
        screen.page.close()


def test_a_whole_game_in_an_insecure_context(screens, tmp_path):
    port = free_port()
    url = f"http://{MADE_UP_HOST}:{port}/"
    with Server(tmp_path, "--public-url", url, port=port) as server:
        play_a_whole_game_by_the_qr_code(screens, server, url)


def test_a_whole_game_and_its_qr_link_behind_nginx_under_a_prefix(screens, tmp_path):
    with behind_nginx(tmp_path, host=MADE_UP_HOST) as site:
        assert site.url.endswith("/ecole/jeux/")
        play_a_whole_game_by_the_qr_code(screens, site.server, site.url)


def test_a_visitor_of_the_proxy_is_not_offered_the_machine_s_games(screens, tmp_path):
    with behind_nginx(tmp_path) as site:
        owner = screens(url=site.server.url).visit()
        owner.press(re.compile("Jouer.: Centim"))
        hand(owner)
        owner.visit().page.locator(".saved").wait_for()
        visitor = screens(url=site.url.rstrip("/")).visit()
        expect(visitor.page.locator(".box")).to_have_count(2)
        expect(visitor.page.locator(".saved")).to_have_count(0)


def test_awkward_names_stay_text_at_the_door_and_two_leas_differ(screens, server):
    seats = [{"name": "Léa"}, {"name": "<b>Noé</b>"}, {"name": "ليلى"}, {}, {}]
    lea = screens().sit(new_table(server, "nain-jaune", seats, lobby=True))
    guest = phone(screens).visit(f"t/{lea.code}")
    expect(guest.page.locator(".door")).to_contain_text("<b>Noé</b>")
    sit_down(guest, "Léa")
    expect_seated(lea, "Léa (1)", "<b>Noé</b>", "ليلى", "Léa (4)")
    expect(guest.page.locator(".greeting")).to_contain_text("Léa (4)")
    assert lea.page.locator("b").count() == guest.page.locator("b").count() == 0


def test_a_guest_whom_the_host_removes_is_told_and_back_at_the_door(screens, server):
    lea, noe = pair(screens, server, lobby=True)
    lea.press("Retirer Noé")
    expect(noe.page.get_by_role("alert")).to_contain_text("a repris ta place")
    expect(noe.page.locator(".door")).to_be_visible()
    expect_seated(lea, "Léa")


def test_the_lobby_and_the_door_fit_and_are_accessible_with_eight_long_names(screens, tmp_path):
    port = free_port()
    url = f"http://{MADE_UP_HOST}:{port}/"
    with Server(tmp_path, "--public-url", url, port=port) as server:
        seats = [*({"name": f"{'W' * 23}{n}"} for n in range(4)), {"bot": "easy"}, {}, {}, {}]
        lea = screens(url=server.url).sit(new_table(server, "nain-jaune", seats, lobby=True))
        door, guest = (phone(screens, url[:-1], name="").visit(f"t/{lea.code}") for _ in range(2))
        sit_down(guest, "W" * 24)
        tv = screens(url=url[:-1]).visit(f"t/{lea.code}/tv")
        for screen in (lea, door, guest, tv):
            screen.assert_fits_everywhere()
            screen.resize(TV)
            screen.assert_accessible()
        assert tv.page.evaluate("document.documentElement.scrollHeight") <= TV[1]
        lea.resize((1280, 720))
        expect(lea.button("Commencer")).to_be_in_viewport(ratio=1)
        lea.press("Grand écran")
        lea.assert_accessible()
        lea.press("Fermer")
        lea.press("Commencer")
        for opening in ("Menu", "Joueurs"):
            lea.press(opening)
            lea.assert_fits_everywhere()
        for screen in (lea, door, guest, tv):
            screen.page.close()
