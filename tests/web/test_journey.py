"""The journey through the page: its map, its challenges, and the offer of the lesson."""

import re

import pytest
from playwright.sync_api import expect

from tablee.coach import journey
from tablee.games import GAMES
from tests.web.browser import PHONE, new_table
from tests.web.centim_player import at_step, play_centim_turn, press_next, seat_view
from tests.web.company import pick_player
from tests.web.lessons import follow_lesson
from tests.web.looking import look
from tests.web.nain_jaune_player import CALLS, count_cards, lay
from tests.web.puzzle_player import solve_puzzle


def stone(screen, number):
    return screen.button(re.compile(rf"^Étape {number}\s:"))


def play_solution(screen, server, challenge):
    page = screen.page
    for move in challenge.solution:
        if challenge.game.name == "centim":
            _get_past(screen, ".centim[data-step=add]")
            play_centim_turn(screen, seat_view(screen, server), move)
            continue
        page.locator(CALLS["nain-jaune"]).wait_for()
        version = look(screen, server)["version"]
        if move == "pass":
            screen.press(page.locator("[data-key=sans]"))
            while look(screen, server)["version"] == version:
                screen.next_frame()
        else:
            lay(screen, move.removesuffix("!"))
        if move.endswith("!"):
            screen.press(page.locator("[data-key=qui-prend]"))
    _get_past(screen, ".verdict-card")


def _get_past(screen, wanted):
    """Through the showing of bids, or the settling."""
    page, pause = screen.page, f"{CALLS['pause']}, .centim:has(.bids) [data-key=next]"
    while True:
        page.locator(f"{wanted}, {pause}, {CALLS['count']}").first.wait_for()
        if page.locator(wanted).count():
            return
        if page.locator(CALLS["count"]).count():
            count_cards(screen)
        else:
            shown = page.locator(pause).first.element_handle()
            screen.press(page.locator(pause))
            page.wait_for_function(
                "([old, pause]) => document.querySelector(pause) !== old", arg=[shown, pause]
            )


def test_a_miss_is_retried_in_one_tap_and_a_win_earns_a_face(screens, server):
    screen = screens(size=PHONE, by="touch").visit("journey/centim")
    screen.press(stone(screen, 2))
    expect(screen.page.locator(".step-goal")).to_contain_text("17")
    for step in ("add", "tidy"):
        at_step(screen, step)
        press_next(screen)
    expect(screen.page.locator(".clue").get_by_role("img", name="ajouter 6")).to_be_visible()
    screen.press("Encore un essai")
    play_solution(screen, server, journey.find_step(GAMES["centim"], "one-card").challenge)
    screen.page.reload()
    screen.press(screen.page.locator(".prize-won"))
    screen.press("La suite")
    expect(stone(screen, 2)).to_have_accessible_name(re.compile("réussie"))
    expect(stone(screen, 3)).to_have_attribute("aria-current", "step")
    expect(screen.page.locator(".walker use")).to_have_attribute("href", "#face-dinosaur")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_the_whole_way_to_the_duels_is_walked_on_a_phone(screens, server, game):
    screen = screens(size=PHONE, by="touch", grace="short").visit(f"journey/{game}")
    for step in journey.steps(GAMES[game])[1:-6]:
        screen.press(screen.page.locator(f'.stone:has([data-step="{step.id}"])'))
        if step.puzzles:
            for _ in range(step.puzzles.count):
                solve_puzzle(screen)
                screen.press("Défi suivant")
        else:
            screen.page.locator(".step-goal").wait_for()
            screen.assert_fits()
            play_solution(screen, server, step.challenge)
        screen.page.locator(".verdict-card.won").wait_for()
        screen.press("La suite")
    expect(screen.page.locator(".stone.done")).to_have_count(13)
    screen.press("Jouer")
    assert look(screen, server)["table"]["seats"][1]["bot"] == "level1"


@pytest.mark.slow
def test_the_map_the_goal_and_the_outcome_fit_and_work_by_keyboard(screens):
    screen = screens(by="keyboard").visit("journey/nain-jaune")

    def assert_sound():
        screen.assert_accessible()
        screen.assert_fits_everywhere()

    screen.press(stone(screen, 5))
    expect(screen.page.locator("dialog")).to_contain_text("Forêt")
    screen.page.keyboard.press("Escape")
    assert_sound()
    screen.press(stone(screen, 2))
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    assert_sound()
    lay(screen, "9D")
    screen.press(screen.page.locator("[data-key=sans]"))
    expect(screen.button("Encore un essai")).to_be_focused()
    assert_sound()
    screen.press("Encore un essai")
    lay(screen, "3S", "4H", "5C")
    expect(screen.button("La suite")).to_be_focused()
    assert_sound()


@pytest.mark.slow
def test_a_guest_is_offered_the_lesson_which_leads_back_to_her_seat(screens, own_server):
    made = new_table(own_server, "centim", [{"name": "Papa"}, {}], rules={"goal": 50}, lobby=True)
    guest = screens(url=own_server.url, size=PHONE, by="touch", name="", taught="").visit(
        f"t/{made['code']}"
    )
    pick_player(guest, "Inès")
    guest.press("Apprends-moi")
    follow_lesson(guest)
    guest.press(guest.page.locator(".coach-note .primary"))
    guest.page.locator(".lobby").wait_for()
    seen = look(guest, own_server)
    assert (seen["table"]["rules"], seen["you"]["seats"]) == ({"goal": 50}, [2])
    expect(guest.page.locator(".lesson-offer")).to_have_count(0)
    expect(stone(guest.visit("journey/centim"), 1)).to_have_accessible_name(re.compile("réussie"))


@pytest.mark.slow
def test_a_newcomer_s_first_turn_is_not_held_up_by_the_offer_and_has_a_flag(screens, own_server):
    # A shared server would offer her the players of earlier tests.
    screen = screens(url=own_server.url, size=PHONE, by="touch", name="", taught="").visit()
    screen.press("Jouer\u00a0: Centim")
    with screen.page.expect_request("**/api/tables") as asked:
        screen.press(screen.page.locator(".picker .portrait"))
    assert asked.value.post_data_json["first_deal"]
    screen.page.locator("[data-flag]").first.wait_for()
    expect(screen.button("Apprends-moi")).to_be_visible()
    screen.assert_fits_everywhere()
    screen.press("Je sais déjà jouer")
    screen.page.reload()
    at_step(screen, "add")
    expect(screen.page.locator(".lesson-offer")).to_have_count(0)
