"""A bot of one's own, `FILE.py:FUNCTION`."""

import json
import os
from pathlib import Path

import pytest

import tablee
from tablee.core.errors import Refusal
from tablee.lab.own_bot import read_bot
from tablee.lab.study.design import Study
from tablee.lab.study.journal import Journal

EXAMPLE = Path(__file__).parents[2] / "examples" / "greedy_bot.py"
BOTS = """
import random, sys
print("loaded")
open("loaded", "w").close()

def any_move(view, legal):
    print("thinking")
    assert iter(legal) is legal and view.seat == view.to_move and view.hand
    return random.choice(list(legal))

def raises(view, legal): return next(legal) if len(view.hand) > 2 else 1 / 0
def cheats(view, legal): return next(legal) if len(view.hand) > 2 else "sans sans"
def forgets(view, legal): pass
def leaves(view, legal): sys.exit(0)
"""
SHORT = ("nain-jaune", "--rule", "max_deals=1", "--rule", "hand=3", "--seed", "1")
COMMANDS = {
    "play": ("--seats", "{},bot:{}"),
    "simulate": ("--bots", "{},easy", "--games", "20", "--jobs", "1"),
    "lab": ("--bot", "{}", "--players", "2", "--compare", "none", "--games", "50", "--jobs", "1"),
}


@pytest.fixture
def seat(run, monkeypatch):
    monkeypatch.syspath_prepend("")  # so that the folders that bots add are forgotten
    Path("mine.py").write_text(BOTS, encoding="utf-8")

    def seat(command, bot, *more):
        return run(command, *SHORT, *(word.replace("{}", bot) for word in COMMANDS[command]), *more)

    return seat


def test_the_example_plays_and_wins_games(run):
    words = ["--rule", "goal=50", "--games", "6", "--seed", "1", "--jobs", "1", "--json"]
    done = run("simulate", "centim", "--bots", f"{EXAMPLE}:choose,random", *words)
    assert json.loads(done.out)["win_rates"][0] > 0


@pytest.mark.parametrize("command", COMMANDS)
def test_it_plays_from_a_windows_path(seat, command):
    path = Path("my [b].py").absolute() if os.name == "nt" else Path(r"C:\bots\my [b].py")
    path.write_text(BOTS, encoding="utf-8")
    done = seat(command, f"{path}:any_move")
    assert (done.status, "my [b].py:any_move" in done.prose) == (0, True)
    assert "thinking" not in done.out


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("raises", "ZeroDivisionError: division by zero (line 11)"),
        ("cheats", "played “sans sans”"),
        ("forgets", "NoneType"),
        ("leaves", "SystemExit"),
    ],
)
def test_a_failure_stops_the_run_and_saves_the_position(seat, run, command, function, cause):
    Path("nain-jaune-bot-failure.json").write_text("mine", encoding="utf-8")
    done = seat(command, f"mine.py:{function}")
    assert (done.status, cause in done.err) == (1, True)
    path = done.err.split("tablee replay ")[1].strip().strip("'\"")
    match = tablee.load(path)
    assert f"move {match.move_count + 1}, in seat {match.to_move}" in done.err
    assert run("replay", path).status == 0
    assert Path("nain-jaune-bot-failure.json").read_text(encoding="utf-8") == "mine"


@pytest.mark.slow
def test_other_processes_play_the_same_games_and_bring_a_failure_back(seat):
    def result(function, jobs):
        return json.loads(seat("simulate", f"mine.py:{function}", "--json", "--jobs", jobs).out)

    assert result("any_move", "2")["moves"] == result("any_move", "1")["moves"]
    assert result("cheats", "2")["error"]["code"] == "bot_failed"
    assert tablee.load("nain-jaune-bot-failure.json").to_move


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("absent.py:f", "absent.py"),
        ("mine.py", "mine.py:choose"),
        ("mine.py:absent", "no function “absent”"),
        ("broken.py:f", "SyntaxError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(seat, bot, cause):
    Path("broken.py").write_text("def f(:", encoding="utf-8")
    done = seat("simulate", bot)
    assert (done.status, cause in done.err) == (1, True)


def test_a_record_or_a_variant_never_loads_a_file(seat, run, nain_jaune, saved):
    nain_jaune(["AC", "2C", "3C", "4C", "5C", "6C"], {"max_deals": 1})
    record = {**saved(), "bots": ["mine.py:raises"] * 8}
    Path("game.json").write_text(json.dumps(record), encoding="utf-8")
    run("hint", "game.json", "--bot", "mine.py:raises")
    done = run("play", "--resume", "game.json", "--save", "on.json")
    assert (done.status, "never loads" in done.prose) == (0, True)
    variant = 'game = "centim"\nbot = "mine.py:raises"\n[rules]\nbot = "mine.py:raises"'
    Path("v.toml").write_text(variant, encoding="utf-8")
    assert run("simulate", "centim", "--variant", "v.toml").status == 1
    with pytest.raises(Refusal, match=r"mine\.py"):
        Study.read("centim", {}, bot="mine.py:raises")
    assert not Path("loaded").exists()
    done = run("play", "--resume", "game.json", "--seats", "mine.py:any_move" + ",bot" * 7)
    assert (done.status, Path("loaded").exists()) == (0, True)


@pytest.mark.parametrize("changed", ["mine.py", "beside.py"])
def test_a_changed_file_does_not_resume_a_study(seat, changed):
    def journal():
        study = Study.read("centim", {}, bot=read_bot("mine.py:any_move"))
        return Journal.open(study, Path("lab.partial"))

    begun = journal()
    begun.note(0, 2, {})
    begun.save()
    assert journal().games == 2
    Path(changed).write_text(BOTS + "# better", encoding="utf-8")
    assert journal().games == 0
