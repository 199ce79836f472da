"""Plays through the page alone. A bot, given the seat's view, only decides what to tap."""

import re

import httpx
from playwright.sync_api import expect

from tablee.bots import choose_move
from tablee.coach import puzzles
from tablee.games import GAMES
from tablee.games.centim import choices, turn
from tablee.games.centim import options as centim_options
from tablee.games.centim.cards import cards_showing
from tablee.games.centim.view import View as CentimView
from tablee.games.nain_jaune.cards import BOARD, value_of

NEXT = "[data-key=next]"
# Whatever this screen is waiting for its player to do.
CALLS = {
    "end": ".ending",
    "count": ".counting",
    "pause": f":is(.settling, .bids + .actions) .primary{NEXT}",
    "curtain": "[data-key=reveal]",
    "centim": ".stage[data-step=add]",
    "nain-jaune": ".nain-jaune[data-turn]",
}


def waiting_for(screen):
    return screen.page.evaluate(
        "calls => Object.keys(calls).find(name => document.querySelector(calls[name]))", CALLS
    )


def step(screen, server, level="yardstick"):
    """Do the one thing that the screen is waiting for, if any, and say what it was."""
    call = waiting_for(screen)
    if call == "count":
        count_cards(screen)
    elif call in ("pause", "curtain"):
        screen.press(screen.page.locator(CALLS[call]))
    elif call == "centim":
        view = seat_view(screen, server)
        play_centim_turn(screen, view, choose_move(GAMES["centim"], level, view, ()))
    elif call == "nain-jaune":
        play_nain_jaune_move(screen)
    return call


def play_to_the_end(screen, server, level="yardstick"):
    while True:
        screen.page.locator(", ".join(CALLS.values())).first.wait_for()
        if step(screen, server, level) == "end":
            return


def look(screen, server, path=""):
    """With no `server`, as in the pocket edition, through the page."""
    if server is None:
        return screen.ask("GET", f"/api/tables/{screen.code}{path}", token=screen.token)
    headers = {"authorization": f"Bearer {screen.token}"}
    url = f"{server.url}/api/tables/{screen.code}{path}"
    return httpx.get(url, headers=headers, timeout=60).raise_for_status().json()


def seat_view(screen, server):
    seat = look(screen, server)["view"]["to_move"]
    return centim_view(look(screen, server, f"?seat={seat}")["view"])


def centim_view(plain):
    fields = {key: _frozen(value) for key, value in plain.items()}
    return CentimView(**fields | {"options": centim_options.Options(**fields["options"])})


def _frozen(value):
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def touch_hand(screen, card):
    free = f'.hand [data-card="{card}"][aria-pressed=false]:not(.lent)'
    screen.press(screen.page.locator(free))


def score_card(screen, card):
    cards = screen.page.locator(".own .score [aria-pressed=false]:not(.lent)")
    return cards.and_(screen.page.get_by_label(re.compile(rf"\s{card}$")))


def at_step(screen, name):
    expect(screen.page.locator(".stage")).to_have_attribute("data-step", name)


def play_centim_turn(screen, view, text):
    """Tap out the turn `text`, in French, with "I add"."""
    page, move = screen.page, GAMES["centim"].parse_move(text)
    plan = turn.resolve(view, move)
    if move.barter:
        screen.press("Troc")
        touch_hand(screen, move.barter.card)
        name = page.locator(f'.place[data-spot="seat-{move.barter.seat}"]').get_attribute(
            "aria-label"
        )
        screen.press(f"Troquer avec {name}")
        page.wait_for_function(
            "hand => [...document.querySelectorAll('.hand [data-card]')]"
            ".map(card => card.dataset.card).join() === hand.join()",
            arg=list(plan.opening.hand),
        )
    for card in move.add:
        touch_hand(screen, card)
    for card in move.tap:
        screen.press(score_card(screen, card))
    screen.press(page.locator(NEXT))
    if plan.laying.advances:
        _lay(screen, plan.laying)
    if not plan.laying.wins:
        _finish(screen, view, move, plan)
    page.locator(".stage:not([data-step]), .stage[data-step=add], .ending").wait_for()


def _lay(screen, laying):
    at_step(screen, "lay")
    reused, borrowed = list(laying.reused), list(laying.borrowed)
    for card in cards_showing(laying.score):
        if card in reused:
            reused.remove(card)
            screen.press(score_card(screen, card))
        elif card in borrowed:
            borrowed.remove(card)
            screen.press("Emprunter")
            screen.press(re.compile(f"^Le {card},"))
        else:
            touch_hand(screen, card)


def _finish(screen, view, move, plan):
    onward = screen.page.locator(NEXT)
    hand = plan.laying.hand
    if hand and view.players > 1:
        at_step(screen, "bid")
        if move.bid:
            touch_hand(screen, move.bid)
        screen.press(onward)
    if len(hand) > bool(move.bid):
        at_step(screen, "discard")
        for card in move.discard:
            touch_hand(screen, card)
        screen.press(onward)
        if len(choices.takes(view, plan.laying, move.bid, move.discard)) == 1:
            return
    at_step(screen, "draw")
    if move.take:
        screen.press("Récup")
        screen.press(re.compile(f"^Le {move.take},"))
    screen.press(onward)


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


def solve_puzzle(screen):
    """The coach's own solution only decides what to tap."""
    kind, level, seed = screen.page.locator(".puzzle.open").get_attribute("data-key").split()
    solution = puzzles.solve(puzzles.make_puzzle(kind, int(level), int(seed)))
    for card in solution.cards:
        touch_hand(screen, card)
    for card in solution.tapped:
        screen.press(score_card(screen, card))
    if kind != "count":
        screen.press("Valider")
    if kind in ("count", "farthest"):
        screen.enter_number(solution.total)
    screen.page.locator(".puzzle.solved").wait_for()
