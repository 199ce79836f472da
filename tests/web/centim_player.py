"""Plays Centim through the page. A bot, given the seat's view, only decides what to tap."""

import re

from playwright.sync_api import expect

from tablee.bots import choose_move
from tablee.games import GAMES
from tablee.games.centim import choices, turn
from tablee.games.centim import options as centim_options
from tablee.games.centim.cards import cards_showing
from tablee.games.centim.view import View as CentimView
from tests.web.looking import NEXT, look

CALLS = {"pause": f".bids + .actions .primary{NEXT}", "centim": ".stage[data-step=add]"}


def take_turn(screen, server, level):
    view = seat_view(screen, server)
    play_centim_turn(screen, view, choose_move(GAMES["centim"], level, view, ()))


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
