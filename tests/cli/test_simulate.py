"""`tablee simulate`."""

import json
import subprocess
import sys

import pytest

import tablee


def figures(run, line):
    result = run("simulate", *line.split(), "--json")
    assert (result.status, result.err) == (0, "")
    found = json.loads(result.out)
    assert found.pop("seconds") > 0
    return found


def test_one_seed_gives_one_result_for_any_number_of_jobs(run):
    line = "centim --bots yardstick,easy --games 50000 --seed"
    alone = figures(run, f"{line} 3 --jobs 1")
    assert figures(run, f"{line} 3 --jobs 2") == alone
    assert figures(run, f"{line} 4 --jobs 1")["moves"] != alone["moves"]
    assert alone["games"] == 50000
    assert alone["win_rates"][0] > alone["win_rate_intervals"][0][0] > 0.5


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        ("centim", "easy,random"),
        ("nain-jaune", "yardstick,easy"),
        pytest.param("nain-jaune", "expert,normal", marks=pytest.mark.slow),
    ],
)
def test_the_records_are_the_games_that_were_counted(run, tmp_path, game, bots):
    line = f"{game} --bots {bots} --games 3 --seed 8 --jobs 1"
    counted = figures(run, f"{line} --records kept/games")
    assert counted == figures(run, line)
    matches = [tablee.load(path) for path in (tmp_path / "kept" / "games").iterdir()]
    assert sum(match.move_count for match in matches) == counted["moves"]
    winners = [match.players[seat - 1] for match in matches for seat in match.winners]
    assert winners.count(f"{bots.split(',')[0]} 1") / 3 == counted["win_rates"][0]


def test_another_simulation_leaves_the_records_of_the_first_alone(run, tmp_path):
    for bots in ("easy", "yardstick"):
        figures(run, f"centim --bots {bots} --games 2 --seed 1 --records games")
    assert len(list((tmp_path / "games").iterdir())) == 4


def test_the_summary_names_its_seed_and_gives_intervals_in_both_languages(run):
    words = ("simulate", "nain-jaune", "--games", "200", "--seed", "77")
    assert "from seed 77" in run(*words).prose
    assert "95% interval" in run(*words).prose
    assert "Étalon" in run(*words, "--lang", "fr").prose
    assert "It lasted" in run("simulate", "centim", "--bots", "easy", "--games", "1").prose


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("tarot", 1, "tarot"),
        ("centim --bots easy,genius", 1, "genius"),
        ("nain-jaune --bots easy", 1, "2 to 8 players"),
        ("centim --rule chips=3", 1, "chips"),
        ("centim --records stdin", 1, "is a file"),
        ("centim --games 0", 2, "--games"),
        ("centim --jobs -1", 2, "--jobs"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(run, line, status, cause):
    result = run("simulate", *line.split())
    assert (result.status, result.out) == (status, "")
    assert cause in result.err


def test_without_numba_simple_bots_play_and_strong_ones_say_why_not():
    script = (
        "import sys; sys.modules['numba'] = sys.modules['numpy'] = None;"
        "from tablee.cli import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", script, "simulate", "nain-jaune", "--games=2", "--json"]
    played = subprocess.run([*command, "--bots=easy,random"], capture_output=True, check=True)
    assert json.loads(played.stdout)["games"] == 2
    refused = subprocess.run([*command, "--bots=easy,expert"], capture_output=True, check=False)
    assert json.loads(refused.stdout)["error"]["code"] == "bot_unavailable"
