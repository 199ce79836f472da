"""`tablee lab --vary --aim`: asking for an outcome."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from tablee.games.variant_file import read_variant
from tablee.lab.study import facts
from tablee.lab.study.aims import Aim
from tablee.lab.study.design import Study
from tablee.lab.study.figures import common_figures
from tablee.lab.study.moments import Estimate
from tablee.lab.study.search import Search
from tablee.lab.study.space import Space
from tablee.lab.workers import ThisProcess
from tests.lab.studies import read

# With such purses nobody is ruined, so a game lasts `max_deals`.
RICH = "nain-jaune --rule chips=1000 --games 150 --out r"


@pytest.mark.parametrize(
    "ranges",
    [
        "--vary goal=50..70 --vary hand=5,6 --vary barter --vary salvage",
        pytest.param("--vary goal=30..100 --vary hand", marks=pytest.mark.slow),
    ],
)
def test_it_finds_a_planted_answer(lab, ranges):
    planted = "centim --bot yardstick --games 1500 --out r"
    lab(f"{planted} --rule goal=60 --rule hand=5 --compare none --seed 9")
    figures = json.loads(read("r.json"))["rule_sets"][0]["figures"]
    length, stuck = (figures[name]["value"] for name in ("length", "stuck"))
    aims = f"--aim length={length:.2f} --aim stuck={stuck - 0.02:.3f}..{stuck + 0.02:.3f}"
    Path("centim-goal-60-hand-5.toml").write_text("mine", encoding="utf-8")
    status, said = lab(f"{planted} {ranges} --vary catch_up {aims}")
    search = json.loads(read("r.json"))["search"]
    best = search["proposals"][0]
    assert (status, search["verdict"], best["rules"]) == (0, "met", {"goal": 60, "hand": 5})
    assert search["games"] < search["variants"] * 1500 / 4
    assert "“Goal: 60 + Cards in hand: 5” meets the aims" in said
    assert read_variant("centim-goal-60-hand-5.2.toml").rules == best["rules"]
    assert read("centim-goal-60-hand-5.toml") == "mine"
    assert 'download="centim-goal-60-hand-5.toml"' in read("r.html").split("</section>")[0]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "No variant meets all the aims. The nearest is"),
        pytest.param("fr", "Aucune variante n’atteint", marks=pytest.mark.slow),
    ],
)
def test_it_says_when_no_variant_meets_the_aims_and_which_came_nearest(lab, language, words):
    status, said = lab(f"{RICH} --vary max_deals=1..4 --aim 'length>9' --lang {language}")
    figures, page = json.loads(read("r.json")), read("r.html")
    assert (status, words in said, words in page) == (0, True, True)
    assert figures["search"]["verdict"] == "missed"
    assert [each["rules"]["max_deals"] for each in figures["search"]["proposals"]] == [4, 3, 2]
    lab(f"{figures['command'].removeprefix('tablee lab')} --out r --lang {language}")
    assert read("r.html") == page


def test_an_aim_within_the_margins_is_not_called_met(lab):
    said = lab(f"{RICH} --rule opening=free --vary max_deals=4 --aim fair --games 50")[1]
    assert "No variant is sure to meet" in said


def test_a_rule_that_changes_nothing_makes_no_second_proposal(lab):
    lab(f"{RICH} --rule max_deals=1 --vary hold_back --vary announce --aim length=1")
    (only,) = json.loads(read("r.json"))["search"]["proposals"]
    assert (only["rule_set"], only["verdict"]) == (1, "met")


def test_what_the_rules_forbid_or_cannot_measure_is_no_answer(lab):
    line = f"{RICH} --rule max_deals=1 --vary hand=8,15 --vary players=3,5"
    said = lab(f"{line} --aim seat_5=0..1 --aim deals_to_ruin=3")[1]
    assert "“deals_to_ruin=3” cannot be measured" in said
    assert "One other combination was left out" in said


def test_the_search_plays_other_deals_and_each_table_of_odds_in_one_stretch(monkeypatch):
    played, compiled = [], facts.compiled_facts

    def spy(study, rule_set, trial, numbers):
        played.append((study.seed, rule_set.rules.get("goal")))
        return compiled(study, rule_set, trial, numbers)

    monkeypatch.setattr(facts, "compiled_facts", spy)
    study = Study.read("centim", {}, [], bot="easy", games=50)
    space = Space.read(study, ["catch_up", "goal=20..40"], ["length=2"])
    confirming = Search(space).run(ThisProcess())
    assert confirming.seed == study.seed
    assert study.seed not in {seed for seed, _ in played}
    assert [goal for (_, goal), _ in groupby(played)] == [20, 30, 40]


@pytest.mark.slow
def test_any_number_of_jobs_gives_the_same_proposals(lab):
    line = f"{RICH} --vary max_deals=1..20 --aim length=7 --aim 'skill>20%' --json"
    assert lab(f"{line} --jobs 2") == lab(line)


@pytest.mark.parametrize(
    ("text", "low", "high", "verdict"),
    [
        ("length=5", 4.8, 5.2, "met"),
        ("Length = 5,5", 4.8, 5.2, "missed"),
        ("length=6..4", 3.9, 5, "unsure"),
        ("idle<10%", 0.05, 0.09, "met"),
        ("idle>=0.1", 0.05, 0.09, "missed"),
        ("fair", 0.23, 0.27, "met"),
        ("fair", 0.29, 0.31, "missed"),
    ],
)
def test_an_aim_is_judged_on_the_whole_interval(text, low, high, verdict):
    figures = {figure.name: figure for figure in common_figures(4)}
    measured = [(figure, Estimate((low + high) / 2, low, high)) for figure in figures.values()]
    assert Aim.read(text, figures).check(measured).verdict == verdict


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nain-jaune --vary chips=15..1000 --vary max_deals=1..200 --aim fair", "1000 at most"),
        ("centim --vary goal=30..55 --aim fair", "steps of 10"),
        ("centim --vary goal=30,55 --aim fair", "steps of 10"),
        ("centim --vary cheat=1,2 --aim fair", "cheat"),
        ("centim --vary start --aim fair", "no value to try"),
        ("centim --vary hand --vary HAND=4,5 --aim fair", "twice"),
        ("centim --vary hand --aim fun=5", "does not measure “fun”"),
        ("centim --vary hand --aim length", "is not an aim"),
        ("centim --vary hand --aim stuck=10", "percentage"),
        ("centim --vary hand --aim length=5%", "without %"),
        ("centim --players 1 --vary hand --aim fair", "does not measure “fair”"),
        ("centim --vary hand --aim fair --out missing/r.html", "missing"),
    ],
)
def test_a_wrong_search_is_refused_before_any_game(lab, line, cause):
    status, said = lab(line)
    assert (status, cause in said) == (1, True)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("line", ["--vary hand", "--aim fair", "--vary hand --aim fair --from ."])
def test_a_search_needs_both_ranges_and_aims(lab, line):
    with pytest.raises(SystemExit, match="2"):
        lab(f"centim {line}")
