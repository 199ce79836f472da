"""Follows a lesson as a child would: taps where the hand points, and does the sums."""

from tests.web.centim_player import touch_hand
from tests.web.looking import NEXT
from tests.web.nain_jaune_player import count_cards

CALLS = {
    "note": ".coach-note .primary",
    "count": ".counting",
    "hand": ".felt [data-point]",
    "unaided": ".centim[data-step=add] .flag.aim[data-flag='57']",
    "next": f".settling .primary{NEXT}",
}
FIRST_CALL = "calls => Object.keys(calls).find(name => document.querySelector(calls[name]))"
_SIGHT = """() => [document.querySelector("#app").innerText,
    document.querySelector("[data-point]")?.outerHTML,
    document.querySelector(".centim")?.dataset.step].join()"""


def follow_lesson(screen, seen=lambda call: None):
    """Until the coach offers a real game. `seen` is called before each action."""
    page = screen.page
    while True:
        call = page.wait_for_function(FIRST_CALL, arg=CALLS).json_value()
        seen(call)
        if page.locator(".prize").count():
            return
        before = page.evaluate(_SIGHT)
        if call == "unaided":
            for card in (3, 6):
                touch_hand(screen, card)
        elif call == "count":
            count_cards(screen)
        else:
            screen.press(page.locator(CALLS[call]))
        page.wait_for_function(f"before => ({_SIGHT})() !== before", arg=before)
        if call == "note" and "La suite" in before:
            page.locator(".coach-note.closing").wait_for(state="detached")
