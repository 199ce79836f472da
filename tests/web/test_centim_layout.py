"""Every step of a Centim turn, on every screen, at a full table with the largest hand."""

import pytest

from tests.tables import centim_record
from tests.web.browser import ALL_SIZES, new_table
from tests.web.centim_player import (
    at_step,
    bid,
    press_next,
    score_card,
    sit_at,
    touch_hand,
)

pytestmark = pytest.mark.slow

NAMES = [
    "Marie-Clémentine Léa",
    "Jean-Christophe Noé",
    "Anne-Charlotte Inès",
    "Mohammed-Amine Sami",
]
HAND = [1, 2, 3, 5, 6, 6, 8, 9]
RULES = {"hand": 8, "barter": True, "salvage": True, "catch_up": True, "discard_adds": True}
RECORD = centim_record([24, 57, 40, 26], [HAND], **RULES) | {
    "players": NAMES,
    "bots": [None, "easy", "easy", "easy"],
}


def assert_sound(screen):
    screen.assert_fits_everywhere()
    screen.assert_accessible()


def test_a_turn_from_a_flag_fits_up_to_the_bids(screens, server):
    screen = sit_at(screens(by="touch"), server, RECORD, help="show")
    at_step(screen, "add")
    assert_sound(screen)
    screen.press("Troc")
    screen.assert_fits_everywhere()
    screen.press("Revenir en arrière")
    screen.press(screen.page.locator("[data-flag]"))
    screen.press(screen.page.locator(".hand [data-point]"))
    assert_sound(screen)
    screen.press("Revenir en arrière")
    press_next(screen)
    at_step(screen, "tidy")
    bid(screen, 9)
    touch_hand(screen, 1)
    assert_sound(screen)
    press_next(screen)
    screen.page.locator(".bids").wait_for()
    assert_sound(screen)

    tv = screens().visit(f"t/{screen.code}/tv")
    tv.page.locator(".pawn .figure").first.wait_for()
    tv.assert_fits_everywhere(ALL_SIZES, large_text=[])


def test_the_longest_sum_and_its_refusal_fit(screens, server):
    screen = sit_at(screens(by="touch"), server, RECORD)
    at_step(screen, "add")
    for card in HAND:
        touch_hand(screen, card)
    for card in (2, 4):
        screen.press(score_card(screen, card))
    screen.assert_fits_everywhere()
    screen.press("Poser")
    assert_sound(screen)
    screen.press("Il me manque une carte")
    screen.enter_number(64)
    screen.page.locator(".remark").wait_for()
    assert_sound(screen)


def test_a_10_that_the_deal_put_back_lies_on_the_draw_pile(screens, server):
    screen = screens().sit(new_table(server, "centim", [{"name": "Léa"}, {"bot": "easy"}], deal=82))
    screen.page.locator(".next-ten").wait_for()
    screen.assert_fits_everywhere()
