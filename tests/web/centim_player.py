"""Plays Centim through the page. A bot, given the seat's view, only decides what to tap."""

import re

import httpx
from playwright.sync_api import expect

from tablee.bots import choose_move
from tablee.games import GAMES
from tablee.games.centim import options as centim_options
from tablee.games.centim import turn
from tablee.games.centim.cards import cards_showing
from tablee.games.centim.view import View as CentimView
from tests.tables import centim_record
from tests.web.browser import open_record
from tests.web.looking import NEXT, look

RIVAL = [1, 2, 3, 3, 5, 7]
CALLS = {"pause": f".centim:has(.bids) {NEXT}", "centim": ".centim[data-step=add]"}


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
    screen.press(screen.page.locator(f'.hand [data-card="{card}"][aria-pressed=false]'))


def score_card(screen, card):
    return screen.page.locator(f'.own .score [data-card="{card}"][aria-pressed=false]')


def bid(screen, card):
    screen.press(screen.page.locator(f'[data-bid="{card}"]'))


def press_next(screen):
    screen.press(screen.page.locator(f".centim {NEXT}:not([aria-disabled])"))


def at_step(screen, name):
    """`barter`, `add` (a card goes to the sum), `lay` (it goes to a slot) or `tidy`."""
    expect(screen.page.locator(".centim")).to_have_attribute("data-step", name)


def play_centim_turn(screen, view, text):
    """Tap out the turn `text`, in French, adding first, under any kind of help."""
    page, move = screen.page, GAMES["centim"].parse_move(text)
    plan = turn.resolve(view, move)
    at_step(screen, "add")
    if move.barter:
        _barter(screen, move.barter, plan.opening.hand)
    for card in move.add:
        touch_hand(screen, card)
    for card in move.tap:
        screen.press(score_card(screen, card))
    if plan.laying.advances and page.locator(".centim").get_attribute("data-help") != "add":
        _lay(screen, plan.laying)
    press_next(screen)
    if not plan.laying.wins:
        _tidy(screen, move)
    page.locator(
        ".centim:not([data-step=tidy], :has([data-where])), .ending, .verdict-card"
    ).first.wait_for()


def _barter(screen, barter, hand):
    page = screen.page
    screen.press("Troc")
    touch_hand(screen, barter.card)
    name = page.locator(f'.place[data-spot="seat-{barter.seat}"]').get_attribute("aria-label")
    screen.press(f"Troquer avec {name}")
    page.wait_for_function(
        "hand => [...document.querySelectorAll('[data-step=add] .hand [data-card]')]"
        ".map(card => card.dataset.card).join() === hand.join()",
        arg=list(hand),
    )


def _lay(screen, laying):
    press_next(screen)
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


def _tidy(screen, move):
    at_step(screen, "tidy")
    if move.bid:
        bid(screen, move.bid)
    for card in move.discard:
        touch_hand(screen, card)
    if move.take:
        screen.press("Récup")
        screen.press(re.compile(f"^Le {move.take},"))
    press_next(screen)


def sit_at(screen, server, record, help="find"):
    """Open a record's table, as its first person, with this kind of help."""
    invitation = open_record(server, record)
    seat = record["bots"].index(None) + 1
    httpx.put(
        f"{server.url}/api/tables/{invitation['code']}/seats/{seat}/adding",
        json={"help": help},
        headers={"authorization": f"Bearer {invitation['token']}"},
        timeout=60,
    ).raise_for_status()
    return screen.sit(invitation)


def sit_with(screen, server, score, hand, help="find", **rules):
    """At the start of a turn, against a bot on 57."""
    record = {**centim_record([score, 57], [hand, RIVAL], **rules), "bots": [None, "easy"]}
    at_step(sit_at(screen, server, record, help), "add")
    return screen
