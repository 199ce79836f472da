"""Every Python name that a page of the docs has shown, beside those of docs/api.md."""

from pkgutil import resolve_name

import pytest

SHOWN = {
    "art": "picture picture_ids sprite",
    "coach.puzzles": "Puzzle daily_puzzle judge make_puzzle next_level solve",
    "coach.sums": "Sum find_slip hand_sum turn_sum work_out",
    "lab.research.pettingzoo": "env",
    "locales": "Phrase",
    "printing": "kit_pdf worksheets_pdf",
}


@pytest.mark.parametrize("module", SHOWN)
def test_a_name_that_the_docs_showed_can_still_be_called(module):
    for name in SHOWN[module].split():
        assert callable(resolve_name(f"tablee.{module}:{name}")), name
