"""However long a text is, only short pieces of it are normalised, and none of it is lost."""

import unicodedata
from contextlib import suppress
from random import Random

import pytest

import tablee
from tablee.bots import find_level
from tablee.core.text import clean_name, display_names, plain_notation, printable, quote
from tablee.games import find_game
from tablee.games.nain_jaune import NAIN_JAUNE

ACCENTS = "\u0301" * 20_000 + "\u0323" * 20_000
READERS = {
    "printable": printable,
    "quote": quote,
    "name": clean_name,
    "shown name": lambda text: display_names([text]),
    "game": find_game,
    "level": lambda text: find_level(NAIN_JAUNE, text),
    "card": NAIN_JAUNE.read_card,
    "record": lambda text: tablee.load(
        {"format": 1, "game": text, "players": [], "shuffles": [], "moves": []}
    ),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("tail", [ACCENTS, "\u0f73" * 9000, "\u0301\u200b\u0323" * 9000], ids=len)
def test_only_short_pieces_are_normalised(reader, tail, monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def spy(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", spy)
    with suppress(tablee.Refusal):
        READERS[reader]("a" + tail)
    assert 0 < max(lengths) <= 128


@pytest.mark.parametrize("padding", [" " * 50_000, "\u200b " * 50_000], ids=len)
def test_padding_neither_spoils_a_text_nor_hides_its_end(padding):
    assert find_game(f"{padding}Centim{padding}").name == "centim"
    assert clean_name(f"{padding}Le\u0301a{padding}") == "Léa"
    assert NAIN_JAUNE.read_card(f"7{padding}♦") == "7D"
    assert NAIN_JAUNE.read_card(f"7♦{padding}x") is None
    with pytest.raises(tablee.InvalidSetup):
        find_game(f"centim{padding}x")


def test_the_longest_name_is_composed_whole():
    assert clean_name(unicodedata.normalize("NFD", "ᾂ" * 24)) == "ᾂ" * 24
    with pytest.raises(tablee.InvalidSetup, match="too long"):
        clean_name("a" + ACCENTS)


def test_long_texts_read_as_if_normalised_whole():
    letters = ["e\u0301", "a\u0301\u0323", "É", "\u1112\u1161\u11ab", "７", "ﬁ", "Σ", "x", "/"]
    for seed in range(50):
        text = "".join(Random(seed).choices(letters, k=600))
        assert printable(text) == unicodedata.normalize("NFC", text)
        parts = unicodedata.normalize("NFKD", text)
        assert plain_notation(text) == "".join(c for c in parts if c not in "\u0301\u0323").lower()
