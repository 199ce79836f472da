"""Follows a lesson as a child would: reads the note, taps the stars, and does the sums."""

import re

from tests.web.centim_player import touch_hand
from tests.web.looking import NEXT
from tests.web.nain_jaune_player import count_cards

CALLS = {
    "note": ".coach-note .primary",
    "star": ".held.hinted, .controls .hinted",
    "lay": ".stage[data-step=lay] .slot.wanted",
    "count": ".counting",
    "unaided": ".centim:not(:has(.hand .raised)) .stage[data-step=add] .guided",
    "next": f":is(.stage[data-step], .settling, .stage:has(.bids)) .primary{NEXT}",
}
FIRST_CALL = "calls => Object.keys(calls).find(name => document.querySelector(calls[name]))"


def follow_lesson(screen, seen=lambda call: None):
    """Until the coach offers a real game. `seen` is called before each action."""
    page = screen.page
    while True:
        call = page.wait_for_function(FIRST_CALL, arg=CALLS).json_value()
        seen(call)
        if page.locator(".prize").count():
            return
        before = page.evaluate(_SIGHT)
        if call == "lay":
            _lay_the_total(screen)
        elif call == "unaided":
            for card in (3, 6):
                touch_hand(screen, card)
        elif call == "count":
            count_cards(screen)
        else:
            screen.press(page.locator(CALLS[call]))
        page.wait_for_function(f"before => ({_SIGHT})() !== before", arg=before)
        if call == "note" and "La suite" in before:
            page.locator(".coach-note .big").wait_for(state="detached")


_SIGHT = """() => [document.querySelector("#app").innerText,
    document.querySelectorAll(".hinted").length].join()"""


def _lay_the_total(screen):
    page = screen.page
    total = sum(map(int, re.findall(r"\d+", page.locator(".laying .sum").inner_text())))
    for digit in f"{total:02}"[-2:]:
        card = int(digit) or 10
        free = page.locator(":is(.hand, .own .score) [aria-pressed=false]:not(.lent)")
        screen.press(free.and_(page.get_by_label(re.compile(rf"(^|\s){card}$"))))
    page.locator(".stage[data-step=lay]").wait_for(state="detached")
