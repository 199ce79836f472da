"""Plays Nain Jaune through the page, from what it shows."""

from tablee.games.nain_jaune.cards import BOARD, value_of
from tests.web.looking import NEXT

CALLS = {
    "count": ".counting",
    "pause": f".settling .primary{NEXT}",
    "nain-jaune": ".nain-jaune[data-turn]",
}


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
    cards = screen.page.locator(".counting use").evaluate_all(
        "uses => uses.map(use => use.getAttribute('href').replace('#card-', ''))"
    )
    counting = screen.page.locator(".counting").element_handle()
    screen.enter_number(sum(map(value_of, cards)))
    counting.wait_for_element_state("hidden")
    screen.page.locator(f'.counting use[href="#card-{cards[0]}"]').wait_for(state="detached")
