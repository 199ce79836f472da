"""A TV for the table, and phones that show a hand first."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import DESKTOP, SIZES, new_table
from tests.web.centim_player import at_step, play_centim_turn, seat_view
from tests.web.company import TV, hand, pair, phone, play_together, sit_down
from tests.web.players import CALLS, waiting_for

pytestmark = pytest.mark.slow

TV_SIZES = [(1024, 768), (1280, 720), DESKTOP, TV, (3840, 2160)]


def crowd(count):
    return [{"name": f"Marie-Joséphine {number}"} for number in range(count)]


def test_the_host_s_screen_becomes_the_table_for_a_whole_game_on_phones(screens, server):
    seats = [{"name": "Léa"}, {}, {}]
    rules = {"start": [70, 70, 70]}
    tv = screens(size=TV).sit(new_table(server, "centim", seats, lobby=True, rules=rules))
    tv.press("Grand écran")
    tv.press("Faire de cet écran la table")
    expect(tv.page.locator(".player")).to_have_count(0)
    phones = [
        sit_down(phone(screens, hand_first=True).visit(f"t/{tv.code}"), name)
        for name in ("Léa", "Noé")
    ]
    expect(tv.page.locator(".player")).to_have_count(2)
    tv.press("Commencer")
    expect(tv.page.locator(".tv .place")).to_have_count(2)
    expect(tv.page.locator(".hand")).to_have_count(0)

    # A freed seat brings the QR code back to the big screen.
    tv.press("Menu")
    tv.press("Joueurs")
    tv.press("Confier sa place\u00a0: Noé")
    tv.press("Un autre appareil")
    expect(tv.page.locator("dialog")).to_have_count(1)
    tv.press("Fermer")
    expect(tv.page.locator(".recall .code")).to_be_visible()
    tv.assert_accessible()
    phones[1].press("Je suis Noé")
    hand(phones[1])
    expect(tv.page.locator(".recall")).to_have_count(0)

    def is_over():
        for screen in phones:
            if waiting_for(screen) == "centim":
                screen.assert_fits()
        return all(waiting_for(screen) == "end" for screen in phones)

    play_together(phones, server, until=is_over)
    tv.page.locator(".ending").wait_for()
    first = tv.code
    phones[0].press("Rejouer")
    tv.page.wait_for_url(lambda url: first not in url)
    expect(tv.page.locator(".tv .place")).to_have_count(2)


def test_the_big_screen_shows_the_bids_until_the_players_go_on(screens, server):
    lea, noe = pair(screens, server)
    tv = screens(size=TV).visit(f"t/{lea.code}/tv")
    tv.page.locator(".centim").wait_for()
    tv.page.clock.install()
    tv.page.clock.pause_at(tv.page.evaluate("Date.now() / 1000 + 1"))  # so no timer ends the pause
    for screen in (lea, noe):
        at_step(screen, "add")
        play_centim_turn(screen, seat_view(screen, server), f"bid {hand(screen)[0]}")
    expect(tv.page.locator(".shown-bid")).to_have_count(2)
    lea.press(lea.page.locator(CALLS["pause"]))
    expect(lea.page.locator(".bids")).to_have_count(0)
    expect(tv.page.locator(".shown-bid")).to_have_count(2)
    noe.press(noe.page.locator(CALLS["pause"]))
    expect(tv.page.locator(".bar-title")).to_contain_text("Ronde 2")


@pytest.mark.parametrize(
    ("game", "players"),
    [("centim", 4), *(pytest.param("nain-jaune", n, marks=pytest.mark.slow) for n in (2, 8))],
)
def test_the_big_screen_fits_and_shows_no_hand_even_in_a_player_s_browser(
    screens, server, game, players
):
    tv = screens().sit(new_table(server, game, crowd(players)))
    tv.visit(f"t/{tv.code}/tv").page.locator(".tv .place").first.wait_for()
    expect(tv.page.locator(".hand, [data-card]")).to_have_count(0)
    for size in (*SIZES, *TV_SIZES):
        tv.resize(size)
        tv.assert_fits()
    tv.resize(TV)
    tv.assert_accessible()


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("centim", 4),
        *(pytest.param("nain-jaune", count, marks=pytest.mark.slow) for count in range(2, 9)),
    ],
)
def test_hand_first_makes_the_cards_larger_and_fits(screens, server, game, players):
    table = new_table(server, game, [{"name": "Léa"}, *[{"bot": "easy"}] * (players - 1)])
    widths = []
    for hand_first in (False, True):
        screen = phone(screens, hand_first=hand_first).sit(table)
        screen.page.locator(CALLS[game]).wait_for()
        widths.append(screen.page.locator(".hand .card").first.bounding_box()["width"])
    assert widths[1] > 1.1 * widths[0]
    expect(screen.page.locator(".rivals")).to_be_hidden()
    for size in SIZES:
        screen.resize(size)
        screen.assert_fits()
