"""A table of each game with its animations on. Only their waits are cut short."""

import pytest
from playwright.sync_api import expect

import tablee
from tests.tables import centim_record
from tests.web.browser import open_record
from tests.web.centim_player import play_centim_turn, seat_view
from tests.web.company import hand
from tests.web.looking import look
from tests.web.players import CALLS, step

# A wait of a few seconds, a flight or a pause for reading, ends at once; a patience is left alone.
HASTE = """
  const [later, animate] = [setTimeout, Element.prototype.animate];
  window.setTimeout = (ring, ms) => later(ring, ms < 4000 ? 0 : ms);
  window.flown = [];
  Element.prototype.animate = function (...how) {
    flown.push(this.querySelector("use")?.getAttribute("href") ?? "confetti");
    return animate.apply(this, how);
  };
"""


def sit_animated(screens, server, record):
    screen = screens(speed="normal")
    screen.page.add_init_script(HASTE)
    return screen.sit(open_record(server, record | {"bots": [None, "yardstick"]}))


def flown(screen):
    expect(screen.page.locator("#flights > *")).to_have_count(0)
    return set(screen.page.evaluate("flown"))


@pytest.mark.slow
def test_centim_s_cards_fly_through_a_round_and_to_a_win(screens, server):
    hands = [[1, 5, 6, 9, 10, 10], [1, 2, 3, 4, 5, 6]]
    screen = sit_animated(screens, server, centim_record([91, 12], hands))
    screen.page.locator(CALLS["centim"]).wait_for()
    play_centim_turn(screen, seat_view(screen, server), "bid 6 discard 5")
    screen.press(screen.page.locator(CALLS["pause"]))
    screen.page.locator(CALLS["centim"]).wait_for()
    scores = look(screen, server)["view"]["scores"]
    assert scores[1] > 12
    expect(screen.page.locator(".rivals .score")).to_have_attribute(
        "aria-label", f"Score\u00a0: {scores[1]}"
    )
    play_centim_turn(screen, seat_view(screen, server), "add 9")
    screen.page.locator(".ending").wait_for()
    assert {"#back-centim", "#centim-yellow-5", "#centim-blue-zero", "confetti"} <= flown(screen)


def test_nain_jaune_s_cards_and_chips_fly_through_a_settling_and_the_next_deal(screens, server):
    match = tablee.new_match("nain-jaune", ["Léa", "Noé"], {"announce": "automatic"}, seed=1)
    while match.view(1).deal == 1:
        match.play(tablee.bot_move(match, "yardstick"))
    record = match.record().to_json()
    screen = sit_animated(screens, server, record | {"moves": record["moves"][:-5]})
    calls = []
    while "pause" not in calls:
        screen.page.locator(", ".join(CALLS.values())).first.wait_for()
        calls.append(step(screen, server))
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    last_card = record["moves"][-1].removesuffix("!")
    assert {"#back-nain-jaune", f"#card-{last_card}", "#chip-1"} <= flown(screen)
    view = look(screen, server, "?seat=1")["view"]
    assert (view["deal"], hand(screen)) == (2, view["hand"])
    expect(screen.page.locator("[data-spot=purse-1]")).to_have_text(str(view["chips"][0]))
