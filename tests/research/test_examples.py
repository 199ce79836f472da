import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("library", "script", "size", "says"),
    [
        ("pettingzoo", "pettingzoo_train.py", "4", "of 2 deals"),
        pytest.param("pyspiel", "openspiel_search.py", "1", "IS-MCTS won", marks=pytest.mark.slow),
    ],
)
def test_the_example_runs(library, script, size, says):
    pytest.importorskip(library)
    command = [sys.executable, EXAMPLES / script, size]
    assert says in subprocess.run(command, capture_output=True, text=True, check=True).stdout
