"""Getting the bots ready."""

import subprocess
import sys

import pytest

from tablee.bots.waking import Waking
from tablee.games import GAMES

# Prints the compiled functions that a whole game needed, and a rehearsal did not.
LEFT_TO_COMPILE = """
import sys, numba.core.dispatcher, tablee
from tablee.bots.waking import rehearse
from tablee.games import GAMES

def ready():
    modules = [m for name, m in sys.modules.items() if name.startswith("tablee.kernel")]
    found = [each for module in modules for each in vars(module).values()]
    functions = [each for each in found if isinstance(each, numba.core.dispatcher.Dispatcher)]
    return {(each.__name__, signature) for each in functions for signature in each.signatures}

game, players = sys.argv[1], int(sys.argv[2])
rehearse(GAMES[game], "expert", players)
rehearsed = ready()
match = tablee.new_match(game, list("ABCDEFGH"[:players]), seed=2)
while not match.is_over and match.move_count < 100:
    match.play(tablee.bot_move(match, "expert"))
print(bool(rehearsed), ready() - rehearsed)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players"), [("centim", 1), ("centim", 4), ("nain-jaune", 2), ("nain-jaune", 8)]
)
def test_after_a_rehearsal_nothing_is_left_to_compile(game, players):
    command = [sys.executable, "-c", LEFT_TO_COMPILE, game, str(players)]
    assert subprocess.check_output(command, text=True).strip() == "True set()"


def test_simple_bots_need_no_waking():
    assert Waking(GAMES["centim"], ["easy", "yardstick"], 2).is_done()


def test_a_game_need_not_wait_for_the_compiler_nor_its_end_for_it(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    waking = Waking(GAMES["centim"], ["expert"], 2)
    assert not waking.is_done()
    waking.close()
    assert waking.is_done()


@pytest.mark.slow
def test_waking_leaves_the_machine_code_for_the_game_to_load(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert Waking(GAMES["nain-jaune"], ["easy", "normal"], 3).is_done(patience=900)
    assert list(tmp_path.rglob("rollouts._try_moves*.nbc"))
