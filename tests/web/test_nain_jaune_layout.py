"""Every step of Nain Jaune fits every screen, with long names, and axe finds nothing in it."""

import pytest

from tests.web.browser import SMALLEST, SMALLEST_SIDEWAYS
from tests.web.nain_jaune_player import count_cards, lay, sit_with
from tests.web.players import CALLS

pytestmark = pytest.mark.slow

NAMES = [f"Marie-Joséphine Wawrzy {number}" for number in range(8)]
TIGHTEST = {"sizes": [SMALLEST, SMALLEST_SIDEWAYS], "large_text": []}
OPERA = ["2C 3C 9C 7D JH KS", "4C 5C 6C 7C 8C 9H"]


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 8])
def test_a_turn_fits(screens, server, seats):
    hands = ["9C 10D JD KS 2D 2H", "QC QD QH QS"]
    screen = screens(grace="endless")
    sit_with(screen, server, hands, ["9C"], seats=seats, names=NAMES, chips=1000, help="show")
    screen.page.locator("[data-point]").wait_for()
    screen.assert_fits_everywhere(**({} if seats in (2, 4, 8) else TIGHTEST))
    if seats not in (2, 8):
        return
    lay(screen, "10D", "JD")
    screen.page.get_by_text("tu as oublié").wait_for()
    screen.assert_fits_everywhere(**TIGHTEST)
    lay(screen, "2D")
    screen.page.get_by_text("il faut une dame").first.wait_for()
    screen.assert_fits_everywhere(**TIGHTEST)
    screen.assert_accessible()


def test_the_curtain_fits(screens, server):
    screen = sit_with(screens(), server, [], people=8, names=NAMES)
    screen.page.locator(CALLS["curtain"]).wait_for()
    screen.assert_fits_everywhere()
    screen.assert_accessible()


@pytest.mark.parametrize(("help", "seats"), [("find", 2), ("show", 8)])
def test_the_count_and_the_payments_fit(screens, server, help, seats):
    # With two players Noé lays his 22 cards at one go, and Léa is left with 20.
    ranks = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    long_run = " ".join([rank + suit for suit in "CS" for rank in ranks] + ["AC", "2S"])
    hands = OPERA if seats == 8 else ["2C 3C 4D 4H", long_run]
    screen = screens()
    rules = {"names": NAMES, "hold_back": seats == 2}
    sit_with(screen, server, hands, ["2C", "3C"], seats=seats, help=help, **rules)
    while not screen.page.locator(".counting").count():
        screen.page.locator(f"{CALLS['nain-jaune']}, .counting").wait_for()
        if not screen.page.locator(".counting").count():
            screen.press(screen.page.locator("[data-key=sans]"))
    screen.assert_fits_everywhere()
    screen.assert_accessible()
    while screen.page.locator(".spread [data-point]").count():
        screen.press(screen.page.locator(".spread [data-point]"))
    screen.assert_fits_everywhere(**TIGHTEST)
    count_cards(screen)
    screen.page.locator(CALLS["pause"]).wait_for()
    screen.assert_fits_everywhere()
    screen.assert_accessible()
