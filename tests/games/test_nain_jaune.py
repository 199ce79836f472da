"""Nain Jaune, clause by clause, beyond the reference cases."""

import pytest

import tablee
from tests.tables import NAMES, nain_jaune, play, play_out

RUN = "AS 2S 3S 4S 5S 6S"


def kinds(match):
    return [event.kind for event in match.events()[-1]]


def test_n11_boxes_are_paid_in_the_order_of_the_stakes_until_the_purse_is_empty():
    match = nain_jaune(8, [RUN, "7D 10D KH 2C 2D 2H"], chips=60)
    play(match, *RUN.split())
    paid = [
        (getattr(event, "card", "winner"), event.owed, event.paid)
        for event in match.events()[-1]
        if event.kind in ("box_paid", "winner_paid") and event.seat == 2
    ]
    assert paid == [("10D", 8, 8), ("KH", 32, 32), ("7D", 40, 5), ("winner", 33, 0)]
    assert sum(match.view().chips) == 8 * 60


def test_n12_a_sans_rules_out_the_opera():
    match = nain_jaune(8, ["AS 3S 4S 5S 6S 7S", "2S"], max_deals=1, hold_back=True)
    play(match, "AS", "pass", "2S", *["pass"] * 7, "3S", "4S", "5S", "6S", "7S")
    assert "went_out" in kinds(match)
    assert "grand_opera" not in kinds(match)


def test_n13_a_tie_is_shared():
    shared = 0
    for seed in range(400):
        rules = {"max_deals": 1, "leftovers": "count"}
        match = play_out(tablee.new_match("nain-jaune", NAMES, rules, seed))
        chips = match.view().chips
        assert match.winners == tuple(s for s in range(1, 9) if chips[s - 1] == max(chips))
        if len(match.winners) > 1:
            shared += 1
            break
    assert shared


def test_skip_does_not_go_past_the_king():
    match = nain_jaune(8, ["QC"], opening="free", dead_end="skip", hold_back=True)
    play(match, "QC", *["pass"] * 8)
    assert (match.to_move, match.view().need) == (1, None)


def test_skip_goes_on_rank_after_rank():
    match = nain_jaune(8, ["5C"], opening="free", dead_end="skip", hold_back=True)
    play(match, "5C", *["pass"] * 16)
    assert (match.to_move, match.view().need, match.view().run) == (1, "8", ("5C",))


def test_under_hold_back_a_forced_sans_and_a_chosen_one_look_the_same():
    forced = play(nain_jaune(8, ["2S 3S 4S 5S 6S 7S"], hold_back=True), "pass")
    chosen = play(nain_jaune(8, [RUN], hold_back=True), "pass")
    assert (forced.view(), forced.events()) == (chosen.view(), chosen.events())


@pytest.mark.parametrize(
    ("move", "english", "french"),
    [
        ("pass", "You have A♠, so you cannot say “sans”. Lay it!", "Tu as 1♠"),
        ("QH", "You do not have Q♥ in your hand.", "Tu n’as pas D♥"),
        ("2S", "The first deal opens with an ace, not with 2♠.", "La première manche"),
    ],
)
def test_a_refusal_names_cards_in_the_reader_s_language(move, english, french):
    refusal = nain_jaune(8, [RUN]).check(move)
    assert refusal.message("en") == english
    assert refusal.message("fr").startswith(french)
