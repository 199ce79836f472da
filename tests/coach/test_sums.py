import re

import pytest
from hypothesis import given
from hypothesis import strategies as some

from tablee.coach.sums import SUM_KINDS, find_slip, hand_sum, turn_sum, work_out
from tablee.games.centim.cards import cards_showing
from tablee.games.nain_jaune.cards import DECK
from tablee.locales import LANGUAGES, say

TURNS = some.builds(
    lambda score, add, taps: turn_sum(score, add, cards_showing(score)[:taps]),
    some.integers(0, 99),
    some.lists(some.integers(1, 10), min_size=1, max_size=6),
    some.integers(0, 2),
)
HANDS = some.builds(
    hand_sum,
    some.lists(some.sampled_from(DECK), min_size=1, max_size=22, unique=True),
    some.sampled_from([None, {"7D": 35, "KH": 0}]),
    some.sampled_from(["value", "count"]),
)


def test_each_kind_of_sum_is_told_apart():
    sums = [
        turn_sum(0, [9, 8]),
        turn_sum(24, [10, 5]),
        turn_sum(24, [6]),
        turn_sum(24, [1], [2]),
        hand_sum(["KS", "2D"]),
    ]
    assert tuple(each.kind for each in sums) == SUM_KINDS
    assert all(say("fr", f"page_sums.kind.{kind}") for kind in SUM_KINDS)


@pytest.mark.parametrize(
    ("addition", "answer", "code"),
    [
        (turn_sum(24, [6, 9]), 29, "carry_forgotten"),
        (turn_sum(24, [6, 9]), 15, "score_left_out"),
        (turn_sum(40, [7], [10]), 57, "tapped_ten"),
        (turn_sum(41, [7, 10]), 48, "added_ten"),
        (turn_sum(41, [2], [4]), 43, "tap_left_out"),
        (turn_sum(24, [6, 9]), 93, "digits_swapped"),
        (turn_sum(0, [3, 6]), 90, "zero_last"),
        (turn_sum(24, [6, 9]), 38, "near"),
        (turn_sum(24, [6, 9]), 33, "card_left_out"),
        (turn_sum(24, [6, 9]), 45, "card_twice"),
        (turn_sum(24, [6, 9]), 71, "unknown"),
        (hand_sum(["JS", "4D"]), 15, "court_value"),
        (hand_sum(["JS", "QD", "KC"]), 36, "court_value"),
        (hand_sum(["7D", "2S"], {"7D": 20}), 9, "box_left_out"),
    ],
)
def test_the_usual_slips_are_named(addition, answer, code):
    assert find_slip(addition, answer).code == code


@given(TURNS | HANDS, some.integers(-12, 12))
def test_a_slip_never_gives_the_total_away(addition, error):
    slip = find_slip(addition, addition.total + error)
    assert (slip is None) == (error == 0)
    if slip:
        assert not slip.phrase.figures
        for language in LANGUAGES:
            assert set(re.findall(r"\d+", slip.phrase.text(language))) <= {"10"}


@given(TURNS | HANDS)
def test_the_working_counts_each_term_once_and_lands_on_the_total(addition):
    working, values = work_out(addition), addition.values
    counted = [*working.start_places, *(place for hop in working.hops for place in hop.places)]
    assert sorted(counted) == [place for place, value in enumerate(values) if value]
    position = sum(values[place] for place in working.start_places)
    assert working.start == position
    for hop in working.hops:
        assert hop.start == position
        position += sum(values[place] for place in hop.places)
        assert hop.end == position
        assert hop.via is None or (hop.via % 10 == 0 and hop.start < hop.via < hop.end)
        assert hop.phrase.text("fr").endswith(f" {position}.")
    assert position == working.total == sum(values)
    assert all(sum(values[place] for place in pair.places) == 10 for pair in working.pairs)


def test_the_authors_second_example_is_worked_out():
    working = work_out(turn_sum(24, [1, 6, 6, 9], [2]))
    assert [step.phrase.text("en") for step in (*working.pairs, *working.hops, working.carry)] == [
        "1 and 9 make 10.",
        "One more ten: 24 + 10 = 34.",
        "34 + 6 = 40.",
        "40 + 6 = 46.",
        "46 + 2 = 48.",
        "The units make 28: write 8 and carry 2 tens.",
    ]


def test_a_hop_rests_on_the_ten_that_it_crosses():
    (hop,) = work_out(turn_sum(28, [5])).hops
    assert hop.phrase.text("en") == "28 + 5: first 2 to reach 30, then 3 more. That makes 33."
