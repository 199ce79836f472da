"""Plays Nain Jaune through the page, from what it shows."""

from tablee.games.nain_jaune.cards import BOARD, value_of
from tests.web.looking import NEXT

CALLS = {
    "count": ".counting:has(.for-me)",
    "pause": f".settling .primary{NEXT}",
    "nain-jaune": ".nain-jaune[data-turn]",
}


def lay(screen, *cards):
    for card in cards:
        screen.page.locator(CALLS["nain-jaune"]).wait_for()
        screen.press(screen.page.locator(f'.hand [data-card="{card}"]'))


def play_nain_jaune_move(screen):
    """Reads the rank asked for and the hand from the page, as a child would."""
    page = screen.page
    need, hand = page.evaluate(
        """[document.querySelector('.need').dataset.need,
            [...document.querySelectorAll('.hand [data-card]')].map(card => card.dataset.card)]"""
    )
    card = next((card for card in hand if need in (None, card[:-1])), None)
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
