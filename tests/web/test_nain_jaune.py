"""Nain Jaune, played through the page by one person."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE, new_table
from tests.web.company import CUT_OFF
from tests.web.looking import look
from tests.web.nain_jaune_player import count_cards, lay, sit_with
from tests.web.players import CALLS, play_to_the_end

QUI_PREND = "Qui prend\u00a0!"
NUDGE = "[data-tone=nudge]"
# Léa lays two cards and lacks the 4. Noé lays all of his, which leaves her 9 + 9 + 10 + 10.
OPERA = ["2C 3C 9C 9D JH KS", "4C 5C 6C 7C 8C 9H"]
VOICE = """window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [{lang: "fr-FR", localService: true}],
    cancel() {},
    speak(utterance) { heard.push(utterance.text); utterance.onend() },
  }})"""


@pytest.mark.parametrize(
    "order", ["after", *(pytest.param(one, marks=pytest.mark.slow) for one in ("before", "box"))]
)
def test_qui_prend_counts_just_before_or_just_after_the_card(screens, server, order):
    screen = sit_with(screens(grace="endless"), server, ["7D 8C 9C 2C 2D 2H"])
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    if order == "before":
        screen.press(QUI_PREND)
    lay(screen, "7D")
    if order != "before":
        expect(screen.page.locator(".need")).to_have_text("8")
        assert look(screen, server)["table"]["moves"] == 0
        screen.press(QUI_PREND if order == "after" else screen.page.locator(".box-7D"))
    expect(screen.page.locator(".own-place .purse")).to_have_text("145")
    assert look(screen, server, "/record")["moves"] == ["7D!"]


def test_every_card_waits_alike_and_the_table_says_what_was_forgotten(screens, server):
    screen = sit_with(screens(grace="endless"), server, ["6C 7D 8C 9C 2D 2H"], help="show")
    page = screen.page
    page.clock.install()
    for held, card in enumerate(("6C", "7D", "8C")):
        lay(screen, card)
        expect(page.locator(".nain-jaune[data-turn] .need")).to_have_text(str(held + 7))
        # Whether or not there is a box to take, nothing is shown until a usual grace is over.
        assert page.locator("[data-point], .lit").count() == 0
        page.clock.fast_forward(5000)
        expect(page.locator("[data-point]")).to_have_attribute(
            "data-card", ("7D", "8C", "9C")[held]
        )
        assert look(screen, server)["table"]["moves"] == held
    expect(screen.page.locator(NUDGE)).to_contain_text("tu as oublié")
    expect(screen.page.locator(".box-7D .too-late")).to_be_visible()


@pytest.mark.slow
def test_a_held_card_goes_by_itself_after_the_grace(screens, server):
    screen = sit_with(screens(grace="short"), server, ["6C 7D 8C 9C 2D 2H"])
    lay(screen, "6C")
    expect(screen.page.locator("#announcer")).to_contain_text("Léa pose le 6 de trèfle")


def test_a_wrong_card_and_a_wrong_sans_are_explained(screens, server):
    screen = sit_with(screens(language="en"), server, ["6C 7D 8C 9C 2D 2H"], ["6C"])
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    expect(screen.page.locator("[data-point], .lit")).to_have_count(0)
    lay(screen, "9C")
    expect(screen.page.locator(NUDGE)).to_have_text("Not that one: it needs a 7.")
    screen.press("Sans 7")
    expect(screen.page.locator(NUDGE)).to_have_text("Look again: you have a 7!")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "remark", "told"),
    [
        ("QC", "La case est pour la dame de pique.", "Léa pose la dame de trèfle."),
        ("AS", "Cette carte n’est pas sur le tableau.", "Léa pose l’as de pique."),
    ],
)
def test_a_card_that_takes_nothing_is_laid_and_named_in_words(screens, server, card, remark, told):
    screen = sit_with(screens(grace="endless"), server, ["AS QC KC 2C 2D 2H"])
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    screen.press(QUI_PREND)
    expect(screen.page.locator(".words")).to_contain_text("ta prochaine carte")
    lay(screen, card)
    expect(screen.page.locator(NUDGE)).to_have_text(remark)
    screen.press("Journal")
    expect(screen.page.locator(".log")).to_contain_text(told)


@pytest.mark.slow
def test_cards_keep_their_places_through_a_turn_that_passes_a_king(screens, server):
    screen = sit_with(
        screens(size=PHONE), server, ["QC KC 2C 3C 4C"], seats=3, announce="automatic"
    )
    four = screen.page.locator('.hand [data-card="4C"]')
    screen.page.locator(CALLS["nain-jaune"]).wait_for()
    screen.at_rest()
    place = four.bounding_box()
    lay(screen, "QC", "KC", "2C")
    expect(screen.page.locator(".nain-jaune[data-turn] .need")).to_have_text("3")
    screen.at_rest()
    assert four.bounding_box() == place


@pytest.mark.slow
def test_a_newcomer_who_misses_a_box_is_shown_the_lesson(screens, own_server):
    screen = screens(url=own_server.url, size=PHONE, name="", taught="", grace="endless").visit()
    page = screen.page

    def deal(route):  # in which seat 1 holds the 10 of diamonds and a jack
        body = route.request.post_data_json | {"first_deal": False, "deal": 6}
        route.continue_(post_data=body)

    page.route("**/api/tables", deal)
    screen.press("Jouer\u00a0: Nain Jaune")
    screen.press("Koala")
    lay(screen, "10D")
    expect(page.locator(".nain-jaune[data-turn] .need")).to_have_attribute("data-need", "J")
    assert page.locator("[data-point]").count() == 0
    lay(screen, "JH")
    expect(screen.button("Apprends-moi")).to_have_attribute("data-point", "alone")
    expect(page.locator(".pointer")).to_have_count(1)
    screen.assert_fits()


@pytest.mark.slow
def test_the_winner_is_shown_before_anything_is_counted(screens, server):
    screen = sit_with(screens(speed="normal"), server, OPERA, ["2C", "3C"], seats=2, hand=6)
    screen.press("Sans 4")
    podium = screen.page.locator(".going-out")
    expect(podium).to_contain_text("Noé n’a plus de cartes")
    expect(podium.get_by_role("img", name="9 de cœur")).to_be_visible()
    expect(screen.page.locator(".count-reason")).to_contain_text("Noé a fini")
    count_cards(screen)
    # Her 38, and the two stakes of 15 for a grand opéra.
    expect(screen.page.locator(".payment.gain")).to_have_text("+68")


@pytest.mark.slow
def test_a_card_and_its_announcement_outlive_a_reload_and_a_cut(screens, server):
    screen = sit_with(screens(grace="endless"), server, ["QS KH 2C 2D 2H 3C"])
    page = screen.page
    screen.tolerate(CUT_OFF)
    page.locator(CALLS["nain-jaune"]).wait_for()
    screen.press(QUI_PREND)
    page.locator(CALLS["nain-jaune"]).wait_for()
    page.reload()
    expect(screen.button(QUI_PREND)).to_have_attribute("aria-pressed", "true")
    lay(screen, "QS", "KH")
    expect(page.locator(".run-cards .card")).to_have_count(2)
    page.reload()
    expect(page.locator(".run-cards .card")).to_have_count(2)

    screen.context.set_offline(True)
    with page.expect_event("requestfailed"):
        screen.press(QUI_PREND)
    screen.context.set_offline(False)
    expect(page.locator(".own-place .purse")).to_have_text(str(105 + 24 + 32))
    assert look(screen, server, "/record")["moves"] == ["QS!", "KH!"]


@pytest.mark.slow
def test_an_announcement_that_never_left_is_sent_after_a_reload(screens, server):
    screen = sit_with(screens(grace="endless"), server, ["QS KH 2C 2D 2H 3C"])
    screen.tolerate(CUT_OFF)
    lay(screen, "KH")
    screen.page.route("**/moves", lambda route: route.abort())
    with screen.page.expect_event("requestfailed"):
        screen.press(QUI_PREND)
    screen.page.reload()
    screen.page.unroute("**/moves")
    expect(screen.page.locator(".own-place .purse")).to_have_text("137")


@pytest.mark.slow
def test_the_player_counts_first_and_a_reload_neither_loses_nor_tells_the_total(screens, server):
    screen = sit_with(screens(size=PHONE, by="touch"), server, OPERA, ["2C", "3C"], chips=500)
    page = screen.page
    screen.press("Sans 4")
    screen.press("3")
    page.reload()
    expect(page.locator(".keypad input")).to_have_value("3")
    assert "38" not in "".join(page.locator("#app, #announcer").all_text_contents())
    screen.enter_number(8)
    expect(page.locator(".payments")).to_contain_text("Léa paie 9 + 9 + 10 + 10 = 38 à Noé")
    expect(page.locator(".opera")).to_contain_text("Grand opéra")
    # The purses on show have followed each payment, and end where the rules put them.
    purses = [int(text) for text in page.locator(".payer .purse").all_inner_texts()]
    staked = look(screen, server)["view"]["chips"]
    assert purses == [chips + 15 for chips in (*staked[1:], staked[0])]
    assert look(screen, server)["table"]["waiting"] == [1]
    screen.press("Continuer")
    expect(page.locator(".bar-title")).to_contain_text("Manche 2")
    screen.press("Menu")
    screen.press("Feuille de score")
    expect(page.locator(".grid-table tbody tr").last).to_contain_text("447 −53")


@pytest.mark.slow
def test_a_ruin_says_who_cannot_stake_and_add_for_me_counts_nothing(screens, server):
    screen = sit_with(screens(), server, OPERA, ["2C", "3C"], seats=2, hand=6, chips=60, help="add")
    screen.press("Sans 4")
    screen.press("Continuer")
    expect(screen.page.locator(".ruin")).to_contain_text("Léa n’a plus les 15 jetons")


@pytest.mark.slow
def test_a_child_who_cannot_read_follows_the_hand_and_hears_the_game(screens, server):
    screen = screens(size=PHONE, by="touch", grace="endless")
    screen.context.add_init_script(VOICE)
    hands = ["2C 3C 7C 10D JH KS", "4C 5C 6C 8C 9H 9S"]
    page = sit_with(screen, server, hands, seats=2, hand=6, max_deals=1, help="show").page
    next_thing = page.locator(".nain-jaune[data-turn] [data-point], .settling [data-point]")
    while not page.locator(".ending").count():
        next_thing.or_(page.locator(".ending, .counting")).first.wait_for()
        if page.locator(".counting").count():
            count_cards(screen)
        elif next_thing.count():
            assert next_thing.get_attribute("data-key") != "qui-prend"
            screen.press(next_thing)
    heard = [text.replace("\u00a0", " ") for text in page.evaluate("heard")]
    calls = [text for text in heard if 0 < len(text.strip()) < 10]  # a blank wakes iOS
    assert calls[:9] == ["2", "3", "Sans 4", "4", "5", "6", "Sans 7", "7", "Sans 8"]
    assert {"Pose la carte que tu veux !", "As-tu un 7 ?"} <= set(heard)


@pytest.mark.slow
def test_a_count_that_is_shown_card_by_card_goes_into_the_results(screens, server):
    table = {"seats": 2, "hand": 6, "help": "show", "names": ["Maud", "Noé"]}
    screen = sit_with(screens(), server, OPERA, ["2C", "3C"], **table)
    screen.press("Sans 4")
    screen.page.locator(".counting.shown").wait_for()
    count_cards(screen)
    sums = screen.page.request.get(f"{server.url}/api/progress?name=Maud").json()["sums"]
    assert sum(tally["tried"] for tally in sums) == 1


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
