"""Centim's three kinds of help."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE, new_table
from tests.web.centim_player import at_step, press_next, score_card, sit_with, touch_hand
from tests.web.looking import look

NO_SCORE = [7, 7, 8, 8, 9, 9]  # from 0
HAND = [1, 5, 6, 6, 8, 9]


def test_a_flag_takes_the_slots_and_leaves_a_gap_to_close(screens, server):
    screen = sit_with(screens(size=PHONE, by="touch"), server, 24, HAND, help="show")
    page = screen.page
    screen.press("Le drapeau 29")
    expect(screen.button("Reprendre le 2 des dizaines")).to_be_visible()
    expect(screen.button("Reprendre le 9 des unités")).to_be_visible()
    touch_hand(screen, 6)
    expect(page.locator(".prompt")).to_contain_text("Trop loin")
    expect(page.locator("[data-point]")).to_have_attribute("data-card", "6")
    screen.press(page.locator('.sum-place [data-piece="hand 2"]'))
    touch_hand(screen, 5)
    expect(page.locator(".leap")).to_have_text("+5")
    screen.press("Avancer")
    at_step(screen, "tidy")
    screen.press("Piocher")
    page.locator(".centim:not([data-step=tidy])").wait_for()
    assert look(screen, server, "/record")["moves"][0] == "add 5"


@pytest.mark.slow
def test_with_no_flag_the_table_says_so_and_leads_to_new_cards(screens, server):
    screen = sit_with(screens(size=PHONE), server, 0, NO_SCORE, help="show")
    page = screen.page
    expect(page.locator(".prompt")).to_contain_text("Pas de drapeau")
    screen.press(page.locator("[data-point]"))
    at_step(screen, "tidy")
    expect(page.locator("[data-point]")).to_have_text("Tout jeter")
    screen.press(page.locator("[data-point]"))
    expect(page.locator("[data-where=discard]")).to_have_count(6)
    expect(page.locator("[data-point]")).to_have_text("Piocher")


def test_on_99_the_table_draws_what_winning_takes_and_one_tap_discards_the_rest(screens, server):
    screen = sit_with(screens(size=PHONE, by="touch"), server, 99, [1, 3, 4, 6, 7, 10], help="show")
    page, pointed = screen.page, screen.page.locator("[data-point]")
    expect(page.locator(".prompt")).to_contain_text("il te faut 1 de plus, et deux 10")
    expect(page.locator(".to-win")).to_have_attribute("aria-label", "Il te manque\u00a0: 10")
    expect(page.locator(".to-win [data-has=no]")).to_have_count(1)
    screen.assert_accessible()
    screen.assert_fits_everywhere()
    touch_hand(screen, 1)
    expect(page.locator(".prompt")).to_contain_text("Ça fait bien 100")
    for label in ("Autres cartes", "Changer de cartes"):
        expect(pointed).to_have_text(label)
        screen.press(pointed)
    expect(pointed).to_have_text("Jeter le reste")
    expect(screen.button(re.compile("à garder pour gagner"))).to_have_count(2)
    screen.assert_fits_everywhere()
    screen.press(pointed)
    screen.press("Piocher")
    page.locator(".centim:not([data-step=tidy])").wait_for()
    assert look(screen, server, "/record")["moves"][0] == "discard 3 4 6 7"


@pytest.mark.slow
def test_the_hand_points_at_an_easy_flag_and_a_hint_leads_to_the_one_picked(screens, server):
    screen = sit_with(screens(size=PHONE, by="touch"), server, 24, HAND, help="show")
    page = screen.page
    expect(page.locator("[data-point]")).to_have_attribute("data-flag", "41")
    screen.press("Le drapeau 54")
    screen.press("Indice")
    expect(page.locator(".hint-main")).to_have_text("Il te manque 30\u00a0: cherche 5 cartes.")
    screen.press("Quelles cartes\u00a0?")
    expect(page.locator(".hinted")).to_have_count(5)
    for card in (1, 6, 6, 8):
        touch_hand(screen, card)
    press_next(screen)
    expect(page.locator(".prompt")).to_have_text("Tu es à 45, pas encore à 54.")
    expect(page.locator(".landing")).to_have_text("45")
    touch_hand(screen, 9)
    press_next(screen)
    at_step(screen, "tidy")
    expect(page.locator(".hint-bubble")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(("sums", "seconds"), [(4, 4), (12, 12)])
def test_the_hand_lets_a_beginner_search_less_long(screens, server, sums, seconds):
    screen = screens(size=PHONE, by="touch", taught=" ".join(["centim", *["sum:"] * sums]))
    page = screen.page
    page.clock.install()
    sit_with(screen, server, 24, HAND, help="show")
    page.locator("[data-point]").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    screen.button("Le drapeau 54").dispatch_event("click")
    page.clock.run_for(seconds * 1000 - 500)
    expect(page.locator("[data-point]")).to_have_count(0)
    page.clock.run_for(1000)
    expect(page.locator(".hand [data-point]")).to_have_count(1)


@pytest.mark.slow
def test_the_hand_points_at_nothing_while_a_winning_turn_ends_by_itself(screens, server):
    screen = screens(speed="normal")
    page = screen.page
    page.clock.install()
    sit_with(screen, server, 92, [1, 2, 3, 8, 10, 10], help="show")
    screen.press("Le drapeau 100")
    touch_hand(screen, 8)
    expect(page.locator("[data-point]")).to_have_text("Avancer")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    screen.button("Avancer").dispatch_event("click")
    screen.button("Finir").wait_for()
    assert page.locator("[data-point]").count() == 0
    page.clock.resume()
    page.locator(".ending").wait_for()


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{}, {"catch_up": True, "salvage": True, "hand": 8}])
def test_a_whole_game_is_played_by_following_the_hand(screens, server, rules):
    seats = [{"name": "Léa", "help": "show"}, {"bot": "yardstick"}]
    screen = screens(size=PHONE, by="touch")
    screen.page.clock.install()
    screen.sit(new_table(server, "centim", seats, deal=1, rules={"goal": 50, **rules}))
    page = screen.page
    while True:
        page.locator(".ending, [data-point], [data-step=add] .flag.aim").first.wait_for()
        if page.locator(".ending").count():
            break
        page.clock.fast_forward(10_000)  # after the first turn, the hand waits until it is needed
        page.evaluate("document.querySelector('.centim [data-point]')?.click()")
    assert look(screen, server)["view"]["scores"][0] > 0


@pytest.mark.slow
def test_i_find_it_gives_nothing_away_and_a_refusal_teaches(screens, server):
    screen = sit_with(screens(), server, 0, NO_SCORE)
    expect(screen.page.locator(".prompt")).to_have_text("Touche les cartes à ajouter.")

    screen = sit_with(screens(), server, 24, [4, 5, 8, 9, 9, 10])
    page, answers = screen.page, []
    page.on("response", lambda answer: "draft" in answer.url and answers.append(answer))
    for card in (5, 8, 10):
        touch_hand(screen, card)
    screen.press("Poser")
    screen.press(score_card(screen, 4))
    touch_hand(screen, 9)
    screen.press("Avancer")
    expect(page.locator(".remark")).to_contain_text("Ça ne fait pas 49")
    expect(page.locator(".leap, [data-point]")).to_have_count(0)
    assert "47" not in page.locator("body").inner_text()
    assert not any("47" in answer.text() for answer in answers)

    screen.press("Il me manque une carte")
    screen.enter_number(47)
    expect(page.locator(".remark .prompt")).to_have_text(
        "Ça fait 47. Tu as le 4, mais pas de 7 à poser."
    )
    screen.press("Règles")
    expect(page.locator(".clause.current")).to_contain_text("C5")
    screen.press("Fermer")
    screen.press("Autres cartes")
    expect(page.locator("[data-where]")).to_have_count(0)


@pytest.mark.slow
def test_add_for_me_is_chosen_in_mid_sum_and_all_can_be_taken_back(screens, server):
    screen = sit_with(screens(), server, 24, HAND)
    page = screen.page
    touch_hand(screen, 5)
    screen.press("Poser")
    screen.press(re.compile("Changer d’aide"))
    screen.press("Calcule pour moi")
    expect(page.locator(".prompt")).to_contain_text("Ça fait 29, et tu peux le poser")
    screen.press("Avancer")
    at_step(screen, "tidy")
    expect(page.locator(".hand .card")).to_have_count(4)
    screen.press("Revenir en arrière")
    expect(page.locator(".hand .card")).to_have_count(6)
    screen.press("Revenir en arrière")
    expect(page.locator("[data-where]")).to_have_count(0)
    assert look(screen, server)["table"]["moves"] == 0


@pytest.mark.slow
def test_help_that_is_changed_at_the_table_is_the_player_s_at_the_next(screens):
    screen = screens().visit("new/centim")
    screen.press("Jouer")
    screen.press(re.compile("Changer d’aide"))
    screen.press("Calcule pour moi")
    expect(screen.button("Changer d’aide\u00a0: Calcule pour moi")).to_be_visible()
    first = screen.code
    screen.visit("new/centim").press("Jouer")
    expect(screen.button("Changer d’aide\u00a0: Calcule pour moi")).to_be_visible()
    assert screen.code != first


@pytest.mark.slow
def test_a_solo_turn_offers_no_bid(screens, server):
    screen = screens().sit(new_table(server, "centim", [{"name": "Léa"}]))
    at_step(screen, "add")
    press_next(screen)
    at_step(screen, "tidy")
    assert "Miser" not in screen.page.locator(".centim").text_content()
