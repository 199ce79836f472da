"""The lab's form, as a designer uses it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE

PATIENCE_MS = 300_000  # a study has the lowest priority, and may have to compile


@pytest.mark.slow
def test_a_designer_cancels_one_study_and_reads_the_report_of_another(screens, own_server):
    screen = screens(own_server.url, language="en", size=PHONE).visit()
    page = screen.page
    screen.press("Class and tools")
    screen.press("Playtest lab")
    screen.press("Nain Jaune")
    expect(page.get_by_text("“Yardstick” bots ignore this rule")).to_have_count(2)
    screen.assert_fits()
    screen.assert_accessible()

    games = page.get_by_label("Games for each figure")
    games.fill("1000000000")
    screen.press("Run the study")
    expect(page.get_by_text(re.compile(r"^[1-9][\d,]* of 12,"))).to_be_visible(timeout=PATIENCE_MS)
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_visible()
    screen.assert_accessible()
    screen.press("Cancel")
    expect(page.get_by_text("The study was cancelled")).to_be_visible()

    games.fill("200")
    screen.press("Several values of a number")
    page.get_by_label("Number to vary").first.select_option("chips")
    screen.press("Run the study")
    link = page.get_by_role("link", name="Read the report")
    expect(link).to_be_visible(timeout=PATIENCE_MS)
    screen.assert_fits()
    with page.expect_download() as saving:
        page.get_by_role("link", name="JSON").click()
    rule_sets = json.loads(saving.value.path().read_bytes())["rule_sets"]
    assert [each["rules"] for each in rule_sets] == [{}, {"chips": 60}, {"chips": 240}]

    with screen.context.expect_page() as opening:
        link.click()
    report = opening.value
    expect(report.get_by_text("Games are shorter")).to_be_visible()
    expect(report.locator("header")).to_have_css("background-color", "rgb(23, 80, 58)")


@pytest.mark.slow
def test_the_form_outlives_a_reload_and_a_study_outlives_a_failed_poll(screens, own_server):
    screen = screens(own_server.url, language="en", size=PHONE).visit("lab")
    screen.tolerate("ERR_FAILED")
    page = screen.page
    screen.press("Nain Jaune")
    screen.press("Several values of a number")
    values = page.get_by_role("textbox", name="Values")
    values.fill("4 4")
    page.get_by_label("Games for each figure").fill("1000000000")
    page.reload()
    expect(values).to_have_value("4 4")
    expect(screen.button("Nain Jaune")).to_have_attribute("aria-pressed", "true")
    screen.press("Run the study")
    expect(page.locator(".notice")).to_contain_text("at least two different values")

    values.fill("4 5")
    page.route("**/api/local/lab/*", lambda route: route.abort(), times=2)
    with page.expect_response("**/api/local/lab/*"):
        screen.press("Run the study")
    screen.press("Cancel")
    expect(page.get_by_text("The study was cancelled")).to_be_visible()


def test_a_guest_is_not_offered_the_lab(screens, server):
    url = server.url.replace("127.0.0.1", "localhost")
    screen = screens(url, language="en")
    screen.page.route(lambda asked: not asked.startswith(url), lambda route: route.abort())
    screen.tolerate("ERR_FAILED")
    screen.visit()
    expect(screen.button("Playtest lab")).to_have_count(0)
    screen.visit("lab")
    expect(screen.page.get_by_text("only on the computer that runs Tablée")).to_be_visible()
