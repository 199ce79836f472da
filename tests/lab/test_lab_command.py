"""`tablee lab`, as a designer uses it."""

import csv
import json
import re
from pathlib import Path

import pytest

from tablee.lab.study import design
from tablee.locales import LANGUAGES, catalogue
from tests.lab.studies import read


def test_the_report_stands_alone_with_its_figures_beside_it(lab):
    status, said = lab("nain-jaune --compare leftovers=count --games 300 --out v1.2.html")
    assert status == 0
    assert "Games are longer" in said
    assert sorted(path.name for path in Path().iterdir()) == ["v1.2.csv", "v1.2.html", "v1.2.json"]
    page, figures = read("v1.2.html"), json.loads(read("v1.2.json"))
    assert not re.search(
        r"<script|<link|src=|(?<!play\" )(?<!print\" )href=\"(?!#|data:)|url\([^#]|&lt;", page
    )
    assert page.index("Games are longer") < page.index("<figure")
    length = figures["rule_sets"][1]["figures"]["length"]
    assert f"<b>{length['value']:.1f}</b>" in page
    rows = {(r["rules"], r["figure"]): r for r in csv.DictReader(read("v1.2.csv").splitlines())}
    row = rows["leftovers=count", "length"]
    assert (float(row["low"]), row["difference_verdict"]) == (length["low"], "higher")


@pytest.mark.parametrize(
    "line",
    [
        "centim --players 2 --rule start=24,0 --compare barter,start=0,0 --compare players=2",
        "centim --rule salvage=oui --sweep players=1..3",
        "nain-jaune --compare none --seed 7",
        "nain-jaune --rule max_deals=1 --sweep opera",
        "centim --rule discard_adds=yes --rule hand=7 --sweep goal=20..40",
        "nain-jaune --rule hand=5 --compare hand=none --compare stakes=2,2,2,2,9,hand=3",
    ],
)
def test_the_command_in_a_report_gives_the_same_report(lab, line):
    assert lab(f"{line} --bot easy --games 50 --out first")[0] == 0
    command = json.loads(read("first.json"))["command"]
    assert command in read("first.html")
    assert lab(f"{command.removeprefix('tablee lab')} --out again")[0] == 0
    assert read("again.html") == read("first.html")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("line", ["centim", "centim --players 1", "nain-jaune --players 8"])
def test_the_usual_report_is_written_in_each_language(lab, line, language):
    assert lab(f"{line} --games 50 --lang {language} --out report")[0] == 0
    assert f'<html lang="{language}">' in read("report.html")
    assert ("Nydhyana" in read("report.html")) == line.startswith("centim")


@pytest.mark.parametrize(
    ("game", "text", "values"),
    [
        ("centim", "goal=20..100", range(20, 101, 10)),
        ("centim", "goal=100..80", [100, 90, 80]),
        ("centim", "hand", [6, 4, 5, 7, 8]),
        ("nain-jaune", "hand", [12, *range(3, 12)]),
        ("nain-jaune", "stakes=[1,1,1,1,1], 2/2/2/2/2", ["[1,1,1,1,1]", "2/2/2/2/2"]),
    ],
)
def test_a_sweep_takes_the_rule_s_own_steps_and_range(game, text, values):
    assert [value for each in design.read_sweep(game, text) for value in each.values()] == [*values]


def test_stakes_and_the_usual_hand_are_named_in_every_file(lab):
    line = "nain-jaune --rule hand=5 --compare hand=none+stakes=2/2/2/2/9 --games 50 --out r"
    assert "The usual hand + Stakes: 2/2/2/2/9" in lab(line)[1]
    assert json.loads(read("r.json"))["rule_sets"][1]["rules"] == {"stakes": [2, 2, 2, 2, 9]}
    rows = csv.DictReader(read("r.csv").splitlines())
    assert {row["rules"] for row in rows} == {"hand=5", "stakes=2,2,2,2,9"}


def test_the_report_says_where_its_bots_ignore_a_rule(lab):
    said = lab("centim --bot yardstick --compare barter --games 50")[1]
    warning = "“Yardstick” bots ignore the rule “Barter”"
    assert warning in said
    assert warning in read("centim-lab.html")
    assert "No difference from the reference" in said


