"""The kernel as WebAssembly, under Pyodide in Node, against the same kernel under Numba."""

import shutil

import pytest

from tablee.games import GAMES
from tablee.kernel.calls import UndeclaredEntry
from tablee.pocket.kernel import install
from tests.coach.games import searches
from tests.pocket import questions
from tests.pocket.under_node import PyodideError, running_pyodide

pytestmark = [searches, pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")]

EVERY_TABLE = [(name, players) for name, game in GAMES.items() for players in game.players]


@pytest.fixture(scope="module")
def started():
    with running_pyodide() as call:
        yield call, call(questions.install)


@pytest.fixture
def pocket(started):
    return started[0]


def test_the_bots_that_search_can_play_once_it_is_installed_and_need_no_numpy(started):
    assert started[1] == [[False] * 4, [True] * 4, []]


@pytest.mark.parametrize(
    ("name", "players", "rules", "count"),
    [
        ("centim", 1, {}, 4),
        ("centim", 1, {"salvage": True}, 4),
        ("centim", 3, None, 12),
        ("nain-jaune", 4, None, 6),
        *(pytest.param(*table, None, 100, marks=pytest.mark.slow) for table in EVERY_TABLE),
    ],
)
def test_the_bots_choose_the_same_moves_in_both_editions(pocket, name, players, rules, count):
    asked = name, players, rules, players, count
    assert pocket(questions.choices, *asked) == questions.choices(*asked)


@pytest.mark.parametrize(
    "game",
    [
        ("centim", 3, {"barter": True}, 9),
        ("nain-jaune", 3, {"hold_back": True}, 12),
        pytest.param(("centim", 1, {}, 5), marks=pytest.mark.slow),
        pytest.param(("nain-jaune", 5, {}, 150), marks=pytest.mark.slow),
    ],
)
def test_a_review_and_a_hint_are_the_same_in_both_editions(pocket, game):
    measure, *said = questions.coaching(*game)
    assert measure is not None
    assert pocket(questions.coaching, *game) == [measure, *said]


def test_memory_grows_neither_from_move_to_move_nor_from_table_to_table(pocket):
    def sizes_after(centim_players):
        pocket(questions.choices, "centim", centim_players, {}, 1, 5)
        pocket(questions.choices, "nain-jaune", 4, {}, 1, 5)
        return pocket(questions.memory_sizes)

    first = sizes_after(3)
    assert sizes_after(2) == first
    assert sum(first.values()) < 45e6


def test_an_entry_that_is_not_declared_is_refused_by_name_in_both_editions(pocket):
    from tablee.kernel.centim.search.entries import KERNEL

    with pytest.raises(UndeclaredEntry, match="'survey' is not declared"):
        KERNEL.call("survey", (2,))
    with pytest.raises(PyodideError, match="'survey' is not declared"):
        pocket(questions.call_entry, "centim", "survey")


def test_a_folder_with_no_kernel_is_refused(tmp_path):
    with pytest.raises(FileNotFoundError, match="holds no"):
        install(tmp_path)
