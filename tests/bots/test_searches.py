"""Getting the bots ready."""

import subprocess
import sys
from contextlib import closing

import pytest

import tablee
from tablee.bots import searches
from tablee.cli.terminal.bots import WatchedBots

# Prints the compiled functions that a whole game needed, and a rehearsal did not.
LEFT_TO_COMPILE = """
import sys, numba.core.dispatcher, tablee
from tablee.bots.searches import rehearse

def ready():
    modules = [m for name, m in sys.modules.items() if name.startswith("tablee.kernel")]
    found = [each for module in modules for each in vars(module).values()]
    functions = [each for each in found if isinstance(each, numba.core.dispatcher.Dispatcher)]
    return {(each.__name__, signature) for each in functions for signature in each.signatures}

game, players = sys.argv[1], int(sys.argv[2])
rehearse(game, "expert", players)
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


@pytest.mark.slow
def test_a_bot_that_is_ready_plays_in_the_terminal_as_it_does_anywhere(monkeypatch):
    monkeypatch.setattr(searches, "PATIENCE_SECONDS", 900)
    match = tablee.new_match("centim", ["A", "B"], seed=1)
    with closing(WatchedBots(match, ["expert"])) as bots:
        assert bots.choose("expert", 7) == (tablee.bot_move(match, "expert", 7), False)
