"""Another goal, another hand, other stakes: choosing them, and playing by them."""

import re

import pytest
from playwright.sync_api import expect

from tests.tables import centim_record
from tests.web.browser import PHONE, new_table, open_record
from tests.web.centim_player import at_step, touch_hand
from tests.web.choosing import seat_character, seat_newcomer, tap_place, unfold_rules
from tests.web.classroom import open_class
from tests.web.company import phone, sit_down
from tests.web.looking import NEXT, look
from tests.web.players import play_to_the_end
from tests.web.test_class import come_in

SMALL_PHONE, LAPTOP = (375, 667), (1366, 768)


def rules_of(screen, server):
    return look(screen, server)["table"]["rules"]


def assert_fits_on_any_screen(screen):
    screen.assert_fits_everywhere()
    for size in (LAPTOP, SMALL_PHONE):
        screen.resize(size)
        screen.assert_fits()


def test_the_table_says_what_a_discard_will_give_and_then_gives_it(screens, server):
    hand = [1, 5, 7, 9, 9, 9, 10, 10]
    record = centim_record([34, 0], [hand], goal=50, hand=8, discard_adds=True)
    screen = phone(screens, curtain=False).sit(open_record(server, record))
    page, prompt = screen.page, screen.page.locator(".prompt")
    expect(prompt).to_contain_text("Pour écrire 50, il te faudra un 5 et un 10")
    expect(page.locator(".milestone text")).to_have_text(["0", "10", "20", "30", "40", "50"])
    screen.assert_fits()
    screen.press("Règles")
    expect(page.locator(".summary")).to_contain_text("Arrive pile à 50")
    expect(page.locator(".summary")).not_to_contain_text("100")
    expect(page.locator(".rulebook")).to_contain_text("À cette table\u00a0: chacun reçoit 8 cartes")
    screen.press("Fermer")
    screen.press(page.locator(NEXT))
    at_step(screen, "tidy")
    for card, told in [
        (9, "tu resteras à 34"),
        (5, "tu ne passeras que de 34 à 35"),
        (7, "3 points\u00a0: tu passeras de 34 à 37"),
    ]:
        touch_hand(screen, card)
        expect(prompt).to_contain_text(told)
    screen.assert_fits()
    screen.press(page.locator(NEXT))
    score = page.locator('[data-spot="score-1"]')
    expect(score).to_have_attribute("aria-label", re.compile("37$"))
    screen.press(re.compile("Voir la défausse"))
    expect(page.locator(".heaps li")).to_have_count(3)
    expect(page.get_by_label("Le 4, une fois")).to_be_visible()


def test_a_preset_follows_the_seats_and_a_refusal_loses_nothing(screens, server):
    screen = unfold_rules(phone(screens).visit("new/nain-jaune"))
    screen.tolerate("status of 422")
    deals, hand = map(screen.page.get_by_label, ("Nombre de manches", "Cartes en main"))
    expect(deals).to_have_value("4")
    seat_character(screen)
    expect(deals).to_have_value("5")
    hand.fill("10")
    screen.page.get_by_label("7♦").fill("20")
    tap_place(screen, 2, "Retirer")
    seat_newcomer(screen, "Zoé")
    screen.press("Jouer")
    expect(screen.page.locator(".notice")).to_contain_text(
        re.compile(r"À 5 joueurs.*Cartes en main.*de 3 à 9")
    )
    expect(hand).to_have_value("10")
    screen.assert_fits()
    hand.fill("")
    tap_place(screen, 5, "Retirer")
    screen.press("Jouer")
    expected = {"chips": 240, "max_deals": 4, "opening": "free", "stakes": [1, 2, 3, 4, 20]}
    assert rules_of(screen, server) == expected


@pytest.mark.slow
@pytest.mark.parametrize(("game", "presets"), [("centim", 4), ("nain-jaune", 3)])
def test_every_preset_suits_every_number_of_seats(screens, server, game, presets):
    screen = screens().visit()
    tables = screen.page.evaluate(
        """async (game) => {
            const { src } = document.querySelector("script[src]");
            const { GAMES, gameInfo } = await import(new URL("games/index.js", src));
            const { fewest, most } = gameInfo(game);
            return GAMES[game].presets.filter(({ bots }) => bots).map(({ rules }) =>
                Array.from({ length: most - fewest + 1 }, (_, n) =>
                    [n + fewest, rules?.(n + fewest) ?? {}]));
        }""",
        game,
    )
    assert len(tables) == presets
    for seats, rules in (table for preset in tables for table in preset):
        new_table(server, game, [{}] * seats, rules=rules)


@pytest.mark.slow
def test_in_a_lobby_the_hand_limits_the_seats_and_the_deals_follow_those_who_came(screens, server):
    lea = unfold_rules(screens().visit("new/nain-jaune"))
    lea.press("Chacun son appareil")
    expect(lea.page.get_by_label("Nombre de manches")).to_have_value("")
    lea.page.get_by_label("Cartes en main").fill("9")
    lea.press("Inviter les autres")
    assert len(look(lea, server)["table"]["seats"]) == 5
    sit_down(phone(screens).visit(f"t/{lea.code}"), "Noé")
    lea.page.reload()
    lea.press(lea.page.locator(".gathering .primary.big"))
    expect(lea.page.locator(".hand [data-card]")).to_have_count(9)
    assert rules_of(lea, server) == {"max_deals": 2, "opening": "free", "hand": 9}


