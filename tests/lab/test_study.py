"""What a study measures, and what it makes of it."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tablee.games import GAMES
from tablee.lab.plan import Plan
from tablee.lab.simulation import Batch
from tablee.lab.study import facts, journal, running
from tablee.lab.study.charts import charts_of
from tablee.lab.study.design import Study
from tablee.lab.study.figures import TABLE, Trial, protocols_of, standing_facts
from tablee.lab.study.findings import findings_of
from tablee.lab.study.journal import Journal, key
from tablee.lab.study.moments import sums_of
from tablee.lab.study.results import Results
from tablee.lab.study.wording import Wording
from tablee.lab.workers import ThisProcess
from tests.lab.studies import results_of
from tests.tables import centim, random_rules

COMPILED = [(game, bot) for game in GAMES.values() for bot in protocols_of(game).default_games]


@pytest.mark.parametrize(("game", "bot"), COMPILED, ids=lambda it: getattr(it, "name", it))
@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 28), marks=pytest.mark.slow)])
def test_the_kernel_and_the_plain_rules_give_the_same_measures(game, bot, seeds, monkeypatch):
    for seed in seeds:
        players = game.players[(0, 1, 2, -1)[seed % 4]]
        rules = random_rules(game, players, Random(seed))
        rules |= {"max_deals": 4} if game.name == "nain-jaune" else {}
        study = Study.read(game.name, {**rules, "players": players}, [], bot=bot, seed=seed)
        for trial in study.trials(study.rule_sets[0]):
            batch = running.Batch(study, 0, trial, range(5, 7 if bot == "random" else 9))
            with monkeypatch.context() as patch:
                patch.setattr(facts, "is_compiled", lambda *_: False)
                plain = batch()
            assert batch() == plain


@pytest.mark.parametrize("game", GAMES)
def test_a_study_plays_the_same_games_as_a_simulation(game):
    results = results_of(Study.read(game, {}, [], bot="yardstick", games=200, seed=9))
    tally = Batch(Plan.read(game, ["yardstick"] * 4, {}, 9), range(200))().tally
    readings = results.readings[0]
    assert readings["moves"].estimate.value == tally.moves / 200
    seats = [readings[f"seat_{seat}"].estimate.value for seat in range(1, 5)]
    assert seats == tally.win_rates(4, by_seat=True)
    tally = Batch(Plan.read(game, ["yardstick", *["easy"] * 3], {}, 9), range(200))().tally
    assert readings["skill"].estimate.value == tally.win_rates(4)[0]


def test_a_turn_that_only_a_discard_moves_on_is_stuck_but_not_idle():
    match = centim((0, 0), [[3, 5, 9, 10]], hand=4, goal=20, discard_adds=True)
    watcher = protocols_of(match.game).watcher(Trial(TABLE, ("easy", "easy")))
    match.play(watcher.amend(match, 0, "discard 3 5 10"))
    counted = watcher.facts(match)
    assert (match.view().scores[0], counted["stuck"], counted["idle"]) == (3, 1, 0)


def test_a_tie_keeps_the_leader_and_a_comeback_starts_from_last_at_halfway():
    standings = [(9, 5, 1), (9, 9, 2), (10, 20, 15), (30, 40, 100)]
    assert standing_facts(standings, [3]) == {
        "length": 4,
        "winners": 0b100,
        "trail": 70,
        "lead_changes": 2,
        "has_halfway": True,
        "comeback": True,
    }
    assert not standing_facts([(5, 5), (5, 9)], [2])["comeback"]


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_set_against_itself_shows_no_difference(game):
    readings = results_of(Study.read(game, {}, [{}], games=100)).readings[1].values()
    differences = [reading.difference for reading in readings if reading.difference]
    assert len(differences) > 15
    assert {(each.value, each.sign) for each in differences} == {(0, 0)}


@pytest.mark.parametrize(
    ("game", "reference", "changes"),
    [
        ("nain-jaune", {}, [{"max_deals": 14}, {"max_deals": 1}, {"hand": 5}]),
        ("centim", {"players": 2, "barter": True}, [{"barter": False}, {"start": "0 60"}]),
    ],
)
def test_sentences_and_charts_tell_every_difference_that_the_figures_hold(game, reference, changes):
    results = results_of(
        Study.read(game, reference, changes, games=100 if game == "centim" else 1000)
    )
    words = Wording(results, "en")
    bars = [c for drawn in charts_of(words).values() for c in drawn if c.shape == "bars"]
    for place, found in list(enumerate(findings_of(words)))[1:]:
        standing_out = [
            each
            for each in results.readings[place].values()
            if each.difference and each.difference.sign
        ]
        assert standing_out
        told = [sentence for sentence in found.sentences if "instead of" in sentence]
        assert len(told) + len(found.slight) == len(standing_out)
        drawn = [m for c in bars for m in c.groups[0] if m.place == place and m.verdict != "none"]
        assert sum(bool(mark.verdict) for mark in drawn) == sum(
            each.figure.kind != "seat" for each in standing_out
        )


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_figure_that_is_compared_has_its_sentences(game, players):
    table = {"players": max(players, game.players[0])}
    study = Study.read(game.name, table, [], bot="normal", expert_games=50)
    words = Wording(Results(study, [], 0), "en")
    compared = {figure.kind for figure in study.figures(study.rule_sets[0]) if figure.is_compared}
    assert [kind for kind in compared if not words.has(f"figure.{kind}.higher")] == []


def test_on_other_deals_the_same_rules_raise_a_false_alarm_in_few_reports():
    study = Study.read("centim", {}, [{}], bot="yardstick", games=150)
    reference, alarms, lone_alarms = study.rule_sets[0], 0, 0
    for seed in range(100):
        totals = {}
        for trial in study.trials(reference).values():
            pair = [replace(study, seed=2 * seed + side) for side in (0, 1)]
            pair = [facts.measure(each, reference, trial, range(150)) for each in pair]
            for figure in (each for each in study.figures(reference) if each.trial == trial.name):
                terms = [running.terms_of(figure, each) for each in pair]
                totals |= {key(p, figure.name): sums_of(terms[p], terms[0]) for p in (0, 1)}
        gaps = [
            r.difference for r in Results.of(study, totals).readings[1].values() if r.difference
        ]
        alarms += any(gap.sign for gap in gaps)
        lone_alarms += any(abs(gap.value) > 0.6 * gap.margin for gap in gaps)
    assert alarms <= 8
    assert lone_alarms > 20, "with no allowance for the many comparisons, alarms would be common"


def test_intervals_cover_the_long_run_figures_of_real_games():
    def readings(games, seed):
        study = Study.read("nain-jaune", {}, [], games=games, seed=seed)
        return results_of(study).readings[0]

    names = ("length", "seat_1", "trail", "comebacks", "lead_changes", "idle", "board", "skill")
    truth = readings(30_000, 0)
    covered = [
        found[name].estimate.low <= truth[name].estimate.value <= found[name].estimate.high
        for found in (readings(150, seed) for seed in range(1, 121))
        for name in names
    ]
    assert sum(covered) / len(covered) == pytest.approx(0.95, abs=0.025)


@pytest.mark.parametrize(("game", "bot"), COMPILED, ids=lambda it: getattr(it, "name", it))
def test_a_rule_is_said_to_be_ignored_exactly_when_it_changes_no_game(game, bot):
    for rule in (rule for rule in game.house_rules if rule.type in ("switch", "choice")):
        change = {rule.name: True if rule.type == "switch" else rule.choices[-1]}
        study = Study.read(game.name, {}, [change], bot=bot)
        played = [
            facts.measure(
                study, each, study.trials(each)[TABLE], range(3000 if rule.name == "opera" else 60)
            )
            for each in study.rule_sets
        ]
        same = all((played[0][fact] == played[1][fact]).all() for fact in ("moves", "trail"))
        assert study.ignored_rules(study.rule_sets[1]) == ([rule.name] if same else [])


def test_a_bot_that_searches_is_woken_under_each_set_of_rules(monkeypatch):
    woken = []
    monkeypatch.setattr(running, "warm_up_bots", lambda plan: woken.append(plan.rules))
    running.WarmUp(Study.read("nain-jaune", {}, [{"hand": 8}], expert_games=50))()
    assert woken == [{}, {"hand": 8}]


def test_an_interrupted_study_plays_only_the_batches_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "_SAVE_SECONDS", 0)
    study, path = Study.read("nain-jaune", {"max_deals": 1}, [], games=5000), tmp_path / "kept"

    class Interrupted:
        def run(self, batches):
            first, _, third = islice(batches, 3)
            yield from (third(), first())
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        running.run(Journal.open(study, path), Interrupted())
    assert Journal.open(replace(study, seed=2), path).games == 0
    resumed, played = Journal.open(study, path), []
    running.run(resumed, ThisProcess(), played.append)
    assert sum(played) == study.total_games - 3000
    assert Results.of(study, resumed.totals).to_json() == results_of(study).to_json()

    monkeypatch.setattr(journal, "edition", lambda: "another")
    assert Journal.open(study, path).games == 0
    path.write_bytes(path.read_bytes()[:50])
    assert Journal.open(study, path).games == 0
