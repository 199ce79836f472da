"""Centim, played through the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.tables import centim_record
from tests.web.browser import PHONE, new_table, open_record
from tests.web.centim_player import at_step, play_centim_turn, score_card, seat_view, touch_hand
from tests.web.looking import NEXT, look
from tests.web.players import play_to_the_end

EVERY_RULE = {"barter": True, "salvage": True, "catch_up": True, "tie": "challenger"}
RIVAL = [1, 2, 3, 3, 5, 7]


def sit_with(screen, server, score, hand, **rules):
    record = {**centim_record([score, 57], [hand, RIVAL], **rules), "bots": [None, "easy"]}
    screen.sit(open_record(server, record))
    at_step(screen, "add")
    return screen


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


def test_the_table_shows_a_barter_and_how_100_is_written(screens, server):
    screen = sit_with(screens(), server, 92, [1, 4, 8, 9, 10, 10], barter=True)
    expect(screen.page.locator(".prompt")).to_contain_text("deux 10")
    screen.press("Troc")
    touch_hand(screen, 4)
    screen.press("Troquer avec Noé")
    expect(screen.page.locator(".rivals .score")).to_have_attribute("aria-label", re.compile("54$"))
    screen.page.locator('.hand [data-card="7"]').wait_for()
    touch_hand(screen, 8)
    screen.press("Poser le total")
    at_step(screen, "lay")
    for card in (1, 10):
        touch_hand(screen, card)
    expect(screen.page.locator(".remark")).to_contain_text("100 ne s’écrit qu’avec deux 10")
    for card in (10, 10):
        touch_hand(screen, card)
    screen.page.locator(".ending").wait_for()
    screen.press("Revoir les coups")
    screen.press("Coup suivant")
    expect(screen.page.locator(".own .hundred")).to_have_text("100")


def test_with_i_add_nothing_gives_the_total_away_and_a_refusal_teaches(screens, server):
    screen = sit_with(screens(), server, 24, [4, 5, 8, 9, 9, 10])
    answers = []
    screen.page.on("response", lambda answer: "draft" in answer.url and answers.append(answer))
    for card in (5, 8, 10):
        touch_hand(screen, card)
    screen.press("Poser le total")
    at_step(screen, "lay")
    screen.press(score_card(screen, 4))
    touch_hand(screen, 9)
    expect(screen.page.locator(".stage")).to_contain_text("49")
    assert "47" not in screen.page.locator("body").inner_text()
    assert not any("47" in answer.text() for answer in answers)

    screen.press("Il me manque une carte")
    screen.enter_number(47)
    expect(screen.page.locator(".remark")).to_have_text(
        "Ça fait 47. Tu as le 4, mais pas de 7 à poser."
    )
    screen.press("Règles")
    expect(screen.page.locator(".clause.current")).to_contain_text("C5")
    screen.press("Fermer")
    screen.press("Choisir d’autres cartes")
    expect(screen.page.locator(".hand .raised")).to_have_count(0)


@pytest.mark.slow
def test_a_1_and_a_10_near_the_end_are_taken_for_a_try_at_writing_100(screens, server):
    screen = sit_with(screens(size=PHONE), server, 92, [1, 3, 4, 7, 8, 10])
    touch_hand(screen, 8)
    screen.press("Poser le total")
    at_step(screen, "lay")
    for card in (1, 10):
        touch_hand(screen, card)
    expect(screen.page.locator(".remark")).to_contain_text("deux 10")
    screen.assert_fits()


def test_add_for_me_shows_the_total_and_all_can_be_taken_back(screens, server):
    screen = sit_with(screens(), server, 24, [1, 5, 6, 6, 8, 9])
    for name in ("Menu", "Réglages", "Calcule pour moi"):
        screen.press(name)
    expect(screen.button("Calcule pour moi")).to_have_attribute("aria-pressed", "true")
    screen.press("Fermer")
    touch_hand(screen, 5)
    expect(screen.page.locator(".sum")).to_have_text("24 + 5 = 29")
    screen.press(screen.page.locator(NEXT))
    at_step(screen, "bid")
    expect(screen.page.locator(".hand .card")).to_have_count(4)
    screen.press("Revenir en arrière")
    expect(screen.page.locator(".hand .card")).to_have_count(6)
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
