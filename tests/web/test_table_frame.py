"""What surrounds a game: the door, the lobby, the bar, the ending, and the voice."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from tablee.bots import choose_move
from tablee.games import GAMES
from tests.web.browser import PHONE, new_table
from tests.web.centim_player import centim_view
from tests.web.company import ONE_DEAL, TV, expect_seated, hand, pair
from tests.web.looking import look
from tests.web.players import CALLS

pytestmark = pytest.mark.slow

LONG_NAMES = [f"{letter}{'W' * 20}" for letter in "ABCDEFGH"]
# A device with a voice of its own, one in another language, and one that is a remote service.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "remote", lang: "fr-FR", localService: false, default: true },
    { name: "english", lang: "en-GB", localService: true },
    { name: "own", lang: "fr-FR", localService: true },
  ],
  speak: ({ voice, text, onend }) => {
    if (text.trim()) spoken.push([voice.name, text]);
    queueMicrotask(onend);
  },
  cancel() {},
}});
"""


def play_elsewhere(screen, server, passes=False):
    """The move of this screen's seat, if it has one, sent from outside the page."""
    seen = look(screen, server)
    if (seat := seen["view"]["to_move"]) in seen["you"]["seats"]:
        view = centim_view(look(screen, server, f"?seat={seat}")["view"])
        move = "pass" if passes else choose_move(GAMES["centim"], "yardstick", view, ())
        body = {"seat": seat, "version": seen["version"], "move": move}
        url = f"{server.url}/api/tables/{screen.code}/moves"
        httpx.post(url, json=body, headers={"authorization": f"Bearer {screen.token}"})
    return seen["table"]["status"]


def finish(screen, server, passes=False):
    while play_elsewhere(screen, server, passes) != "finished":
        pass
    screen.page.reload()
    screen.page.locator(".ending").wait_for()


def against(screen, server, level, start, token):
    player = {"token": token, "name": "Léa", "face": "lion", "help": "find"}
    stored = json.dumps({"format": 1, "current": token, "players": [player]})
    screen.context.add_init_script(f"localStorage['tablee.players'] ??= {json.dumps(stored)}")
    screen.visit().page.evaluate("import('./web/lib/players.js').then(m => m.choosePlayer())")
    seats = [{"name": "Léa", "player": token, "face": "lion"}, {"bot": level}]
    table = new_table(server, "centim", seats, rules={"start": start}, pauses=False, deal=3)
    return screen.sit(table)


def test_a_win_leads_to_the_next_character_who_is_heard_once(screens, server):
    screen = screens(size=PHONE, by="touch")
    screen.context.add_init_script(VOICES)
    finish(against(screen, server, "level1", [85, 0], "a" * 32), server)
    expect(screen.page.locator(".ending.won .prompt")).to_contain_text("Biscotte")
    screen.assert_accessible()
    screen.assert_fits_everywhere()
    words = screen.page.locator(".prompt").text_content()
    assert screen.page.evaluate("spoken").count(["own", words]) == 1
    screen.press("Réécouter")
    assert screen.page.evaluate("spoken")[-2:] == [["own", words]] * 2

    screen.press("Jouer avec Biscotte")
    screen.page.locator(CALLS["centim"]).wait_for()
    assert [seat["bot"] for seat in look(screen, server)["table"]["seats"]] == [None, "level2"]


def test_a_loss_is_kind_and_a_voice_can_be_silenced(screens, server):
    screen = screens(voice=False)
    screen.context.add_init_script(VOICES)
    finish(against(screen, server, "level1", [0, 85], "b" * 32), server, passes=True)
    expect(screen.page.locator(".ending:not(.won) .prompt")).to_contain_text("Merci")
    expect(screen.page.locator(".ending-next .actions .button")).to_have_text(["Rejouer"])
    assert screen.page.evaluate("spoken") == []


def test_the_ending_fits_with_eight_long_names(screens, server):
    seats = [{"name": name, "bot": "easy"} for name in LONG_NAMES]
    screen = screens().sit(new_table(server, "nain-jaune", seats, rules=ONE_DEAL, pauses=False))
    finish(screen, server)
    screen.assert_fits_everywhere()


def test_a_guest_leaves_and_is_offered_her_seat_when_she_comes_back(screens, server):
    lea, noe = pair(screens, server)
    cards, code = hand(noe), lea.code
    for name in ("Menu", "Quitter la table", "Quitter la table"):
        noe.press(name)
    noe.page.locator(".home").wait_for()
    expect(noe.page.get_by_role("alert")).to_have_count(0)
    noe.visit(f"t/{code}").press("Reprendre ma place")
    assert hand(noe) == cards
    expect(noe.page).to_have_title("Centim · Tablée")
    play_elsewhere(lea, server, passes=True)
    expect(noe.page).to_have_title("● À toi de jouer\u00a0! Centim · Tablée")


def test_a_rematch_calls_back_a_replaced_guest_and_a_big_screen_that_comes_late(screens, server):
    lea, noe = pair(screens, server, rules={"start": [85, 0]}, pauses=False)
    first = lea.code
    body = {"body": {"bot": "easy"}, "token": lea.token}
    lea.page.evaluate(
        "([p, sent]) => tablee.request('PUT', p, sent)", [f"/api/tables/{first}/seats/2", body]
    )
    noe.button("Reprendre ma place").wait_for()
    finish(lea, server)
    lea.press("Rejouer")
    noe.press("Je suis Noé")
    noe.page.locator(".lobby").wait_for()
    expect_seated(lea, "Léa", "Noé")
    tv = screens(size=TV).visit(f"t/{first}/tv")
    tv.page.wait_for_url(f"**/t/{lea.code}/tv")


def test_a_translation_spares_the_names_and_outlives_a_redraw(screens, server):
    screen = screens().sit(new_table(server, "centim", [{"name": "Pierre"}, {"bot": "easy"}]))
    play_elsewhere(screen, server, passes=True)
    screen.page.reload()
    screen.press("Journal")
    translate = """() => {
      const texts = document.createTreeWalker(document.querySelector(".log"), NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found.filter((one) => !one.parentElement.closest("[translate=no]"))) {
        const font = Object.assign(document.createElement("font"), { textContent: "blah" });
        text.replaceWith(font);
      }
      return document.querySelector(".log").textContent;
    }"""
    translated = screen.page.evaluate(translate)
    assert "Pierre" in translated
    assert "blah" in translated
    screen.resize(PHONE)
    assert screen.page.locator(".log").text_content() == translated
