"""Plays by clicks alone, in English and in any edition. A bot only decides what to click."""

from tablee.bots import choose_move
from tablee.games import GAMES
from tablee.games.centim import turn
from tablee.games.centim.cards import cards_showing
from tablee.games.nain_jaune.cards import BOARD, value_of
from tests.engines.drivers import until
from tests.web.centim_player import centim_view
from tests.web.looking import NEXT
from tests.web.players import CALLS

TITLES = {"centim": "Centim", "nain-jaune": "Nain Jaune"}
_LOOK = """
const code = location.hash.split("/")[2];
const key = Object.keys(localStorage).find((name) => name.startsWith("tablee.tables"));
const { token } = JSON.parse(localStorage.getItem(key))[code];
return window.tablee.request("GET", `/api/tables/${code}${arguments[0]}`, { token });
"""


def start(tab, game, rival=None):
    """From home to a dealt table, where nothing goes on by the clock."""
    tab.wait_for(".home")
    tab.press("Settings", "Instant", "Close")
    if rival:
        tab.press(f"My table: {TITLES[game]}")
        tab.click(".sitter", "^Seat 2")
        tab.click(".characters button", f"level {rival[-1]}$")
        tab.press("Play")
    else:
        tab.press(f"Play {TITLES[game]}")
    if tab.wait_for(".picker, .felt") and tab.find(".picker"):
        tab.click(".picker .portrait")
    tab.wait_for(".felt[aria-busy=false]")
    if game == "nain-jaune":
        tab.press("Menu", "Settings", "No limit", "Close")


def look(tab, path=""):
    """What the application says of the table on show."""
    answer = tab.run(_LOOK, path)
    assert answer["status"] == 200, answer
    return answer["body"]


def has_moved(tab):
    return any(entry["seat"] == 1 for entry in look(tab, "/log")["entries"])


def step(tab):
    """Do the next thing that the page waits for, and say what it was."""
    first = "return arguments[0].find(([, selector]) => document.querySelector(selector))"
    call, selector = until(lambda: tab.run(first, list(CALLS.items())), "the player's turn")
    if call == "centim":
        _play_centim_turn(tab)
    elif call == "nain-jaune":
        _play_nain_jaune_move(tab)
    elif call == "count":
        _count(tab)
    elif call != "end":
        # A pause that was just ended may still be on show, and leave before the click.
        until(lambda: tab.try_to_click(selector) or not tab.find(selector), "the pause to end")
    return call


def _play_centim_turn(tab):
    view = centim_view(look(tab, "?seat=1")["view"])
    move = GAMES["centim"].parse_move(choose_move(GAMES["centim"], "yardstick", view, ()))
    laying = turn.resolve(view, move).laying
    _touch(tab, ".hand", move.add)
    _touch(tab, ".own .score", move.tap)
    if laying.advances:
        tab.click(NEXT)
        tab.wait_for(".centim[data-step=lay]")
        reused = list(laying.reused)
        for card in cards_showing(laying.score):
            _touch(tab, ".own .score" if card in reused else ".hand", [card])
            if card in reused:
                reused.remove(card)
        tab.wait_for(".flag.aim")
    tab.click(NEXT)
    if not laying.wins:
        tab.wait_for(".centim[data-step=tidy]")
        _touch(tab, ".hand", move.discard)
        tab.click(NEXT)
    still_mine = ".centim[data-step=tidy], .centim [data-where], .sum-place .piece, .equation.right"
    until(lambda: not tab.find(still_mine), "the turn to end")


def _touch(tab, pile, cards):
    for card in cards:
        tab.click(f'{pile} [data-card="{card}"][aria-pressed=false]')


def _play_nain_jaune_move(tab):
    (need,) = tab.attributes(".need", "data-need")
    hand = tab.attributes(".hand [data-card]", "data-card")
    card = next((card for card in hand if need in (None, card[:-1])), None)
    tab.click(f'.hand [data-card="{card}"]' if card else "[data-key=sans]")
    if card in BOARD:
        tab.click("[data-key=qui-prend]")


def _count(tab):
    """Card by card, as a beginner is shown."""
    faces = tab.attributes(".spread use", "href")
    while not tab.find(".counting .choices"):
        tab.click(".spread [data-point]")
    total = sum(value_of(face.removeprefix("#card-")) for face in faces)
    tab.click(".counting .choices button", f"^{total}$")
    until(lambda: not tab.find(f'.counting use[href="{faces[0]}"]'), "the count to be taken")
