"""Seats, piped moves and saving."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

import tablee
from tablee.bots import searches
from tablee.cli.terminal import session
from tablee.core.errors import InvalidRecord

HAND = [2, 4, 6, 7, 8, 10]
SAVE = ("--save", "game.json")
RESUME = ("play", "--resume", "game.json")


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize(
    "table",
    [
        "centim --seats bot",
        "centim --seats bot:easy,robot:étalon,bot,bot --rule barter=on --rule catch_up=on",
        "nain-jaune --seats bot,bot --rule max_deals=1",
        "nain-jaune --seats bot,bot,bot,bot,bot,bot,bot,bot:random --rule max_deals=1",
    ],
)
def test_bots_play_a_whole_game_within_80_columns(run, table, language):
    result = run("play", *table.split(), "--seed", "1", *SAVE, "--lang", language)
    assert result.status == 0
    assert tablee.load("game.json").winners
    assert max(map(cell_len, result.out.splitlines())) < 80


def test_with_no_arguments_it_asks_what_to_play_and_with_whom(run, saved):
    run("play", *SAVE, typed=["9", "2", "help", "Léa, Noé", "9", "0", "quit"])
    assert (saved()["game"], saved()["players"]) == ("nain-jaune", ["Léa", "Noé"])


def test_a_refused_piped_line_is_explained_and_the_next_is_read(run, centim, saved):
    centim(HAND)
    result = run(*RESUME, piped=b"add 7 8\n\nadd 6 8 10\npass\n")
    assert "That makes 15." in result.out
    assert saved()["moves"] == ["add 6 8 10", "pass"]
    assert "= ?" not in result.out
    assert "look away" not in result.out
    assert (result.status, result.out.split()[-4:]) == (0, ["tablee", *RESUME])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_piped_moves_are_read_in_any_encoding(run, centim, saved, encoding):
    centim(HAND)
    run(*RESUME, piped="ajoute\u00a06 8 10\r\nrègles\r\npasse".encode(encoding))
    assert saved()["moves"] == ["add 6 8 10", "pass"]


def test_noise_and_endless_lines_are_refused_like_any_other_line(run, centim, saved):
    centim(HAND)
    result = run(
        *RESUME, piped=b"junk" + bytes(range(256)) + b"7" * 100_000 + b" pass\nadd 6 8 10\n"
    )
    assert saved()["moves"] == ["add 6 8 10"]
    assert "\x1b" not in result.out


@pytest.mark.parametrize(
    ("game", "rule"), [("centim", "salvage=on"), ("nain-jaune", "max_deals=2")]
)
def test_a_seed_gives_the_same_game_resumed_or_not(run, saved, game, rule):
    match = tablee.new_match(game, ["a", "b"], dict([rule.split("=")]), seed=5)
    mine = []
    while not match.is_over:
        move = tablee.bot_move(match, "easy", 5)
        mine += [f"{move}\n".encode()] * (match.to_move == 1)
        match.play(move)
    start = ("play", game, "--seats", "Léa,bot:easy", "--rule", rule, "--seed", "5")
    run(*start, "--save", "whole.json", piped=b"".join(mine))
    run(*start, *SAVE, piped=b"".join(mine[:2]))
    run(*RESUME, piped=b"".join(mine[2:]))
    assert saved() == saved("whole.json")
    assert (saved()["moves"], saved()["bots"]) == (list(match.moves), [None, "easy"])


@pytest.mark.parametrize(
    ("bots", "bot_plays"),
    [
        ("easy", False),
        (["easy"], False),
        ([None, "wizard"], True),
        ([None, {"a": 1}], True),
        (None, False),
    ],
)
def test_a_record_with_odd_bots_still_resumes(run, centim, saved, bots, bot_plays):
    centim(HAND, bots=bots)
    assert run(*RESUME, piped=b"pass\n").status == 0
    assert (len(saved()["moves"]) > 1) == bot_plays


def test_seats_override_a_resumed_record(run, centim, saved):
    centim(HAND, bots=["easy", None])
    assert "2 in all" in run(*RESUME, "--seats", "Zoé").err
    run(*RESUME, "--seats", "Zoé,bot:yardstick")
    assert (saved()["players"], saved()["bots"]) == (["Zoé", "Noé"], [None, "yardstick"])


def test_too_many_seats_are_refused(run):
    assert "1 to 4 players, not 40" in run("play", "centim", "--seats", ",".join(["bot"] * 40)).err


def test_ctrl_c_leaves_an_autosave_and_says_how_to_resume(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(session, "bot_move", interrupt)
    result = run("play", "centim", piped=b"pass\n")
    [path] = Path("data").rglob("*.json")
    assert result.status == 0
    assert path.name in result.out
    assert tablee.load(path).moves == ("pass",)


def test_another_file_is_replaced_only_on_a_yes(run, saved):
    Path("game.json").write_bytes(b"homework")
    start = ("play", "centim", "--seats", "Léa", *SAVE)
    assert run(*start, piped=b"yes\n").status == 1
    assert run(*start, typed=[""]).status == 1
    assert Path("game.json").read_bytes() == b"homework"
    run(*start, typed=["yes"])
    assert saved()["players"] == ["Léa"]


@pytest.mark.parametrize("path", ["no/such/folder.json", ".", "", "x" * 300], ids=len)
def test_an_unwritable_file_is_refused_before_play_starts(run, path):
    result = run("play", "centim", "--save", path)
    assert (result.status, result.out) == (1, "")
    assert result.err.startswith("Cannot write")


def test_a_file_that_fails_in_mid_game_is_replaced_by_an_autosave(run, monkeypatch):
    save = tablee.Match.save

    def fail_later(match, path):
        if match.move_count and path.name == "game.json":
            raise InvalidRecord("common.error.unwritable", path=path, cause="gone")
        save(match, path)

    monkeypatch.setattr(tablee.Match, "save", fail_later)
    result = run("play", "centim", "--seats", "Léa", *SAVE, piped=b"pass\npass\n")
    [path] = Path("data").rglob("*.json")
    assert "another folder" in result.prose
    assert tablee.load(path).move_count == 2


@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_names_stay_harmless_text(run, game):
    names = ["[bold]x<b>{0}:smile:", "🎲" * 24, "\u202eשלום\x1b[2J", "W" * 24]
    result = run("play", game, "--seats", ",".join(names), *SAVE)
    assert names[0] in result.out
    assert not {"\x1b", "\u202e"} & set(result.out)
    assert max(map(cell_len, result.out.splitlines())) < 80


@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_a_plain_terminal_gets_ascii_with_no_colour(game):
    words = ["play", game, "--seats", "Léa,Zoé", "--lang", "fr", *SAVE]
    plain = {"PYTHONIOENCODING": "ascii", "FORCE_COLOR": "1", "NO_COLOR": "1", "TERM": "xterm"}
    out = subprocess.run(
        [sys.executable, "-m", "tablee", *words],
        input=b"regles tout\n",
        env=os.environ | plain,
        capture_output=True,
        check=True,
    ).stdout.decode("ascii")
    assert "+---+" in out
    assert "Lea" in out
    assert "\x1b" not in out
    assert "?" not in out.replace(" ?", "")
    assert max(map(len, out.splitlines())) < 80


def test_a_first_game_does_not_wait_for_the_strong_bots_to_compile(run, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setattr(searches, "PATIENCE_SECONDS", 0)
    seats = "bot:expert,bot:normal,Léa"
    result = run("play", "centim", "--seats", seats, "--save", "game.json", typed=[])
    assert result.prose.count("The strong bots are getting ready") == 1
    assert tablee.load(tmp_path / "game.json").move_count == 2
