"""Moves and totals are read as people say them, and what is unclear is never played."""

from dataclasses import replace

import pytest

import tablee
from tablee.cli.terminal.centim import speech as centim_speech
from tablee.cli.terminal.nain_jaune.speech import read_speech
from tablee.cli.terminal.spoken import read_number
from tablee.games.centim.notation import format_move, parse_move

HAND = ("AH", "7D", "8S", "10C", "QS", "KC")


def nain_jaune(line, need=None):
    view = tablee.new_match("nain-jaune", ["Léa", "Noé"], seed=1).view(1)
    return read_speech(replace(view, hand=HAND, need=need), line)


def centim(line):
    return format_move(parse_move(centim_speech.read_move(None, line)))


@pytest.mark.parametrize(
    ("move", "lines"),
    {
        "8S": "huit de pique|Huit de pique !|le 8 de piques.|je pose le huit|un huit|j'ai un 8"
        "|eight of spades|I play the eight of spades!|an eight|8, pique|« huit »|8 s'il te plaît",
        "8S!": "8S!|8!|huit qui prend",
        "AH": "l'as|L’as de cœur|un|a|an ace|the ace of hearts|one|le un de coeur",
        "10C": "dix|ten of clubs|dix de trèfle|10 t",
        "QS": "la dame|ma reine|a queen|d|queens",
        "QS!": "dame !|la dame de pique, qui prend !|dame de pique et je prends|the queen takes",
        "KC": "rois|le roi|I'll lay my king",
        "7D!": "le nain jaune qui prend|Nain Jaune !|seven of diamonds!|sept !|7♦❗",
    }.items(),
    ids=lambda value: value[:4],
)
def test_a_card_is_laid_as_it_is_said(move, lines):
    assert {line: nain_jaune(line) for line in lines.split("|")} == dict.fromkeys(
        lines.split("|"), move
    )


@pytest.mark.parametrize(
    ("need", "line"),
    [
        *(("J", line) for line in ("sans valet !", "Sans valets.", "sans le valet", "sans !")),
        *(("J", line) for line in ("je n'ai pas de valet", "j'en ai pas", "je passe", "sans V")),
        *(("J", line) for line in ("no jacks!", "I don't have a jack", "I have no jack", "I pass")),
        *(("J", line) for line in ("je ne peux pas", "I can't play", "I don't have one")),
        *(("9", line) for line in ("sans neuf", "no 9s", "no 9's", "I haven't got any nines")),
        ("6", "no sixes"),
        ("A", "pas d'as"),
        ("Q", "sans d"),
    ],
)
def test_sans_is_said_in_many_ways(need, line):
    assert nain_jaune(line, need) == "pass"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("sans dame !", "other_rank"),
        ("pas le huit", "other_rank"),
        ("huit sans neuf", "one_at_a_time"),
        ("7 8", "one_at_a_time"),
        ("un cœur", "not_understood"),
        ("onze", "not_understood"),
        ("je", "not_understood"),
        ("je prends !", "lone_announcement"),
    ],
)
def test_an_unclear_card_is_not_laid(line, code):
    with pytest.raises(tablee.Refusal) as refused:
        nain_jaune(line, "J")
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("« J'ajoute six et neuf. »", "add 6 9"),
        ("j'ajoute un six et un neuf !", "add 6 9"),
        ("ajoute un et six", "add 1 6"),
        ("ajoute un six neuf", "add 1 6 9"),
        ("ajoute un un", "add 1"),
        ("ajoute deux six", "add 2 6"),
        ("j'ajoute mes deux six", "add 6 6"),
        ("j'ajoute trois fois le 3", "add 3 3 3"),
        ("je vais ajouter le 6 avec le 9, et je jette le dix", "add 6 9 discard 10"),
        ("I'll add two 6s plus a nine, no bid, then throw away my ten", "add 6 6 9 discard 10"),
        ("je n'ajoute rien, je mise le cinq", "bid 5"),
        ("I don't add anything", "pass"),
        ("je passe mon tour !", "pass"),
        ("je troque mon 5 avec la place 2 et j'ajoute 8", "barter 2 5 add 8"),
        ("I swap my five with seat two", "barter 2 5"),
    ],
)
def test_a_centim_turn_is_read_as_it_is_said(line, move):
    assert centim(line) == move


@pytest.mark.parametrize(
    "line",
    [
        "j'ajoute 6, je ne jette pas le 5",
        "I add 6 but not 9",
        "add 6.5",
        "ajoute dix-sept",
        "ajoute onze",
        "je troque 5 avec 2",
        "je ne mise pas",
        "je",
        "...",
        "6 9",
    ],
)
def test_an_unclear_centim_turn_is_not_played(line):
    with pytest.raises(tablee.MalformedMove):
        centim(line)


@pytest.mark.parametrize(
    ("line", "number"),
    {
        "=48": 48,
        "Ça fait 48 !": 48,
        "dix-sept": 17,
        "vingt et un": 21,
        "c'est soixante-et-onze": 71,
        "soixante-dix-neuf": 79,
        "quatre-vingts": 80,
        "quatre vingt dix huit": 98,
        "nonante-deux": 92,
        "cent": 100,
        "a hundred": 100,
        "one hundred and three": 103,
        "that makes forty-eight": 48,
        "four eight": None,
        "vingt douze": None,
        "4.8": None,
        "4 8": None,
        "et": None,
        "": None,
    }.items(),
)
def test_a_total_is_read_in_digits_or_in_words(line, number):
    assert read_number(line) == number
