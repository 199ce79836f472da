"""Nain Jaune, played through the page."""

import pytest
from playwright.sync_api import expect

from tests.tables import nain_jaune_record
from tests.web.browser import PHONE, new_table, open_record
from tests.web.looking import look
from tests.web.players import CALLS, play_to_the_end

BOTS = [None, *["easy"] * 7]


def sit_with(screen, server, hands, moves=(), bots=BOTS, **rules):
    record = {**nain_jaune_record(8, hands, opening="free", **rules), "bots": bots, "moves": moves}
    return screen.sit(open_record(server, record))


def lay(screen, *cards):
    for card in cards:
        screen.page.locator(CALLS["nain-jaune"]).wait_for()
        screen.press(screen.page.locator(f'.hand [data-card="{card}"]'))


@pytest.mark.parametrize("order", ["before", "after", "box"])
def test_qui_prend_counts_just_before_or_just_after_the_card(screens, server, order):
    screen = sit_with(screens(grace="endless"), server, ["7D 8C 9C 2C 2D 2H"])
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    if order == "before":
        screen.press("Qui prend\u00a0!")
    lay(screen, "7D")
    if order != "before":
        expect(screen.page.locator(".need")).to_have_text("8")
        assert look(screen, server)["table"]["moves"] == 0
        screen.press("Qui prend\u00a0!" if order == "after" else screen.page.locator(".box-7D"))
    expect(screen.page.locator(".controls .purse")).to_have_text("145")
    assert look(screen, server, "/record")["moves"] == ["7D!"]


def test_every_card_waits_alike_and_the_table_says_what_was_forgotten(screens, server):
    screen = sit_with(screens(grace="endless"), server, ["6C 7D 8C 9C 2D 2H"])
    for held, card in enumerate(("6C", "7D", "8C")):
        lay(screen, card)
        expect(screen.page.locator(".need")).to_have_text(str(held + 7))
        assert look(screen, server)["table"]["moves"] == held
    expect(screen.page.locator(".forgotten")).to_contain_text("Tu as oublié")


def test_a_held_card_goes_by_itself_after_the_grace(screens, server):
    screen = sit_with(screens(grace="short"), server, ["6C 7D 8C 9C 2D 2H"])
    lay(screen, "6C")
    expect(screen.page.locator(".story")).to_contain_text("Léa pose 6♣")


def test_a_wrong_card_and_a_wrong_sans_are_explained(screens, server):
    screen = sit_with(screens(language="en"), server, ["6C 7D 8C 9C 2D 2H"], ["6C"])
    lay(screen, "9C")
    expect(screen.page.locator(".remark")).to_have_text("The run needs the 7 now, not 9♣.")
    screen.press("Sans 7")
    expect(screen.page.locator(".remark")).to_contain_text("You have 7♦")


@pytest.mark.slow
def test_a_forced_sans_is_said_automatically_only_without_hold_back(screens, server):
    hands = ["6C 9C 9D 2C 2D 2H", "7C 3C 3D 3H 4C 4D"]
    people = [None] * 8
    for hold_back in (False, True):
        screen = screens(auto_sans=True, curtain=False)
        asked = []
        screen.page.on("request", lambda request, asked=asked: asked.append(request.url))
        sit_with(screen, server, hands, ["6C"], people, hold_back=hold_back)
        screen.page.locator(CALLS["nain-jaune"]).wait_for()
        expect(screen.page.locator(".controls .place-name")).to_have_text(
            "Léa" if hold_back else "Noé"
        )
        assert any("/legal" in url for url in asked) != hold_back


@pytest.mark.slow
def test_the_settling_waits_survives_a_reload_and_the_player_counts_first(screens, server):
    hands = ["2C 3C 9C 9D JH KS", "4C 5C 6C 7C 8C 9H"]
    record = nain_jaune_record(8, hands, opening="free", chips=500)
    record["moves"] = ["2C", "3C"]
    screen = screens(size=PHONE, by="touch")
    screen.sit(open_record(server, {**record, "bots": BOTS}))
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    screen.press("Sans 4")
    expect(screen.page.locator(".counting .card")).to_have_count(4)
    screen.page.reload()
    expect(screen.page.locator(".counting .card")).to_have_count(4)
    assert "38" not in screen.page.locator("body").inner_text()
    screen.assert_accessible()
    screen.enter_number(38)
    expect(screen.page.locator(".payments")).to_contain_text("Léa paie 9 + 9 + 10 + 10 = 38 à Noé")
    expect(screen.page.locator(".opera")).to_contain_text("Grand opéra")
    screen.assert_accessible()
    assert look(screen, server)["table"]["waiting"] == [1]
    screen.press("Continuer")
    expect(screen.page.locator(".bar-title")).to_contain_text("Manche 2")
    screen.press("Menu")
    screen.press("Feuille de score")
    expect(screen.page.locator(".grid-table tbody tr").last).to_contain_text("447 −53")


@pytest.mark.slow
def test_a_deal_for_three_is_played_by_touch_on_a_phone(screens, server):
    seats = [{"name": "Léa"}, {"bot": "easy"}, {"bot": "easy"}]
    screen = screens(size=PHONE, by="touch", grace="endless")
    screen.sit(new_table(server, "nain-jaune", seats, rules={"max_deals": 1}, deal=3))
    play_to_the_end(screen, server)
    assert look(screen, server)["view"]["winners"]
    screen.assert_accessible()
    screen.assert_fits()


@pytest.mark.slow
@pytest.mark.parametrize(("players", "by"), [(3, "mouse"), (8, "keyboard")])
def test_a_whole_game_is_played_until_someone_is_ruined(screens, server, players, by):
    seats = [{"name": "Léa"}, *[{"bot": "easy"}] * (players - 1)]
    screen = screens(by=by, grace="endless").sit(new_table(server, "nain-jaune", seats, deal=5))
    play_to_the_end(screen, server)
    assert min(look(screen, server)["view"]["chips"]) < 15
    expect(screen.page.locator(".ranking li")).to_have_count(players)
