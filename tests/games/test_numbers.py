"""The house rules that change a game's numbers, beyond the reference cases."""

import pytest

import tablee
from tablee.narration import narrate
from tests.tables import NAMES, centim, nain_jaune, play


@pytest.mark.parametrize(
    ("game", "players", "rules", "told"),
    [
        ("centim", 2, {"goal": 10}, "from 20 to 100 in steps of 10"),
        ("centim", 2, {"goal": 55}, "from 20 to 100 in steps of 10"),
        ("centim", 2, {"goal": None}, "from 20 to 100 in steps of 10"),
        ("centim", 2, {"hand": 3}, "from 4 to 8"),
        ("centim", 2, {"hand": "9"}, "from 4 to 8"),
        ("centim", 2, {"start": [0, 100]}, "from 0 to 99"),
        ("centim", 2, {"start": [50, 0], "goal": 50}, "goal of 50.* from 0 to 49"),
        ("centim", 2, {"goal": "30", "START": "0,120"}, "goal of 30.* from 0 to 29"),
        ("nain-jaune", 2, {"hand": 23}, "from 3 to 22"),
        ("nain-jaune", 4, {"hand": 13}, "4 players.* from 3 to 12"),
        ("nain-jaune", 8, {"hand": 2}, "8 players.* from 3 to 6"),
        ("nain-jaune", 3, {"stakes": [1, 2, 3, 4]}, "from 1 to 20 .* 10♦ J♣ Q♠ K♥ 7♦"),
        ("nain-jaune", 3, {"stakes": 3}, "from 1 to 20"),
        ("nain-jaune", 3, {"stakes": "1,2,3,4,21"}, "from 1 to 20"),
        ("nain-jaune", 3, {"chips": 29, "stakes": [2, 4, 6, 8, 10]}, "costs 30.* from 30 to 1000"),
        ("nain-jaune", 3, {"chips": 14, "stakes": [1] * 5}, "from 15 to 1000"),
    ],
)
def test_a_value_out_of_range_is_refused_with_the_range_at_that_table(game, players, rules, told):
    with pytest.raises(tablee.InvalidSetup, match=told) as refused:
        tablee.new_match(game, NAMES[:players], rules)
    assert refused.value.code == "bad_rule"
    assert refused.value.message("fr") != refused.value.message("en")


@pytest.mark.parametrize(
    ("game", "typed", "kept"),
    [
        ("centim", {"goal": " 50", "hand": 6.0, "discard_adds": "non"}, {"goal": 50}),
        ("nain-jaune", {"stakes": "[1, 2, 3, 4, 5]", "hand": None}, {}),
        ("nain-jaune", {"stakes": "2;4 6,8/10"}, {"stakes": (2, 4, 6, 8, 10)}),
    ],
)
def test_typed_values_are_read_and_defaults_dropped(game, typed, kept):
    assert tablee.new_match(game, NAMES[:3], typed).rules == kept


@pytest.mark.parametrize(
    ("move", "code"),
    [("add 9", "past_100"), ("add 8 discard 9", "after_win")],
)
def test_a_refusal_names_the_goal_in_play(move, code):
    refusal = centim([42, 0], [[5, 8, 9, 9, 9, 10]], goal=50).check(move)
    assert refusal.code == code
    for language in ("fr", "en"):
        assert "50" in refusal.message(language)
        assert "100" not in refusal.message(language)


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("discard 5", "One card discarded, one point: Léa goes from 24 to 25."),
        ("discard 7 9 9", "3 cards discarded, 3 points: Léa goes from 24 to 27."),
        ("discard 5 9 9", "With 3 cards discarded, Léa can only go from 24 to 25."),
        ("discard 9 9", "This discard cannot move Léa on from 24."),
    ],
)
def test_what_the_discards_gave_is_told(move, told):
    match = play(centim([24, 0], [[1, 3, 5, 7, 9, 9]], discard_adds=True), move)
    (event,) = (event for event in match.events()[-1] if event.kind == "discards_added")
    assert [phrase.text("en") for phrase in narrate(match.game, event, match.names)] == [told]
    assert match.view().scores[0] == event.score


def test_a_deal_tells_its_own_stakes_and_hand():
    match = nain_jaune(3, [], hand=4, stakes=[5, 4, 3, 2, 20])
    began = match.events()[0][0]
    assert (began.hand_size, began.stakes["7D"], began.chips) == (4, 20, (86, 86, 86))
    assert match.view().talon_size == 40
