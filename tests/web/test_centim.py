"""Centim, played through the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.tables import centim_record
from tests.web.browser import PHONE, new_table, open_record
from tests.web.centim_player import (
    RIVAL,
    at_step,
    bid,
    play_centim_turn,
    press_next,
    score_card,
    seat_view,
    sit_with,
    touch_hand,
)
from tests.web.choosing import unfold_rules
from tests.web.looking import look
from tests.web.players import play_to_the_end

EVERY_RULE = {"barter": True, "salvage": True, "catch_up": True, "tie": "challenger"}


@pytest.mark.parametrize(
    ("score", "hand", "move"),
    [
        (0, [6, 2, 7, 4, 10, 8], "add 6 8 10 discard 7"),
        (24, [1, 5, 6, 6, 8, 9], "add 1 6 6 9 tap 2 bid 5"),
        (92, [8, 7, 4, 3, 10, 10], "add 8"),
    ],
)
def test_the_author_s_examples_are_played_by_tapping(screens, server, score, hand, move):
    screen = sit_with(screens(size=PHONE, by="touch"), server, score, hand)
    play_centim_turn(screen, seat_view(screen, server), move)
    assert look(screen, server, "/record")["moves"][0] == move


@pytest.mark.slow
def test_the_table_shows_a_barter_and_how_100_is_written(screens, server):
    screen = sit_with(screens(), server, 92, [1, 4, 8, 9, 10, 10], barter=True)
    expect(screen.page.locator(".prompt")).to_contain_text("deux 10")
    screen.press("Troc")
    touch_hand(screen, 4)
    screen.press("Troquer avec Noé")
    expect(screen.page.locator(".rivals .score")).to_have_attribute("aria-label", re.compile("54$"))
    screen.page.locator('.hand [data-card="7"]').wait_for()
    touch_hand(screen, 8)
    screen.press("Poser")
    for card in (1, 10):
        touch_hand(screen, card)
    expect(screen.page.locator(".remark")).to_contain_text("100 ne s’écrit qu’avec deux 10")
    for card in (10, 10):
        touch_hand(screen, card)
    press_next(screen)
    screen.page.locator(".ending").wait_for()
    screen.press("Revoir les coups")
    screen.press("Coup suivant")
    expect(screen.page.locator(".own .hundred")).to_have_text("100")


@pytest.mark.slow
def test_aiming_first_with_a_bid_is_a_tap_for_each_card_and_three_more(screens, server):
    screen = sit_with(screens(size=PHONE, by="touch"), server, 24, [1, 5, 6, 8, 9, 10])
    screen.page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    screen.press(screen.page.locator(".slot"))
    screen.press(score_card(screen, 4))
    touch_hand(screen, 8)
    for card in (5, 9, 10):
        touch_hand(screen, card)
    press_next(screen)
    at_step(screen, "tidy")
    bid(screen, 6)
    touch_hand(screen, 1)
    press_next(screen)
    screen.page.locator(".bids").wait_for()
    assert look(screen, server, "/record")["moves"][0] == "add 5 9 10 bid 6 discard 1"
    assert screen.page.evaluate("taps") == 7 + 3


@pytest.mark.slow
def test_a_half_made_turn_and_a_typed_total_outlive_a_reload(screens, server):
    screen = sit_with(screens(), server, 24, [1, 5, 6, 6, 8, 9])
    page = screen.page
    touch_hand(screen, 5)
    screen.press("Poser")
    screen.press("Il me manque une carte")
    screen.press("2")
    page.reload()
    expect(page.locator(".keypad input")).to_have_value("2")
    screen.enter_number(9)
    at_step(screen, "tidy")
    bid(screen, 8)
    touch_hand(screen, 1)
    page.reload()
    at_step(screen, "tidy")
    press_next(screen)
    page.locator(".bids").wait_for()
    assert look(screen, server, "/record")["moves"][0] == "add 5 bid 8 discard 1"


@pytest.mark.slow
def test_an_azerty_keyboard_plays_cards_and_works_the_calculator(screens, server):
    screen = sit_with(screens(), server, 24, [1, 5, 6, 6, 8, 10], help="add")

    def strike(key, digit):
        event = {"key": key, "code": f"Digit{digit}", "bubbles": True, "cancelable": True}
        screen.page.evaluate(
            "event => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', event))",
            event,
        )

    strike("(", 5)
    strike("à", 0)
    expect(screen.button("L’addition\u00a0: 24 + 5 + 10")).to_be_visible()
    screen.press("Calculatrice")
    strike("é", 2)
    strike("-", 6)
    expect(screen.page.locator(".calculator input")).to_have_value("26")
    expect(screen.page.locator("[data-where=add]")).to_have_count(2)


@pytest.mark.slow
def test_a_table_can_have_its_calculator_switched_off(screens, server):
    screen = screens().sit(new_table(server, "centim", [{"name": "Léa"}], calculator=False))
    at_step(screen, "add")
    expect(screen.page.locator(".own .token")).to_be_visible()
    expect(screen.button("Calculatrice")).to_have_count(0)


@pytest.mark.slow
def test_a_face_down_bid_is_in_no_attribute_and_is_undone_from_the_pause(screens, server):
    record = centim_record([24, 57], [[1, 5, 6, 6, 8, 9], RIVAL])
    screen = screens().sit(open_record(server, {**record, "bots": [None, None]}))
    screen.press("Je suis Léa")
    play_centim_turn(screen, seat_view(screen, server), "bid 9")
    screen.page.locator(".bid .card").wait_for()
    assert not re.search(r"\b9\b", screen.page.locator(".bid:has(.card)").inner_html())

    screen = sit_with(screens(), server, 24, [1, 5, 6, 6, 8, 9])
    play_centim_turn(screen, seat_view(screen, server), "bid 9")
    screen.page.locator(".bids").wait_for()
    screen.press("Reprendre mon coup")
    at_step(screen, "add")
    assert look(screen, server)["table"]["moves"] == 0


@pytest.mark.slow
def test_the_token_is_a_calculator_and_the_discards_are_open(screens, server):
    screen = sit_with(screens(), server, 24, [1, 5, 6, 6, 8, 9])
    screen.press("Calculatrice")
    for key in "24+19−1=":
        screen.press(key)
    expect(screen.page.locator(".calculator input")).to_have_value("42")
    screen.assert_accessible()
    screen.press("Fermer")
    play_centim_turn(screen, seat_view(screen, server), "discard 6 6 8")
    screen.press(re.compile("Voir la défausse"))
    expect(screen.page.get_by_label("Le 6, 2 fois")).to_be_visible()
    screen.assert_accessible()


@pytest.mark.slow
def test_a_solo_numbered_deal_is_played_by_keyboard_and_sets_a_best_score(screens, own_server):
    screen = screens(url=own_server.url, by="keyboard").visit("new/centim")
    screen.press("Solo")
    unfold_rules(screen)
    screen.page.get_by_label("Donne numérotée").fill("1")
    screen.press("Jouer")
    expect(screen.page.locator(".solo")).to_contain_text("Donne n° 1")
    play_to_the_end(screen, own_server)
    expect(screen.page.locator(".ending")).to_contain_text("C’est ton meilleur score")
    screen.assert_accessible()

    screen.press("Revoir les coups")
    expect(screen.page.locator(".hand [data-card]")).to_have_count(6)
    screen.press("Coup suivant")
    expect(screen.page.locator(".stepper")).to_contain_text("1/")
    screen.press("Fermer")
    first = screen.code
    screen.press("Rejouer")
    at_step(screen, "add")
    assert screen.code != first


@pytest.mark.slow
def test_barter_borrowing_and_salvage_are_played_by_tapping(screens, server):
    hands = [[2, 3, 3, 7, 8, 10], [1, 4, 5, 6, 9, 9]]
    record = centim_record([57, 24], hands, [1, 1, 5, 5, 6, 6], **EVERY_RULE)
    record |= {"moves": ["discard 2 3 3 7 8 10"], "bots": ["easy", None]}
    screen = screens(size=PHONE, by="touch").sit(open_record(server, record))
    at_step(screen, "add")
    move = "barter 1 1 add 4 7 9 9 borrow 3 discard 6 take 10"
    play_centim_turn(screen, seat_view(screen, server), move)
    assert look(screen, server, "/record")["moves"][1] == move


@pytest.mark.slow
@pytest.mark.parametrize("level", ["yardstick", "random"])
def test_four_people_share_a_screen_with_every_house_rule(screens, server, level):
    seats = [{"name": name} for name in ("Léa", "Noé", "Inès", "Sami")]
    start = [0, 10, 20, 30] if level == "yardstick" else [60, 71, 82, 53]
    screen = screens().sit(new_table(server, "centim", seats, rules={**EVERY_RULE, "start": start}))
    play_to_the_end(screen, server, level)
    expect(screen.page.locator(".ranking .winner")).to_contain_text("100")


@pytest.mark.slow
@pytest.mark.parametrize(("bots", "faces"), [(["easy", None], 6), ([None, None], 0)])
def test_while_bids_are_shown_a_new_hand_is_seen_unless_the_screen_is_shared(
    screens, server, bots, faces
):
    record = centim_record([57, 24], [RIVAL, [1, 5, 6, 6, 8, 9]])
    screen = screens().sit(open_record(server, {**record, "bots": bots, "moves": ["bid 3"]}))
    if not faces:
        screen.press("Je suis Noé")
    at_step(screen, "add")
    play_centim_turn(screen, seat_view(screen, server), "discard 1 5")
    screen.page.locator(".shown-bid").wait_for()
    expect(screen.page.locator(".hand [data-card]")).to_have_count(faces)
