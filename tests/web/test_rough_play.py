"""Whole games, with the page reloaded or the network cut at taps drawn by lot. Nothing is lost."""

import pytest

from tests.web.browser import new_table
from tests.web.company import CUT_OFF, Wifi, phone
from tests.web.looking import look
from tests.web.players import play_to_the_end
from tests.web.rough_play import RULES, SEATS, assert_no_tap_was_lost_or_doubled, reload, roughen

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", RULES)
def test_a_whole_game_goes_as_it_would_have(screens, server, game):
    def cut(screen, tap):
        """The tap is made with no network, which comes back once a request has failed."""
        wifi.drop()
        tap()
        screen.page.evaluate("fetch('healthz').catch(() => {})")
        wifi.restore()
        screen.page.evaluate("dispatchEvent(new Event('online'))")

    with Wifi(server) as wifi:
        screen = phone(screens, wifi.url, grace="endless")
        screen.tolerate(CUT_OFF)
        screen.sit(new_table(server, game, SEATS, rules=RULES[game], deal=1))
        mishaps = roughen(screen, reload, cut)
        play_to_the_end(screen, server)
        record = look(screen, server, "/record")
        screen.page.close()
    assert len(mishaps) >= 4
    assert_no_tap_was_lost_or_doubled(record)
