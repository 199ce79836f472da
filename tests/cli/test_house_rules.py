"""The terminal tells the game in play, whatever its numbers."""

import re

import pytest

from tablee.bots.searches import Searches
from tablee.locales import LANGUAGES

RESUME = ("play", "--resume", "game.json")
EIGHT = [1, 2, 3, 5, 6, 7, 8, 9]
BOT = {"bots": [None, "yardstick"]}
SMALL = {"goal": 50, "hand": 8, "discard_adds": True}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_usual_number_is_told_in_a_shorter_race(run, centim, monkeypatch, language):
    monkeypatch.setenv("LINES", "60")
    centim(EIGHT, (24, 0), SMALL, **BOT)
    typed = ["help", "rules", "", "", "help", "", "help", "", "help", "rules", "", "1 6 9"]
    prose = run(*RESUME, "--lang", language, typed=typed).prose
    assert not re.search(r"\b(100|six|6 car)", prose)
    assert re.search(r"(up to|revenir à) 8 car", prose)
    assert re.search(r"(from|de) 24 (to|à) 26", prose)


@pytest.mark.parametrize(
    ("topic", "note"),
    [("C12", "laying 50, with a 5 and a 10"), ("C9", "until you have 8"), ("all", "never to 50")],
)
def test_a_clause_says_what_differs_at_this_table(run, centim, topic, note):
    centim(EIGHT, (24, 0), SMALL, **BOT)
    prose = run(*RESUME, piped=f"rules {topic}".encode()).prose
    assert re.search(f"At this table: [^.]*{note}", prose)


def test_the_stakes_and_the_hand_are_those_in_play(run):
    rules = ("--rule", "stakes=2,2,2,2,9", "--rule", "hand=4")
    prose = run("play", "nain-jaune", *rules, piped=b"rules N13\nrules N3").prose
    assert "House rules: Cards in hand (4) and Stakes (2, 2, 2, 2 and 9)." in prose
    assert "everyone stakes 17" in prose
    assert "At this table: you are ruined if you hold under 17." in prose
    assert "At this table: each player gets 4 cards." in prose


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("columns", [80, 40, 24])
def test_eight_cards_are_drawn_whole(run, centim, monkeypatch, columns, language):
    monkeypatch.setenv("COLUMNS", str(columns))
    centim(EIGHT, (24, 0), SMALL, **BOT)
    out = run(*RESUME, "--lang", language, typed=["", "2", "26"]).out
    faces = [int(face) for face in re.findall(r"│ (\d) │", out)]
    assert faces == [2, 4, *EIGHT, 2, 6, 1, 3, 5, 7, 8, 9]


def test_the_track_ends_at_the_goal(run, centim):
    centim([5, 6, 10, 1], (44, 0), {"goal": 50, "hand": 4}, **BOT)
    assert re.search(r"Léa +50 ━+★ 50\n", run(*RESUME, piped=b"add 6").out)


def test_every_step_of_a_turn_is_named_in_forty_columns(run, centim, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    centim(EIGHT, (24, 0), SMALL, **BOT)
    assert "[Ajouter] Poser Miser Jeter Piocher\n" in run(*RESUME, "--lang", "fr", typed=[]).out


def test_the_bots_warm_up_under_the_rules_in_play(run, centim, monkeypatch):
    warmed = []
    monkeypatch.setattr(Searches, "warm_up", lambda *given: warmed.append(given[-1]))
    centim(EIGHT, (24, 0), SMALL, **BOT)
    run(*RESUME, typed=[])
    assert warmed == [{"start": (24, 0), **SMALL}]
