"""When something fails there is a message and a way on. The page is never blank or frozen."""

import json

import pytest
from playwright.sync_api import expect

from tests.tables import centim_record
from tests.web.browser import PHONE, new_table
from tests.web.centim_player import at_step, play_centim_turn, seat_view
from tests.web.choosing import open_tool
from tests.web.looking import look
from tests.web.players import CALLS

SEATS = [{"name": "Léa"}, {"bot": "yardstick"}]
# A notice goes after 7 s, which a busy machine could spend before looking at it.
KEEP_NOTICES = """const later = setTimeout;
  window.setTimeout = (ring, ms) => ms === 7000 ? 0 : later(ring, ms)"""


@pytest.fixture
def screens(screens):
    def open_screen(**options):
        screen = screens(**options)
        screen.page.add_init_script(KEEP_NOTICES)
        return screen

    return open_screen


def fail_once(screen, *patterns):
    screen.tolerate("ERR_FAILED|Failed to fetch")
    for pattern in patterns:
        screen.page.route(pattern, lambda route: route.abort(), times=1)
    return screen


@pytest.mark.parametrize(
    "pattern",
    [
        "**/lib/dom.js",
        "**/words/*",
        *(pytest.param(path, marks=pytest.mark.slow) for path in ("**/art/*", "**/api/server")),
    ],
)
def test_a_page_that_cannot_start_says_so_in_both_languages_and_keeps_its_address(screens, pattern):
    screen = fail_once(screens(size=PHONE), pattern)
    screen.page.goto(f"{screen.url}/#/new/centim")
    screen.page.locator("html.stalled").wait_for()
    for words in ("n’arrive pas à se charger", "is not loading"):
        expect(screen.page.get_by_text(words)).to_be_visible()
    screen.page.get_by_role("link", name="Réessayer").click()
    expect(screen.page.locator("main h1")).to_have_text("Centim")


def test_with_no_script_at_all_the_way_out_still_shows(screens):
    screen = fail_once(screens(), "**/boot.js", "**/main.js")
    screen.page.emulate_media(reduced_motion="reduce")
    screen.page.goto(screen.url)
    link = screen.page.get_by_role("link", name="Try again")
    expect(screen.page.get_by_text("Setting the table")).to_be_visible()
    screen.page.evaluate("document.getAnimations().forEach(delay => delay.finish())")
    link.click()
    screen.page.locator("main.home").wait_for()


def test_a_table_comes_after_its_state_its_script_and_its_log_have_each_failed(screens, server):
    screen = screens(size=PHONE).sit(new_table(server, "centim", SEATS))
    fail_once(screen, f"**/api/tables/{screen.code}", "**/centim/driver.js")
    is_cut = True
    screen.page.route("**/log?*", lambda route: route.abort() if is_cut else route.continue_())
    screen.page.reload()
    for words in ("La table ne répond pas", "pas pu se charger"):
        expect(screen.page.locator("main h1")).to_contain_text(words)
        screen.press("Réessayer")
    expect(screen.page.locator(".strip [role=alert]")).to_contain_text("La table ne répond pas")
    screen.assert_fits()
    with screen.page.expect_request("**/log?*"):
        screen.press("Réessayer")
    is_cut = False
    screen.page.evaluate("document.querySelector('.strip [role=alert] button')?.click()")
    at_step(screen, "add")
    expect(screen.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
def test_words_that_do_not_come_leave_the_page_in_its_language(screens):
    screen = fail_once(screens().visit(), "**/words/en.json")
    screen.press("English")
    expect(screen.page.locator(".notice")).to_contain_text("réessaie")
    screen.press("English")
    expect(screen.page.locator("html")).to_have_attribute("lang", "en")


def test_the_game_goes_on_when_every_animation_throws(screens, server):
    screen = screens(speed="fast")
    screen.tolerate("broken on purpose")
    screen.page.add_init_script(
        "Element.prototype.animate = () => { throw new Error('broken on purpose') }"
    )
    screen.sit(new_table(server, "centim", SEATS, pauses=False))
    at_step(screen, "add")
    view = seat_view(screen, server)
    play_centim_turn(screen, view, f"discard {view.hand[0]}")
    expect(screen.page.locator(".notice")).to_contain_text("raté")
    screen.page.locator(CALLS["centim"]).wait_for()
    expect(screen.page.locator(".bar-title")).to_contain_text("Ronde 2")
    assert look(screen, server)["view"]["to_move"] == 1
    expect(screen.page.locator("#flights > *")).to_have_count(0)


def test_a_bad_record_is_named_and_so_is_its_illegal_move(screens):
    screen = screens().visit()
    screen.tolerate("status of 422")
    illegal = centim_record([0, 0], [[1, 2, 3, 4, 5, 6]] * 2) | {"moves": ["pass", "discard 9"]}
    for name, text, words in (
        ("dimanche.json", json.dumps(illegal), "le coup 2 est refusé. Il ne te reste pas de 9"),
        ("courses.txt", "du pain", "JSON"),
    ):
        with screen.page.expect_file_chooser() as chooser:
            open_tool(screen, "Ouvrir une partie")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        expect(screen.page.locator(".notice")).to_contain_text(name)
        expect(screen.page.locator(".notice")).to_contain_text(words)
