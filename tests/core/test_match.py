"""Numbered deals, undo and names."""

import hashlib

import pytest

import tablee
from tablee.core.text import clean_name, display_names
from tests.tables import NAMES, play_out


def test_a_numbered_deal_is_the_same_everywhere_and_for_ever():
    match = tablee.new_match("centim", ["Léa"], seed=1)
    pile = [5, 7, 7, 2, 8, 8, 4, 2, 10, 10, 9, 1, 6, 5, 3, 3, 1, 9, 4, 6]
    assert match.record().shuffles == [pile]
    shuffles = play_out(tablee.new_match("nain-jaune", NAMES[:4], seed=2026)).record().shuffles
    assert hashlib.sha256(repr(shuffles).encode()).hexdigest()[:16] == "25942dd8a1e58665"


def test_a_numbered_deal_goes_on_the_same_after_being_saved(tmp_path):
    match = tablee.new_match("centim", ["Léa"], seed=7)
    match.save(tmp_path / "game.json")
    assert play_out(tablee.load(tmp_path / "game.json")).record() == play_out(match).record()


def test_without_a_seed_deals_differ_and_no_seed_is_written():
    records = [tablee.new_match("nain-jaune", NAMES[:3]).record().to_json() for _ in range(2)]
    assert records[0]["shuffles"] != records[1]["shuffles"]
    assert "seed" not in records[0]


@pytest.mark.parametrize("players", ["Léa", 3, [1, 2]])
def test_players_are_a_list_of_names(players):
    with pytest.raises(tablee.InvalidSetup, match="list of names"):
        tablee.new_match("centim", players)


def test_a_rewound_match_deals_the_same_cards_again():
    match = play_out(tablee.new_match("centim", NAMES[:2]))
    earlier = match.rewound(1)
    assert earlier.moves == match.moves[:1]
    assert play_out(earlier).record() == match.record()


@pytest.mark.parametrize("seat", [0, -1, 3])
def test_a_seat_that_does_not_exist_sees_nothing(seat):
    with pytest.raises(tablee.InvalidSetup):
        tablee.new_match("centim", NAMES[:2]).view(seat)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Léa", "Noé", "le\u0301a"], ("Léa (1)", "Noé", "léa (3)")),
        (["Léa", "Léa", "Léa (1)"], ("Léa (1) (1)", "Léa (2)", "Léa (1) (3)")),
        (["", " \u200b", "\u3164"], ("#1", "#2", "#3")),
        (["x" * 5000], ("x" * 23 + "…",)),
        (["\x1b[31mA\r\nB", "\u202eabc"], ("[31mA B", "abc")),
        (["<b>", "ليلى", "👩\u200d🚀"], ("<b>", "ليلى", "👩\u200d🚀")),
    ],
)
def test_names_are_harmless_and_can_be_told_apart(names, shown):
    assert display_names(names) == shown


@pytest.mark.parametrize(("name", "code"), [("\t", "blank_name"), ("x" * 25, "name_too_long")])
def test_a_typed_name_is_refused_with_its_cause(name, code):
    with pytest.raises(tablee.InvalidSetup) as refused:
        clean_name(name)
    assert refused.value.code == code
