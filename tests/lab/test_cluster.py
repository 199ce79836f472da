"""`--cluster`, on a real scheduler."""

import json
import shutil
import socket
import sys
from pathlib import Path

import pytest

import tablee
from tablee.cli import main
from tablee.core.errors import Refusal
from tablee.lab import cluster as cluster_module
from tablee.lab.cluster import cluster_workers
from tablee.lab.study import journal, running
from tablee.lab.study.design import Study
from tablee.lab.study.journal import Journal
from tablee.lab.study.results import Results
from tablee.lab.workers import ThisProcess
from tests.lab.clusters import running_cluster
from tests.lab.studies import results_of

pytest.importorskip("distributed")

STUDY = Study.read("nain-jaune", {"max_deals": 2}, [{"dead_end": "skip"}], games=30_000)


@pytest.fixture
def cluster(tmp_path):
    with running_cluster(tmp_path) as started:
        yield started


def play_on(cluster, kept, midway):
    def advance(games):
        if kept.games == 4 * games:
            midway()

    with cluster_workers(cluster.address, running.WarmUp(STUDY)) as workers:
        running.run(kept, workers, advance)
    return Results.of(STUDY, kept.totals).to_json()


def test_two_workers_give_the_result_of_one_core_though_one_is_killed_midway(cluster, capsys):
    expected = results_of(STUDY).to_json()
    victim, _ = cluster.add_workers(2)
    assert play_on(cluster, Journal(STUDY), victim.kill) == expected
    assert victim.wait(10) != 0

    def simulate(*where):
        assert main(["simulate", "nain-jaune", "--games=25000", "--seed=3", "--json", *where]) == 0
        return json.loads(capsys.readouterr().out) | {"seconds": None}

    assert simulate("--cluster", cluster.address) == simulate("--jobs", "1")


@pytest.mark.slow
@pytest.mark.parametrize(("victim", "code"), [(0, "cluster_lost"), (1, "no_workers")])
def test_a_study_that_loses_its_cluster_says_so_and_resumes_here(
    cluster, tmp_path, monkeypatch, victim, code
):
    monkeypatch.setattr(journal, "_SAVE_SECONDS", 0)
    monkeypatch.setattr(cluster_module, "PATIENCE_SECONDS", 1)
    cluster.add_workers(1)
    with pytest.raises(Refusal) as refused:
        play_on(cluster, Journal.open(STUDY, tmp_path / "kept"), cluster.processes[victim].kill)
    assert refused.value.code == code
    kept = Journal.open(STUDY, tmp_path / "kept")
    assert 0 < kept.games < STUDY.total_games
    running.run(kept, ThisProcess())
    assert Results.of(STUDY, kept.totals).to_json() == results_of(STUDY).to_json()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "says"), [("games/centim/cards.py", "has Tablée"), ("lab/edition.py", "has no Tablée")]
)
def test_a_worker_with_another_version_is_named(cluster, tmp_path, file, says):
    other = shutil.copytree(Path(tablee.__file__).parent, tmp_path / "other" / "tablee")
    with (other / file).open("a", encoding="utf-8") as source:
        source.write("del edition\n" if "edition" in file else "USUAL_HAND = 7\n")
    cluster.add_workers(1, PYTHONPATH=str(other.parent))
    with (
        pytest.raises(Refusal, match=f"worker at tcp://127.0.0.1:.* {says}"),
        cluster_workers(cluster.address, bool),
    ):
        pass


def test_a_cluster_that_is_not_there_is_a_clear_error(monkeypatch, capsys):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        for address in (f"tcp://127.0.0.1:{port}", f"pigeon://127.0.0.1:{port}", "127.0.0.1:x", ""):
            assert main(["simulate", "centim", "--cluster", address, "--lang", "en"]) == 1
            assert capsys.readouterr().err.startswith(f"No Dask scheduler answers at “{address}”")


def test_without_dask_the_error_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert main(["simulate", "centim", "--cluster", "", "--lang", "en"]) == 1
    assert "pip install distributed" in capsys.readouterr().err


@pytest.mark.slow
def test_a_bot_of_ones_own_travels_to_the_workers_and_its_failure_comes_back(cluster, lab):
    source = "def first(view, legal): return next(legal)\ndef fails(view, legal): return 1 / 0"
    Path("mine.py").write_text(source, encoding="utf-8")
    cluster.add_workers(1)
    line = "nain-jaune --rule max_deals=1 --rule hand=3 --compare none --games 50 --json --bot"
    there = f"--cluster {cluster.address}"
    assert lab(f"{line} mine.py:first {there}") == lab(f"{line} mine.py:first")
    status, said = lab(f"{line} mine.py:fails {there}")
    assert (status, "ZeroDivisionError" in said) == (1, True)
    assert tablee.load("nain-jaune-bot-failure.json").to_move
