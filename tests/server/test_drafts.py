"""What the page is told, so that it needs no rule of its own."""

import pytest

import tablee
from tablee.app.games import at_table
from tablee.app.games.table_game import Draft
from tablee.games.nain_jaune.cards import in_order
from tests import tables
from tests.server.test_play import opened
from tests.server.visitors import accepted, host, refusal


def drafted(match, move):
    draft = Draft(move, adds=False, total=None, language="fr")
    return at_table(match.game).preview(match.game, match.view(match.to_move), draft)


@pytest.mark.parametrize(
    ("score", "laid", "claimed", "verdict"),
    [
        (24, [3, 2], 32, "right"),
        (24, [2, 3], 23, "wrong"),
        (0, [10, 8], 8, "right"),
        (2, [1, 10], 10, "right"),
        (59, [1, 10], 10, "wrong"),
        (60, [1, 10], None, None),
        (92, [10, 10], 100, "right"),
        (24, [0, 11], None, None),
    ],
)
def test_two_laid_cards_claim_the_number_that_they_show(client, score, laid, claimed, verdict):
    lea = opened(client, tables.centim_record([score, 0], [[8]]))
    answer = accepted(lea.post("/draft", seat=1, move="add 8", laid=laid))
    assert (answer["claimed"], answer["verdict"]) == (claimed, verdict)
    assert ("total" in answer, answer["nears_goal"]) == (verdict == "right", score >= 60)
    sums = accepted(client.get("api/progress", params={"name": "Léa"}))["sums"]
    assert sum(tally["tried"] for tally in sums) == (claimed is not None)


@pytest.mark.parametrize(("score", "is_near"), [(29, False), (30, True)])
def test_a_draft_follows_the_goal_and_the_hand(client, score, is_near):
    lea = opened(client, tables.centim_record([score, 0], [[8]], goal=50, hand=8))
    answer = accepted(lea.post("/draft", seat=1, move="discard 8"))
    assert (answer["nears_goal"], answer["goal_cards"]) == (is_near, [5, 10])
    assert (answer["draws"], "rise" in answer) == (1, False)


def test_a_1_and_a_10_are_no_try_at_writing_a_nearer_goal(client):
    lea = opened(client, tables.centim_record([82, 0], [[8]], goal=90))
    assert accepted(lea.post("/draft", seat=1, move="add 8", laid=[1, 10]))["claimed"] == 10


def test_a_draft_tells_the_rise_only_once_the_sum_is_done(client):
    lea = opened(client, tables.centim_record([24, 0], [[1, 5, 7, 9, 9, 9]], discard_adds=True))
    draft = {"seat": 1, "move": "add 1 discard 7 9 9"}
    for total in (None, 26):
        assert "rise" not in accepted(lea.post("/draft", **draft, total=total))
    rise = accepted(lea.post("/draft", **draft, total=25))["rise"]
    assert rise == {"count": 3, "before": 25, "score": 27}


def test_the_coach_helps_with_a_sum_of_eight_cards(client):
    cards = {"score": 20, "add": [1, 2, 3, 4, 5, 6, 7, 8], "worked": True}
    assert accepted(client.post("api/sums/centim", json=cards))["working"]["total"] == 56


@pytest.mark.parametrize("rules", [{"goal": 50}, {"hand": 8}, {"discard_adds": True}])
def test_another_solo_race_sets_no_best_score(client, rules):
    lea = host(client, seats=[{"name": "Léa"}], rules=rules)
    assert not accepted(lea.get("/best"))["counts"]


def test_a_total_is_laid_with_exactly_two_cards(client):
    lea = opened(client, tables.centim_record([24, 0], [[8]]))
    assert refusal(lea.post("/draft", seat=1, move="add 8", laid=[3])) == (422, "bad_request")


@pytest.mark.parametrize("score", [5, 10, 57, 90])
def test_a_draft_gives_the_score_that_a_barter_leaves_the_rival(score):
    match = tables.centim([24, score], [[3]], barter=True)
    rival = drafted(match, "barter 2 3")["rival"]
    view = tables.play(match, "barter 2 3").view(None)
    assert rival == {"seat": 2, "score": view.scores[1], "cards": view.score_cards[1]}


@pytest.mark.parametrize("rules", [{}, {"opening": "free"}, {"dead_end": "skip"}])
def test_a_draft_gives_the_run_that_a_card_makes(rules):
    match = tablee.new_match("nain-jaune", tables.NAMES[:3], {"max_deals": 1, **rules}, seed=1)
    lengths = set()
    while not match.is_over:
        move = tablee.bot_move(match, "yardstick")
        run = drafted(match, move)["run"]
        assert tables.play(match, move).view(None).run == run
        lengths.add(len(run))
    assert {1, 2, 3} <= lengths


def test_the_order_of_a_hand_and_the_terms_of_a_sum_are_given(client):
    games = {game["name"]: game for game in accepted(client.get("api/server"))["games"]}
    game = games["nain-jaune"]
    order = [rank + suit for rank in game["ranks"] for suit in game["suits"]]
    assert (len(order), tuple(order)) == (52, in_order(sorted(order)))
    cards = {"score": 20, "add": [10, 3], "tap": [10]}
    assert accepted(client.post("api/sums/centim", json=cards))["terms"] == [20, 10, 3, 0]
