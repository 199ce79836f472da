"""A table of each game with its animations on. Only their waits are cut short."""

from playwright.sync_api import expect

from tests.tables import centim_record, nain_jaune_record
from tests.web.browser import open_record
from tests.web.players import CALLS, look, play_centim_turn, seat_view, step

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


def test_nain_jaune_s_cards_and_chips_fly_from_the_deal_to_the_settling(screens, server):
    record = nain_jaune_record(2, ["AS 2S 3S 4S 5S 6S 7D"], max_deals=1, announce="automatic")
    screen = sit_animated(screens, server, record)
    calls = []
    while "end" not in calls:
        screen.page.locator(", ".join(CALLS.values())).first.wait_for()
        calls.append(step(screen, server))
    assert "pause" in calls
    assert {"#back-nain-jaune", "#card-AS", "#card-7D", "#chip-1", "confetti"} <= flown(screen)
    chips = sorted(look(screen, server)["view"]["chips"], reverse=True)
    expect(screen.page.locator(".ranking strong")).to_have_text(list(map(str, chips)))
