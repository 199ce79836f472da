"""Moves are written one way and read many ways."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee import MalformedMove
from tablee.games import GAMES
from tablee.locales import LANGUAGES


def canonical(game, text):
    return GAMES[game].format_move(GAMES[game].parse_move(text))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("ADD 10+8, 6   Discard 7", "add 6 8 10 discard 7"),
        ("discard 7 bid 5 tap 2 add 9 1", "add 1 9 tap 2 bid 5 discard 7"),
        ("add\u00a06\u202f8\r\n", "add 6 8"),
        ("add6+8tap2", "add 6 8 tap 2"),
        ("take 3 barter 3 1", "barter 3 1 take 3"),
        ("Ajoute 6 incline 2 jette 1 récup 4", "add 6 tap 2 discard 1 take 4"),
        (" Pass ", "pass"),
    ],
)
def test_centim_is_read_generously(typed, written):
    assert canonical("centim", typed) == written


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "empty_move"),
        (" , ", "empty_move"),
        ("add", "empty_clause"),
        ("add 1 add 2", "repeated_clause"),
        ("pass add 1", "pass_not_alone"),
        ("pass 1", "pass_not_alone"),
        ("6 8", "no_clause"),
        ("add 11", "not_a_card"),
        ("tap 0", "not_a_card"),
        ("add -1", "unknown_word"),
        ("add 1.5", "unknown_word"),
        ("bid 1 2", "one_card_only"),
        ("barter 2", "bad_barter"),
    ],
)
def test_a_malformed_turn_is_named(typed, code):
    with pytest.raises(MalformedMove) as refused:
        canonical("centim", typed)
    assert refused.value.code == code


def test_an_invisible_character_is_named_by_its_number():
    with pytest.raises(MalformedMove, match=r"U\+0000"):
        canonical("centim", "add 1\x00")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("as", "AS"),
        ("10 d !", "10D!"),
        ("D♠", "QS"),
        ("d♦", "QD"),
        ("1♣", "AC"),
        ("V♣\ufe0f\u202f!", "JC!"),
        ("R❤\ufe0f❗", "KH!"),
        ("q♡", "QH"),
        ("PASS", "pass"),
    ],
)
def test_nain_jaune_is_read_generously(typed, written):
    assert canonical("nain-jaune", typed) == written


@pytest.mark.parametrize("typed", ["", "DS", "1S", "11S", "7", "7D!!", "pass!", "AS 2S", "♠"])
def test_what_is_not_a_card_is_malformed(typed):
    with pytest.raises(MalformedMove):
        canonical("nain-jaune", typed)


PIECES = [
    "add",
    "tap",
    "bid",
    "barter",
    "pass",
    "take",
    "1",
    "10",
    "0",
    "7",
    "D",
    "♠",
    "!",
    " ",
    "+",
]


@pytest.mark.parametrize("game", GAMES)
@given(text=st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_a_move_or_a_printable_refusal(game, text):
    messages = []
    try:
        written = canonical(game, text)
    except MalformedMove as refusal:
        messages = [refusal.message(language) for language in LANGUAGES]
    else:
        assert canonical(game, written) == written
    assert not any(character in message for message in messages for character in "\n\r\x1b")
