"""Change a number, measure it, play it, measure that game, print it."""

import json

import pytest
from playwright.sync_api import expect

from tablee.cli import main
from tests.printing.reading import pages_of, text_of
from tests.web.players import play_to_the_end
from tests.web.test_lab import PATIENCE_MS

pytestmark = pytest.mark.slow


def follow(screen, link):
    """From the study's report, the link of its last set of rules, in the report's own tab."""
    with screen.context.expect_page() as opening:
        screen.visit("lab").page.get_by_role("link", name="Read the report").click()
    screen.page = opening.value
    screen.page.locator(f".offer a.{link}").last.click()
    return screen.page.locator(".variant h2").first.inner_text()


def test_a_variant_goes_from_the_lab_to_the_table_back_to_the_lab_and_to_paper(
    screens, own_server, tmp_path
):
    screen = screens(own_server.url, language="en").visit("lab")
    page = screen.page
    screen.press("Nain Jaune")
    screen.press("Several values of a number")
    page.get_by_label("Number to vary").first.select_option("max_deals")
    page.get_by_role("textbox", name="Values").fill("3 1")
    page.get_by_label("Games for each figure").fill("50")
    page.get_by_text("Reference rules").click()
    page.get_by_label("Cards in hand").fill("4")
    screen.press("Run the study")
    expect(page.get_by_text("Your report is ready")).to_be_visible(timeout=PATIENCE_MS)
    rules = {"max_deals": 1, "hand": 4}

    name = follow(screen, "play")
    screen.press("Play")
    play_to_the_end(screen, own_server)
    expect(screen.page.locator("h1").first).to_contain_text(name)
    screen.press("Menu")
    with screen.page.expect_download() as saving:
        screen.press("Save the game")
    saving.value.save_as(tmp_path / "games" / "ours.json")
    record = json.loads(saving.value.path().read_bytes())
    assert (record["variant"], record["rules"]) == (name, rules)

    words = ["--from", str(tmp_path / "games"), "--out", str(tmp_path / "people.html")]
    assert main(["lab", "nain-jaune", *words, "--games", "50", "--jobs", "1"]) == 0
    rule_sets = json.loads((tmp_path / "people.json").read_bytes())["rule_sets"]
    played = [(each["rules"], each["records"]["games"]) for each in rule_sets if "records" in each]
    assert played == [(rules, 1)]

    own_server.restart()
    screen.page.reload()  # for the new key
    assert follow(screen, "print") == name
    with screen.page.expect_download() as saving:
        screen.press("Download the PDF")
    sheet = text_of(pages_of(saving.value.path().read_bytes())[1])
    for words in (name, "gets 4 cards", "after deal 1 at the latest"):
        assert " ".join(words.split()) in sheet
    assert "15 cards" not in sheet
