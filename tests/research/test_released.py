import json
from pathlib import Path

import pytest

pytest.importorskip("pyspiel")
pytest.importorskip("pettingzoo")
from tests.research.released import digest

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("table", RELEASED)
def test_games_actions_and_observations_are_those_of_the_release(table):
    assert digest(table) == RELEASED[table]
