"""The reference records, each with the position or the refusal that it must give."""

import json
from pathlib import Path

import pytest

import tablee

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def cases_with(key):
    return [pytest.param(case, id=case["name"]) for case in CASES if key in case]


@pytest.mark.parametrize("case", cases_with("position"))
def test_a_record_gives_its_position(case):
    match = tablee.load(case["record"])
    legal = list(match.legal_moves())
    assert len(set(legal)) == len(legal)
    assert {**match.position(), "legal_count": len(legal)} == case["position"]
    assert list(match.moves) == case["record"]["moves"]


@pytest.mark.parametrize("case", cases_with("refused_at"))
def test_a_record_is_refused_at_its_move(case):
    with pytest.raises(tablee.IllegalMove) as refused:
        tablee.load(case["record"])
    assert refused.value.move == case["refused_at"]
    if case["name"] == "C12 one 10 does not make 100":
        assert refused.value.clause == "C5"
    elif case["name"][0] in "CN":
        assert refused.value.clause == case["name"].split()[0]
    assert refused.value.message("fr") != refused.value.message("en")
