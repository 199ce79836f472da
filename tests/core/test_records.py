"""Records as people save, type and break them."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tablee.core import match as match_module
from tablee.core.record_file import decode_record
from tablee.locales import LANGUAGES
from tests.tables import centim_record, nain_jaune_record, play_out

RECORD = {**centim_record([0, 57], [[6, 2, 7, 4, 10, 8]]), "moves": ["add 6 8 10 discard 7"]}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


def load_bytes(data):
    return tablee.load(decode_record(data).to_json())


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace(" ", "\u00a0").encode(),
        TEXT.replace(" ", "\u00a0").encode("cp1252"),
        TEXT.replace('"Léa"', "“Léa”").replace('"Noé"', "«\u00a0Noé\u00a0»").encode(),
        TEXT.replace('7"', '7",').encode(),
        TEXT.replace('"centim"', '"Centim"').encode(),
        f"```json\n{TEXT}\n```\n".encode(),
        f'Voici "ma" partie {{:\n\n~~~\n{TEXT}\n~~~\nLis-la :\n```sh\ntablee replay\n```'.encode(),
        f"```json\n{TEXT}\n```\n".replace("\n", "\r\n").encode("utf-16"),
        f"```json {json.dumps(RECORD)}```".encode(),
        f"```\n{TEXT}".encode(),
        f"{TEXT}\n```\n".encode(),
        f'// Léa\'s "best" game\n# {{saved}}\n{TEXT} // the end'.encode(),
        TEXT.replace('7"', '7", /* a "slip",\n ] */ // why?').encode(),
    ],
    ids=range(20),
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(data):
    assert load_bytes(data).record().to_json() == RECORD


def test_what_looks_like_a_comment_or_a_fence_stays_in_a_string():
    record = {**RECORD, "note": "https://a.example/#1 /* ``` */"}
    assert load_bytes(f"// mine\n{json.dumps(record)}".encode()).record().to_json() == record


def test_a_slip_in_a_fenced_record_is_named_by_its_line_in_the_file():
    with pytest.raises(tablee.InvalidRecord, match="line 7"):
        load_bytes(b'Look:\n\n```json\n/* two\nlines */ {\n"format": 1\n"game": 2}\n```')


def test_french_indices_and_emoji_suits_are_read_in_shuffles_too():
    clean = {**nain_jaune_record(8, ["AS QH"]), "moves": ["AS"]}
    typed = json.dumps(clean).replace('"AS"', '"1♠\ufe0f"').replace('"QH"', '"d ♥"')
    assert load_bytes(typed.encode()).record().to_json() == clean


def changed(**keys):
    return json.dumps({**RECORD, **keys}).encode()


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty_file"),
        (b"\xef\xbb\xbf \r\n", "empty_file"),
        (TEXT.encode()[:-30], "cut_file"),
        (TEXT.encode()[: TEXT.encode().index("é".encode()) + 1], "cut_file"),
        (TEXT.encode("utf-16")[:101], "cut_file"),
        (b"[" * 200_000, "too_deep"),
        (b'{"a":' * 100 + b"1" + b"}" * 100, "too_deep"),
        (b" " * 5_000_001, "too_large"),
        (b"[]", "not_a_record"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not_a_record"),
        (b'{"format": ' + b"9" * 9000 + b"}", "not_a_record"),
        (b'{"format": 1 "game": 2}', "bad_json"),
        (f"```\n{TEXT}\n```\n```\n{TEXT}\n```".encode(), "several_records"),
        (f"```json\n{TEXT[:-30]}\n```".encode(), "cut_file"),
        (b'{"format": 1' + b", /*" * 200_000, "cut_file"),
        (b'{"format": 1, "format": 2}', "repeated_key"),
        (b'{"format": 2}', "newer_format"),
        (b"{}", "missing_field"),
        (changed(format=True), "bad_field"),
        (changed(players=[1, 2]), "bad_field"),
        (changed(players=[]), "player_count"),
        (changed(game="belote"), "unknown_game"),
        (changed(rules={"jokers": True}), "unknown_rule"),
        (changed(rules={"start": [0, 100]}), "bad_rule"),
        (changed(rules={"start": [0]}), "bad_rule"),
        (changed(rules={"barter": 1}), "bad_rule"),
        (changed(shuffles=[]), "missing_shuffle"),
        (changed(shuffles=[[1] * 38]), "bad_shuffle"),
        (changed(shuffles=[[True] * 38]), "bad_shuffle"),
        (changed(moves=[7]), "move_not_text"),
        (changed(moves=["add " + "1 " * 9000]), "move_too_long"),
        (changed(moves=["pass"] * 100_001), "too_many_moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_clear_line(data, code):
    with pytest.raises(tablee.Refusal) as refused:
        load_bytes(data)
    assert refused.value.code == code
    for language in LANGUAGES:
        assert len(refused.value.message(language).splitlines()) == 1


def test_a_missing_reshuffle_is_named_with_its_move():
    record = play_out(tablee.new_match("centim", ["Léa"], seed=1)).record().to_json()
    with pytest.raises(tablee.InvalidRecord, match="Shuffle 2 is missing") as refused:
        tablee.load({**record, "shuffles": record["shuffles"][:1]})
    assert refused.value.move == 3


def test_unused_shuffles_are_ignored_and_unknown_keys_are_kept():
    record = {**RECORD, "shuffles": [*RECORD["shuffles"], "anything"], "note": {"by": "Léa"}}
    match = tablee.load(record)
    assert match.record().to_json() == {**RECORD, "note": {"by": "Léa"}}
    assert play_out(match).winners


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["start", "tie", "x"]), inner),
    max_leaves=6,
)


@given(
    st.binary()
    | st.builds(lambda key, value: changed(**{key: value}), st.sampled_from(list(RECORD)), JSON)
)
def test_any_file_opens_or_is_refused_in_words(data):
    try:
        outcome = load_bytes(data).record().to_bytes()
    except tablee.Refusal as refusal:
        outcome = refusal.message("fr")
    assert outcome


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    match, path = tablee.load(RECORD), tmp_path / "game.json"
    match.save(path)
    before = path.read_bytes()
    match.play("pass")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(tablee.InvalidRecord, match="the disk is full"):
        match.save(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_game_stops_unfinished_at_the_limit_on_moves(monkeypatch):
    monkeypatch.setattr(match_module, "MAX_MOVES", 2)
    match = tablee.load({**RECORD, "moves": ["pass", "pass"]})
    assert (match.is_over, match.winners, list(match.legal_moves())) == (True, (), [])
    assert match.check("pass").code == "move_limit"


def test_a_missing_file_is_named():
    with pytest.raises(tablee.InvalidRecord, match=r"nowhere\.json: there is no such file"):
        tablee.load(Path("nowhere.json"))
