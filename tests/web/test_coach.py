"""Lessons, hints, help with sums, puzzles, the review and progress, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests import tables
from tests.web.browser import PHONE, SIZES, new_table, open_record
from tests.web.centim_player import at_step, press_next, score_card, sit_with, touch_hand
from tests.web.company import pick_player
from tests.web.lessons import follow_lesson
from tests.web.looking import NEXT, look


@pytest.fixture
def phone(screens):
    return lambda **options: screens(size=PHONE, by="touch", **options)


def assert_sound(screen):
    screen.assert_accessible()
    screen.assert_fits()


@pytest.mark.parametrize("game", ["Centim", pytest.param("Nain Jaune", marks=pytest.mark.slow)])
@pytest.mark.slow
def test_the_lesson_is_offered_at_a_first_game_and_leads_to_a_real_one(phone, server, game):
    screen = phone(taught="").visit()
    screen.press(f"Jouer\u00a0: {game}")
    screen.press("Apprends-moi")
    checked = set()

    def check(call):
        if call not in checked:
            checked.add(call)
            assert_sound(screen)

    follow_lesson(screen, check)
    assert {"note", "hand", "unaided" if game == "Centim" else "count"} <= checked
    assert look(screen, server)["view"]["winners"] == [1]
    screen.assert_accessible()
    screen.press("Jouer pour de vrai")
    expect(screen.button("Indice")).to_be_visible()
    screen.press("Accueil")
    screen.press(f"Jouer\u00a0: {game}")
    expect(screen.button("Indice")).to_be_visible()
    expect(screen.button("Apprends-moi")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_the_lessons_fit_every_screen_and_work_by_keyboard(screens, server, game, size):
    screen = screens(size=size, by="keyboard").visit(f"journey/{game}")
    screen.press("Jouer")
    follow_lesson(screen, lambda call: screen.assert_fits())
    assert look(screen, server)["view"]["winners"]


@pytest.mark.slow
def test_a_lesson_keeps_to_its_cards_survives_a_reload_and_can_be_skipped(phone):
    screen = phone().visit("journey/centim")
    screen.press("Jouer")
    expect(screen.page.locator("#coach-note")).to_contain_text("Une course")
    screen.press("Continuer")
    screen.press("Le drapeau 24")
    for card in (7, 6):
        touch_hand(screen, card)
    screen.press("Avancer")
    expect(screen.page.locator("#announcer p", has_text="le doigt")).to_have_count(2)
    screen.page.reload()
    at_step(screen, "add")
    expect(screen.page.locator("[data-where=add]")).to_have_attribute("data-card", "6")
    expect(screen.page.locator("#coach-note")).to_have_count(0)
    screen.visit("journey/centim").press("Jouer")
    screen.press("Passer la leçon")
    screen.page.wait_for_url(re.compile("#/journey/centim"))


def test_a_hint_comes_in_three_steps_and_the_others_see_that_it_was_used(phone, screens, server):
    screen = phone().sit(new_table(server, "centim", [{"name": "Léa"}, {}]))
    guest = screens(name="Noé").visit(f"t/{screen.code}")
    pick_player(guest, "Noé")
    at_step(screen, "add")
    screen.press("Indice")
    expect(screen.button("Quelles cartes\u00a0?")).to_be_visible()
    expect(screen.page.locator(".hinted")).to_have_count(0)
    screen.press("Quelles cartes\u00a0?")
    screen.press("Montre-moi le coup")
    expect(screen.page.get_by_label("Indice 3 sur 3")).to_be_visible()
    assert_sound(screen)
    expect(guest.page.get_by_role("img", name="Léa a demandé un indice.")).to_be_visible()
    expect(guest.page.locator(".hint-bubble")).to_have_count(0)

    screen.press("Menu")
    screen.press("Réglages")
    screen.page.get_by_role("switch", name="Indices").tap()
    expect(guest.button("Indice")).to_have_count(0)


def test_a_hint_stars_the_cards_of_a_win(phone, server):
    screen = sit_with(phone(), server, 92, [8, 7, 4, 3, 10, 10])
    screen.press("Indice")
    screen.press("Quelles cartes\u00a0?")
    expect(screen.page.locator(".hinted")).to_have_attribute("data-card", "8")


@pytest.mark.slow
def test_a_slip_is_named_and_after_two_the_sum_is_worked_out_together(phone, own_server):
    screen = sit_with(phone(url=own_server.url, name="Léa"), own_server, 24, [1, 3, 5, 6, 9, 9])
    for card in (6, 9):
        touch_hand(screen, card)
    screen.press("Poser")
    screen.press(score_card(screen, 2))
    touch_hand(screen, 9)
    press_next(screen)
    expect(screen.page.locator(".remark")).to_contain_text("retenue")
    assert_sound(screen)
    touch_hand(screen, 1)
    touch_hand(screen, 5)
    press_next(screen)

    question = screen.page.locator(".lesson-question")
    for asked, answer in (("24 + 9", 33), ("33 + 6", 38), ("33 + 6", 39)):
        expect(question).to_contain_text(asked)
        screen.enter_number(answer)
    expect(question).to_have_text("24 + 6 + 9 = 39")
    expect(screen.page.locator(".carrying")).to_contain_text("On retient 1")
    assert_sound(screen)
    screen.press("Ça fait 39\u00a0!")
    at_step(screen, "tidy")
    expect(screen.page.locator(NEXT)).to_be_visible()

    # The record's seat has only a first name, and is not this device's player.
    screen.visit("progress").press(screen.page.locator(".others summary"))
    screen.press(screen.page.locator(".others .pill", has_text="Léa"))
    expect(screen.page.locator(".tallies li", has_text="Avec retenue")).to_contain_text("0 sur 1")


@pytest.mark.slow
def test_the_review_finds_a_missed_win_and_it_is_tried_again(phone, server):
    match = tables.centim([92, 91], [[8, 7, 4, 3, 10, 10], [9, 1, 2, 5, 10, 10]])
    tables.play(match, "discard 8", "add 9")
    record = {**match.record().to_json(), "bots": [None, "easy"]}
    screen = phone().sit(open_record(server, record))
    screen.press("Revoir avec le coach")
    # The first review on a machine compiles the search.
    screen.page.locator(".moment").first.wait_for(timeout=300_000)
    expect(screen.page.locator(".moment .hinted")).to_have_count(1)
    expect(screen.page.locator(".moment")).to_contain_text("92 + 8 = 100")
    screen.assert_accessible()
    screen.assert_fits_everywhere()
    screen.press("Rejouer ce coup")
    at_step(screen, "add")
    assert look(screen, server, "?seat=1")["view"]["hand"] == [3, 4, 7, 8, 10, 10]