def test_the_report_says_when_only_the_stronger_bot_of_the_skill_figure_uses_a_rule(lab):
    said = lab("centim --compare barter --compare catch_up --games 50")[1]
    assert "“Easy” bots, which never use the rule “Barter”" in said
    assert "the rule “Catch-up”" not in said


@pytest.mark.parametrize("name", ["game.json", "game.csv"])
def test_a_report_replaces_an_earlier_one_but_no_other_file_beside_it(lab, name):
    line = "nain-jaune --compare none --games 50 --out game.html"
    assert [lab(line)[0], lab(line)[0]] == [0, 0]
    Path(name).write_text('{"format": 1, "game": "centim"}', encoding="utf-8")
    status, said = lab(line)
    assert (status, read(name)) == (1, '{"format": 1, "game": "centim"}')
    assert name in said


def test_in_french_a_csv_for_spreadsheets_goes_beside_the_one_for_programs(lab):
    line = "nain-jaune --compare stakes=1,1,1,1,2 --games 50 --out r --lang"
    lab(f"{line} en")
    usual = read("r.csv")
    assert "r.fr.csv" in lab(f"{line} fr")[1]
    assert read("r.csv") == usual
    assert "." not in read("r.fr.csv")
    assert list(csv.reader(read("r.fr.csv").splitlines(), delimiter=";")) == [
        [cell.replace(".", ",") for cell in row] for row in csv.reader(usual.splitlines())
    ]
    Path("r.fr.csv").write_text("Léa;12", encoding="utf-8")
    assert (lab(f"{line} fr")[0], read("r.fr.csv")) == (1, "Léa;12")


def test_each_sentence_of_a_figure_has_its_opposite():
    for domain in ("lab", "lab_centim", "lab_nain_jaune"):
        keys = set(catalogue("en", domain))
        for forms in (("higher", "lower"), ("above", "below", "even")):
            stems = [{key.rpartition(".")[0] for key in keys if key.endswith(f)} for f in forms]
            assert all(each == stems[0] for each in stems)


@pytest.mark.slow
def test_the_expert_has_figures_of_its_own(lab):
    assert lab("nain-jaune --rule max_deals=1 --compare none --games 50 --expert 50")[0] == 0
    assert "What expertise pays" in read("nain-jaune-lab.html")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("centim --compare cheat", "cheat"),
        ("centim --compare barter=maybe", "maybe"),
        ("centim --compare players=many", "many"),
        ("centim --players 5", "not 5"),
        ("centim --sweep start", "nothing to sweep"),
        ("centim --sweep goal=50", "nothing to sweep"),
        ("centim --sweep cheat", "cheat"),
        ("nain-jaune --sweep chips=15..999", "12 sets of rules at most"),
        ("centim --sweep goal=20..200", "from 20 to 100 in steps of 10"),
        ("centim --sweep goal=20..55", "“55”"),
        ("centim --compare hand=9", "from 4 to 8"),
        ("centim --players 2 --rule start=40,0 --sweep goal=30,50", "from 0 to 29"),
        ("nain-jaune --sweep hand=3..22", "from 3 to 12"),
        ("nain-jaune --rule hand=9 --sweep players=4..6", "from 3 to 8"),
        ("nain-jaune --sweep stakes=1,2,3,4,5", "with slashes"),
        ("nain-jaune --compare stakes=1,2,3,4,21", "from 1 to 20"),
        ("centim --games 3", "from 50"),
        ("centim --bot wizard", "wizard"),
        ("centim --out missing/report.html", "missing"),
    ],
)
def test_a_wrong_study_is_refused_before_any_game(lab, line, cause):
    status, said = lab(line)
    assert status == 1
    assert cause in said
    assert not list(Path().iterdir())


def test_without_numba_the_lab_says_why_it_cannot_run(lab, monkeypatch):
    monkeypatch.setattr(design, "find_spec", lambda _: None)
    assert lab("centim") == (1, "The lab needs Numba, which is not available on this computer.")
