"""Whole games, with the page reloaded or the network cut at taps drawn by lot. Nothing is lost."""

from random import Random

import pytest

import tablee
from tests.web.browser import new_table
from tests.web.company import CUT_OFF, Wifi, phone
from tests.web.looking import look
from tests.web.players import play_to_the_end

pytestmark = pytest.mark.slow

RULES = {"centim": {"start": [50, 50]}, "nain-jaune": {"hand": 8, "max_deals": 2}}
SEATS = [{"name": "Léa"}, {"bot": "yardstick"}]
TAPS_FOR_A_MISHAP = 4


def reload(screen, wifi, tap):
    screen.page.reload()
    tap()


def cut(screen, wifi, tap):
    """The tap is made with no network, which comes back once a request has failed."""
    wifi.drop()
    tap()
    screen.page.evaluate("fetch('healthz').catch(() => {})")
    wifi.restore()
    screen.page.evaluate("dispatchEvent(new Event('online'))")


def roughen(screen, wifi, chance):
    """Gives the list of mishaps, which grows as they happen."""
    press, mishaps = screen.press, []

    def rough_press(target):
        if chance.randrange(TAPS_FOR_A_MISHAP):
            return press(target)
        (screen.button(target) if isinstance(target, str) else target).first.wait_for()
        mishaps.append((reload, cut)[len(mishaps) % 2])
        return mishaps[-1](screen, wifi, lambda: press(target))

    screen.press = rough_press
    return mishaps


@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize("game", RULES)
def test_a_whole_game_goes_as_it_would_have(screens, server, game, seed):
    with Wifi(server) as wifi:
        screen = phone(screens, wifi.url, grace="endless")
        screen.tolerate(CUT_OFF)
        screen.sit(new_table(server, game, SEATS, rules=RULES[game], deal=seed))
        mishaps = roughen(screen, wifi, Random(seed))
        play_to_the_end(screen, server)
        record = look(screen, server, "/record")
        screen.page.close()
    assert len(mishaps) >= 4
    # The page's player is the yardstick, so each move shows whether a tap was lost or doubled.
    match = tablee.load(record | {"moves": []})
    for move in record["moves"]:
        assert move == tablee.bot_move(match, "yardstick"), match.move_count
        match.play(move)
    assert match.is_over
