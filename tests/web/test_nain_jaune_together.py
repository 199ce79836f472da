"""Nain Jaune for several people: on one screen, and on several."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.web.company import TV, phone, sit_down
from tests.web.looking import look
from tests.web.nain_jaune_player import count_cards, lay, sit_with
from tests.web.players import CALLS, step

pytestmark = pytest.mark.slow

HANDS = ["2C 3C 6C 9C", "4C 5C QC QD", "7C 8C JH KS", "10H JS KC KD"]
# All that a screen holds, seen or not, but the drawings' own figures.
EVERYTHING = """() => [...document.querySelectorAll("#app *, #announcer")].flatMap((element) => [
  element.childElementCount && element.id !== "announcer" ? "" : element.textContent,
  ...(element.closest("svg") ? ["aria-label"] : element.getAttributeNames())
    .filter((name) => name !== "style").map((name) => element.getAttribute(name)),
  ...[...element.childNodes].map((node) => node.data),
]).join(" ")"""


def who_took_the_screen(screen, server):
    """In one deal, in order."""
    names = []
    while True:
        screen.page.locator(", ".join(CALLS.values())).first.wait_for()
        if screen.page.locator(CALLS["curtain"]).count():
            assert screen.page.locator("[data-card]").count() == 0
            names.append(screen.page.locator(".own-place bdi").inner_text())
        if step(screen, server) in ("count", "pause"):
            return " ".join(names)


@pytest.mark.parametrize(
    ("hold_back", "names"),
    [
        (False, "Léa Noé Léa Inès Léa"),
        (True, "Léa Noé Inès Sami Léa Noé Inès Sami Léa"),
    ],
)
def test_a_shared_screen_changes_hands_only_for_a_choice(screens, server, hold_back, names):
    # With `auto_sans` too: under `hold_back`, nothing may say « sans » for anyone.
    screen = screens(auto_sans=hold_back)
    rules = {"hand": 4, "hold_back": hold_back, "announce": "automatic"}
    sit_with(screen, server, HANDS, seats=4, people=4, **rules)
    assert who_took_the_screen(screen, server) == names


def test_a_hand_stays_open_until_someone_else_needs_the_screen(screens, server):
    screen = screens()
    hands = ["2C 5C 9C JC", "6C QC QD KD", "8C 8D KH KS"]
    page = sit_with(screen, server, hands, seats=3, people=3, hand=4, announce="automatic").page
    screen.press("Je suis Léa")
    lay(screen, "2C")
    screen.press("Sans 3")
    # Nobody has a 3, so the lead comes back to her.
    expect(page.locator(".nain-jaune[data-turn] .words")).to_have_text(
        "Pose la carte que tu veux\u00a0!"
    )
    lay(screen, "5C")
    screen.press("Sans 6")
    expect(page.locator(CALLS["curtain"])).to_contain_text("Je suis Noé")
    assert page.locator("[data-card]").count() == 0


def test_the_curtain_is_drawn_again_and_a_held_card_stays_laid(screens, server):
    screen = screens(grace="endless")
    page = sit_with(screen, server, HANDS, seats=4, people=4, hand=4).page
    screen.press(page.locator(CALLS["curtain"]))
    lay(screen, "2C")
    expect(page.locator("[data-card]")).to_have_count(3)
    screen.press(page.locator(".bar [data-key=hide]"))
    expect(page.locator("[data-card]")).to_have_count(0)
    screen.press(page.locator(CALLS["curtain"]))
    expect(page.locator("[data-card]")).to_have_count(3)


def test_a_setting_says_a_forced_sans_for_a_lone_player(screens, server):
    screen = sit_with(screens(auto_sans=True), server, HANDS, ["2C", "3C"], seats=4, hand=4)
    expect(screen.page.locator(".nain-jaune[data-turn] .need")).to_have_text("6")


@pytest.mark.parametrize(("max_deals", "ending"), [(2, "he counts"), (1, "the host moves on")])
def test_no_screen_tells_a_total_that_is_being_counted(screens, server, max_deals, ending):
    hands = ["2C 3C 4C 5C", "9C 8D JH KS"]  # Noé owes 37, which takes his 485 to 448
    rules = {"hand": 4, "chips": 500, "max_deals": max_deals, "announce": "automatic"}
    lea = sit_with(screens(), server, hands, ["2C", "3C", "4C"], seats=2, people=2, **rules)
    url, host = f"{server.url}/api/tables/{lea.code}", {"authorization": f"Bearer {lea.token}"}
    httpx.put(f"{url}/seats/2", json={}, headers=host, timeout=60).raise_for_status()
    noe = sit_down(phone(screens).visit(f"t/{lea.code}"), "Noé")
    tv = screens(size=TV).visit(f"t/{lea.code}/tv")
    tv.page.locator(".nain-jaune").wait_for()
    lay(lea, "5C")

    for is_reloaded in (False, True):
        for screen in (lea, noe, tv):
            if is_reloaded:
                screen.page.reload()
            sign = CALLS["count"] if screen is noe else ".payer:has-text('Noé') .thinking"
            screen.page.locator(sign).wait_for()
            screen.press("Journal")
            screen.page.locator(".log li").first.wait_for()
            shown = screen.page.evaluate(EVERYTHING)
            assert "pose le 4 de trèfle" in shown
            assert re.findall(r"\b(?:37|448|433|522|552|537)\b", shown) == []
            screen.press("Fermer")

    if ending == "he counts":
        count_cards(noe)
    else:
        lea.press("Ne plus attendre")
    for screen in (lea, noe):
        expect(screen.page.locator(".payments")).to_contain_text("8 + 9 + 10 + 10 = 37")
    expect(tv.page.locator("#announcer")).to_contain_text("= 37")
    assert look(lea, server)["table"]["counting"] == []
