"""Plays Nain Jaune through the page, from what it shows."""

import httpx

from tablee.games.nain_jaune.cards import BOARD, value_of
from tests.tables import nain_jaune_record
from tests.web.browser import open_record
from tests.web.looking import NEXT

CALLS = {
    "count": ".counting:has(.for-me)",
    "pause": f".settling .primary{NEXT}",
    "nain-jaune": ".nain-jaune[data-turn]",
}


def sit_with(screen, server, hands, moves=(), *, seats=8, people=1, help="find", **rules):
    """At a table whose first `people` seats are this screen's. `names` may be among the rules."""
    names = rules.pop("names", None)
    record = nain_jaune_record(seats, hands, opening="free", **rules)
    record |= {"moves": moves, "bots": [None] * people + ["yardstick"] * (seats - people)}
    table = open_record(server, record | ({"players": names[:seats]} if names else {}))
    for seat in range(1, people + 1):
        url = f"{server.url}/api/tables/{table['code']}/seats/{seat}/adding"
        headers = {"authorization": f"Bearer {table['token']}"}
        httpx.put(url, json={"help": help}, headers=headers, timeout=60).raise_for_status()
    return screen.sit(table)


def lay(screen, *cards):
    for card in cards:
        screen.page.locator(CALLS["nain-jaune"]).wait_for()
        screen.press(screen.page.locator(f'.hand [data-card="{card}"]'))


def play_nain_jaune_move(screen):
    """Reads the rank asked for and the hand from the page, and plays as the yardstick does."""
    page = screen.page
    need, hand = page.evaluate(
        """[document.querySelector('.need').dataset.need,
            [...document.querySelectorAll('.hand [data-card]')].map(card => card.dataset.card)]"""
    )
    fitting = [card for card in hand if card[:-1] == (need or hand[0][:-1])]
    card = max(fitting, key=lambda card: card in BOARD, default=None)
    screen.press(page.locator(f'.hand [data-card="{card}"]' if card else "[data-key=sans]"))
    qui_prend = page.locator("[data-key=qui-prend]")
    if card in BOARD and qui_prend.count():
        screen.press(qui_prend)


def count_cards(screen):
    """On the keypad or, for a player who is shown, card by card."""
    page = screen.page
    cards = page.locator(".spread use").evaluate_all(
        "uses => uses.map(use => use.getAttribute('href').replace('#card-', ''))"
    )
    is_by_count = page.get_by_text("Chaque carte vaut 1.").count()
    if page.locator(".counting.shown").count():
        while not page.locator(".counting .choices").count():
            screen.press(page.locator(".spread [data-point]"))
        screen.press(str(sum(map(int, page.locator(".worth-badge").all_inner_texts()))))
    else:
        while page.locator(".keypad input").input_value():  # begun before a reload
            screen.press(page.locator(".keypad .key").first)
        screen.enter_number(len(cards) if is_by_count else sum(map(value_of, cards)))
    page.locator(f'.counting use[href="#card-{cards[0]}"]').wait_for(state="detached")
