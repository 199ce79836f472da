"""A reload, a killed server or a full disk, at any step, leaves the page at the same position."""

import re
import sys
from itertools import count

import pytest
from playwright.sync_api import expect

from tablee.app.store.opening import FILE_NAME
from tests.server.at_home import AT_HOME, HOME_ADDRESS, needs_home_network
from tests.server.running import Server
from tests.web.browser import new_table
from tests.web.centim_player import at_step, bid, play_centim_turn, seat_view
from tests.web.company import CUT_OFF, ONE_DEAL, hand, phone, sit_down
from tests.web.looking import NEXT, look
from tests.web.players import CALLS, step, waiting_for

pytestmark = pytest.mark.slow

RULES = {"centim": {}, "nain-jaune": ONE_DEAL | {"max_deals": 2}}
# A pause is shown over the position before its move, or after a reload, the one after it.
POSITION = """() => {
  const pause = document.querySelector(".counting, .payments, .bids, .ending");
  const scope = pause ?? document.querySelector(".felt");
  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => !element.closest(".echoes"));
  return [
    pause ? pause.innerText : document.querySelector(".bar-title").innerText,
    ...all("[aria-label]").map((element) => element.getAttribute("aria-label")),
    ...all("use").map((use) => use.getAttribute("href")),
  ];
}"""


def position(screen):
    screen.page.locator(", ".join(CALLS.values())).first.wait_for()
    return [waiting_for(screen), *screen.page.evaluate(POSITION)]


def reload(screen, server):
    screen.page.reload()


def kill_and_restart(screen, server):
    offline = screen.page.locator(".offline")
    server.kill()
    offline.wait_for()
    server.start()
    screen.page.evaluate("dispatchEvent(new Event('online'))")  # rather than wait for its next try
    offline.wait_for(state="detached")


@pytest.mark.parametrize(
    ("game", "mishap", "steps"),
    [
        ("nain-jaune", reload, 1),
        *(
            pytest.param(game, mishap, None, marks=pytest.mark.slow)
            for game in RULES
            for mishap in (reload, kill_and_restart)
        ),
    ],
)
def test_the_page_returns_to_the_same_position(screens, own_server, game, mishap, steps):
    seats = [{"name": "Léa"}, {"bot": "yardstick"}, {"bot": "yardstick"}]
    table = new_table(own_server, game, seats, rules=RULES[game], deal=4)
    screen, met = screens(url=own_server.url).sit(table), set()
    screen.tolerate(CUT_OFF)
    for number in count():
        before = position(screen)
        mishap(screen, own_server)
        assert position(screen) == before
        met.add(before[0])
        if (game, number) == ("centim", 0):  # so that there are bids to show
            play_centim_turn(screen, seat_view(screen, own_server), f"bid {hand(screen)[0]}")
        else:
            step(screen, own_server)
        if "end" in met or number == steps:
            break
    assert met >= ({game} if steps else {game, "pause", "end"})
    screen.page.close()


def test_a_turn_half_made_survives_a_restart_and_its_move_waits_for_the_server(screens, own_server):
    seats = [{"name": "Léa"}, {"bot": "yardstick"}]
    screen = screens(url=own_server.url).sit(new_table(own_server, "centim", seats, deal=1))
    screen.tolerate(CUT_OFF)
    at_step(screen, "add")
    screen.press(screen.page.locator(NEXT))
    at_step(screen, "tidy")
    bid(screen, card := hand(screen)[0])
    kill_and_restart(screen, own_server)
    own_server.kill()
    screen.press(screen.page.locator(NEXT))
    own_server.start()
    screen.page.locator(CALLS["pause"]).wait_for()
    assert look(screen, own_server, "/record")["moves"][0] == f"bid {card}"

    # The bids are shown once, and the server hears that they were seen when it can.
    kill_and_restart(screen, own_server)
    own_server.kill()
    screen.press(screen.page.locator(CALLS["pause"]))
    with screen.page.expect_response("**/ready"):
        own_server.start()
    at_step(screen, "add")
    assert look(screen, own_server)["table"]["waiting"] == []
    screen.page.close()


@needs_home_network
def test_after_a_restart_the_phones_are_back_and_the_host_sees_that_they_can_be(screens, tmp_path):
    with Server(tmp_path, program=AT_HOME) as server:
        lea = screens(url=server.url).visit("new/centim")
        for name in ("Chacun son appareil", "Inviter les autres", "Ouvrir au réseau local"):
            lea.press(name)
        lea.page.locator(".qr").wait_for()
        noe = phone(screens, f"http://{HOME_ADDRESS}:{server.port}").visit(f"t/{lea.code}")
        sit_down(noe, "Noé")
        lea.press("Faire jouer Noé plus tôt")
        lea.press("Commencer")
        before = position(noe)
        for screen in (lea, noe):
            screen.tolerate(CUT_OFF)
        kill_and_restart(lea, server)
        expect(noe.page.locator(".offline")).to_have_count(0)
        assert position(noe) == before
        expect(lea.page.locator(".banner")).to_have_count(0)
        lea.press("Menu")
        lea.press("Fermer l’accès")
        expect(noe.page.locator(".offline")).to_be_visible()
        for screen in (lea, noe):
            screen.page.close()


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the files of another process")
def test_a_full_disk_is_explained_and_the_turn_is_kept_until_there_is_room(screens, own_server):
    import resource

    screen = screens(url=own_server.url).sit(new_table(own_server, "centim", [{"name": "Léa"}]))
    screen.tolerate("503")
    at_step(screen, "add")
    screen.press(screen.page.locator(NEXT))
    at_step(screen, "tidy")
    server = own_server.process.pid
    usual = resource.prlimit(server, resource.RLIMIT_FSIZE)
    full = (own_server.data_dir / f"{FILE_NAME}-wal").stat().st_size
    resource.prlimit(server, resource.RLIMIT_FSIZE, (full + 100, usual[1]))
    screen.press(screen.page.locator(NEXT))
    expect(screen.page.get_by_role("alert")).to_contain_text(re.compile("disque est plein"))
    resource.prlimit(server, resource.RLIMIT_FSIZE, usual)
    screen.press(screen.page.locator(NEXT))
    expect(screen.page.locator(".bar-title")).to_contain_text("Tour 2")
    screen.page.close()
