import json
from pathlib import Path

import pytest

HAND = [2, 4, 6, 7, 8, 10]
CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def test_every_case_gets_its_own_line_in_order(run):
    for number, case in enumerate(CASES):
        Path(f"{number:03}.json").write_text(json.dumps(case["record"]), encoding="utf-8")
    result = run("replay", "*.json", "--json")
    assert (result.status, result.err) == (1, "")
    for case, line in zip(CASES, map(json.loads, result.out.splitlines()), strict=True):
        if "position" in case:
            assert line == {k: v for k, v in case["position"].items() if k != "legal_count"}
        else:
            assert line["error"]["move"] == case["refused_at"]


def test_legal_lists_the_allowed_moves(run, nain_jaune):
    nain_jaune(["5C", "6H", "7D", "7S", "QS", "KC"])
    result = run("replay", "game.json", "--json", "--legal")
    assert result.status == 0
    assert set(json.loads(result.out)["legal"]) == {
        "5C",
        "6H",
        "7D",
        "7D!",
        "7S",
        "QS",
        "QS!",
        "KC",
    }
    assert "\n  QS!\n" in run("replay", "game.json", "--legal").out


def test_a_game_is_told_move_by_move(run, centim):
    centim(HAND, moves=["add 6 8 10 discard 7"])
    result = run("replay", "game.json")
    assert "1. Léa adds 6 + 8 + 10 = 24." in result.out
    assert "it is up to Noé" in result.out


def test_a_refusal_is_one_line_with_file_move_cause_and_clause(run, centim):
    centim(HAND, moves=["add 7 8"])
    result = run("replay", "game.json")
    assert (result.status, result.out) == (1, "")
    assert result.err == (
        "game.json, move 1: That makes 15. You have no 1 and no 5 left to lay. (rule C5)\n"
    )


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "ga', b"[" * 100_000, b"\xff\xfe\x00"], ids=len
)
def test_a_broken_file_gets_one_line_and_the_next_is_still_read(run, centim, content):
    centim(HAND)
    Path("broken.json").write_bytes(content)
    result = run("replay", "broken.json", "missing*.json", "game.json")
    first, second = result.err.splitlines()
    assert result.status == 1
    assert first.startswith("broken.json: ")
    assert "missing*.json" in second
    assert "Léa begins" in result.out
