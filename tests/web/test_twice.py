"""Whatever creates something does it once: after a second click, and after a lost answer."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import new_table
from tests.web.classroom import start_activity
from tests.web.company import expect_seated
from tests.web.players import CALLS

PLAY = "Jouer\u00a0: Centim"


def posts_of(screen, ending):
    """A list that grows with the bodies posted to a route."""
    bodies = []
    screen.page.on(
        "request",
        lambda asked: (
            asked.method != "GET"
            and asked.url.endswith(ending)
            and bodies.append(asked.post_data_json)
        ),
    )
    return bodies


def click_twice(screen, name):
    """Both before any answer, and neither marked as half of a double click."""
    screen.button(name).evaluate("button => { button.click(); button.click() }")


def test_play_makes_one_table_however_late_the_second_click_comes(screens):
    screen = screens().visit()
    tables, held = posts_of(screen, "/api/tables"), []

    def hold(route):
        held.append(route)

    screen.page.route("**/screens/table/screen.js", hold)
    with screen.page.expect_request("**/screens/table/screen.js"):
        click_twice(screen, PLAY)
    screen.press(PLAY)  # the answer has come, and the table cannot be drawn yet
    held.pop().continue_()
    screen.page.locator(CALLS["centim"]).wait_for()
    assert len(tables) == 1
    expect(screen.page.locator(".notice")).to_have_count(0)

    first = screen.code
    screen.press("Accueil")
    screen.double_tap(PLAY)
    screen.page.locator(CALLS["centim"]).wait_for()
    assert screen.code != first
    assert len(tables) == len({table["request_key"] for table in tables}) == 2


def test_a_lost_answer_is_asked_for_again_with_the_same_key(screens):
    screen = screens()
    screen.tolerate("ERR_FAILED")
    tables = posts_of(screen.visit(), "/api/tables")
    made = []

    def lose_the_answer(route):
        made.append(route.fetch().json()["code"])
        route.abort()

    screen.page.route("**/api/tables", lose_the_answer, times=1)
    screen.press(PLAY)
    screen.page.locator(CALLS["centim"]).wait_for()
    assert tables == [tables[0]] * 2
    assert made == [screen.code]
    assert 16 <= len(tables[0]["request_key"]) <= 128


@pytest.mark.slow
def test_a_class_is_opened_joined_and_set_to_work_once(screens):
    teacher = screens().visit("teach")
    classes, activities = posts_of(teacher, "/api/classes"), posts_of(teacher, "/activity")
    click_twice(teacher, "Ouvrir la classe")
    teacher.page.locator(".class-tabs").wait_for()
    pupil = screens().visit(f"class/{teacher.page.url.split('#/teach/')[1]}")
    joins = posts_of(pupil, "/join")
    pupil.page.locator(".entrance input").fill("Léa")
    click_twice(pupil, "Entrer dans la classe")
    pupil.page.locator(".name-tag").wait_for()
    teacher.taps_twice = True
    start_activity(teacher, "Des parties, par tables")
    pupil.page.locator(".table").wait_for()
    assert (len(classes), len(joins), len(activities)) == (1, 1, 1)
    expect(teacher.page.locator(".notice, dialog")).to_have_count(0)


def test_a_study_is_run_once(screens):
    screen = screens(language="en").visit("lab")
    studies = posts_of(screen, "/api/local/lab")
    study = {"id": "1", "game": "centim", "command": "", "status": "done", "games": 1}
    screen.page.route(
        "**/api/local/lab",
        lambda route: route.fulfill(json=study | {"total_games": 1, "extensions": []}),
    )
    click_twice(screen, "Run the study")
    expect(screen.page.locator(".lab-study")).to_have_count(1)
    assert len(studies) == 1


@pytest.mark.slow
def test_a_guest_sits_once_and_each_press_adds_a_bot(screens, server):
    seats = [{"name": "Léa"}, *[{}] * 5]
    host = screens().sit(new_table(server, "nain-jaune", seats, lobby=True))
    guest = screens(name="Noé").visit(f"t/{host.code}")
    click_twice(guest, "Noé")
    guest.page.locator(".lobby").wait_for()
    expect_seated(host, "Léa", "Noé")
    bots = posts_of(host, "/seats")
    click_twice(host, "Un robot")
    expect(host.page.locator(".seat-list strong")).to_have_count(4)
    host.double_tap("Un robot")
    expect(host.page.locator(".seat-list strong")).to_have_count(5)
    assert len(bots) == len({bot["request_key"] for bot in bots}) == 3


@pytest.mark.slow
def test_a_double_click_leaves_the_lesson_on_offer_and_starts_it_once(screens):
    screen = screens(taught="").visit()
    scenes = posts_of(screen, "/api/lessons/centim/1")
    offer = screen.page.locator(".lesson-offer .button")
    screen.double_tap(PLAY, offer.wait_for)
    offer.evaluate("button => { button.click(); button.click() }")
    expect(screen.page.locator(".bar-title")).to_contain_text("Leçon")
    assert len(scenes) == 1