@pytest.mark.slow
def test_a_head_start_taken_back_and_a_rule_that_needs_rivals_leave_the_usual_solo(screens, server):
    screen = unfold_rules(screens().visit("new/centim"))
    screen.page.get_by_role("switch", name="Troc").check()
    tap_place(screen, 2, "Retirer")
    for idle in ("Troc", "Coup de pouce", "Mises à égalité"):
        expect(screen.page.get_by_text(idle, exact=True)).to_have_count(0)
    for typed in ("5", "0"):
        screen.page.get_by_role("group", name="Avance au départ").locator("input").fill(typed)
    for goal in ("50", "100"):
        screen.page.locator(".setting.number select").select_option(goal)
    screen.press("Jouer")
    assert rules_of(screen, server) == {}


@pytest.mark.slow
@pytest.mark.parametrize(("goal", "hand"), [(50, 8), (20, 4)])
def test_a_nearer_race_is_chosen_and_played_to_its_end(screens, server, goal, hand):
    screen = unfold_rules(screens(size=PHONE, by="touch").visit("new/centim"))
    page = screen.page
    page.locator(".setting.number select").select_option(str(goal))
    page.get_by_label("Cartes en main").fill(str(hand))
    page.get_by_label("Jeter fait avancer").check()
    screen.assert_accessible()
    for name in ("Biscotte", "Gribouille"):
        seat_character(screen, name)
    screen.press("Jouer")
    at_step(screen, "add")
    assert rules_of(screen, server) == {"goal": goal, "hand": hand, "discard_adds": True}
    expect(page.locator(".hand [data-card]")).to_have_count(hand)
    assert_fits_on_any_screen(screen)
    play_to_the_end(screen, server)
    expect(page.locator(".ranking .winner strong")).to_have_text(str(goal))
    expect(page.locator(".chart figcaption")).to_contain_text(f"course à {goal},")
    assert "100" not in page.locator("body").inner_text()
    screen.press("Revoir avec le coach")
    page.locator(".review .moments").wait_for(state="attached", timeout=300_000)  # it may compile
    screen.assert_fits()


@pytest.mark.slow
def test_nain_jaune_is_played_to_its_end_with_three_cards_and_high_stakes(screens, server):
    rules = {"max_deals": 3, "hand": 3, "stakes": [20, 1, 12, 2, 9]}
    seats = [{"name": "Léa"}, *[{"bot": "easy"}] * 3]
    screen = phone(screens).sit(new_table(server, "nain-jaune", seats, rules=rules))
    expect(screen.page.locator(".hand [data-card]")).to_have_count(3)
    expect(screen.page.locator('[data-spot="box-10D"]')).to_contain_text("80")
    assert_fits_on_any_screen(screen)
    play_to_the_end(screen, server)
    assert look(screen, server)["view"]["winners"]


@pytest.mark.slow
def test_a_teacher_chooses_the_hand_and_the_stakes(screens, own_server):
    teacher = screens(url=own_server.url, size=PHONE).visit("teach")
    teacher.tolerate("status of 422")
    page = teacher.page
    lea = come_in(screens(url=own_server.url), open_class(teacher), "Léa")
    expect(page.locator(".panel-devices")).to_contain_text("en ligne")
    teacher.press("Autre activité")
    teacher.press("Des parties, par tables")
    page.get_by_label("Jeu", exact=True).select_option("nain-jaune")
    teacher.press(page.locator("dialog details.more summary"))
    page.get_by_label("Cartes en main").fill("5")
    page.get_by_label("10♦").fill("21")
    teacher.press("Lancer l’activité")
    expect(page.locator(".notice")).to_contain_text("de 1 à 20")
    teacher.assert_fits()
    page.get_by_label("10♦").fill("6")
    teacher.press("Lancer l’activité")
    expect(lea.page.locator(".hand [data-card]")).to_have_count(5)
    expected = {"max_deals": 2, "opening": "free", "hand": 5, "stakes": [6, 2, 3, 4, 5]}
    assert rules_of(lea, own_server) == expected


@pytest.mark.slow
def test_the_lab_suggests_values_that_are_allowed_and_keeps_five_stakes(screens, server):
    screen = screens(language="en").visit("lab")
    screen.tolerate("status of 422")
    page = screen.page

    def suggests(rule, values):
        screen.press("Several values of a number")
        page.get_by_label("Number to vary").first.select_option(rule)
        expect(page.get_by_label(re.compile("^Values"))).to_have_value(values)

    suggests("goal", "100 20 40 60")
    suggests("hand", "6 4 8")
    screen.press("Nain Jaune")
    suggests("hand", "12 3 5 7")
    screen.press(page.locator("details.more summary"))
    page.get_by_label("7♦").fill("21")
    screen.press("3")
    screen.press("Run the study")
    expect(page.locator(".notice")).to_contain_text("from 1 to 20, not “21”")
