import json
import os
import sys
from dataclasses import dataclass

import pytest

from tablee.cli import main
from tablee.cli.terminal import keyboard, saving
from tablee.games.centim.cards import cards_showing, full_deck, without
from tablee.games.nain_jaune.cards import DECK, USUAL_HANDS


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def prose(self):
        """The output with its line breaks and spacing undone."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def _own_computer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saving, "user_data_path", lambda *_, **__: tmp_path / "data")
    for name in ("LC_ALL", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs `tablee`, with bytes `piped` in or with lines `typed` by someone at a keyboard."""

    def run(*words, piped=b"", typed=None):
        data = piped if typed is None else "".join(f"{line}\n" for line in typed).encode()
        (tmp_path / "stdin").write_bytes(data)
        with (tmp_path / "stdin").open(encoding="utf-8") as stdin, monkeypatch.context() as patch:
            patch.setattr(stdin, "isatty", lambda: typed is not None)
            patch.setattr(sys, "stdin", stdin)
            patch.setattr(keyboard, "typed_ahead", lambda _: [])
            patch.setattr(keyboard.time, "sleep", lambda _: None)
            patch.setattr(os, "fsync", lambda _: None)
            try:
                status = main(words)
            except SystemExit as exit:
                status = exit.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path):
    return lambda name="game.json": json.loads((tmp_path / name).read_text(encoding="utf-8"))


@pytest.fixture
def write_game(tmp_path):
    def write_game(game, shuffle, rules, **keys):
        record = {"format": 1, "game": game, "players": ["Léa", "Noé"], "rules": rules}
        record |= {"shuffles": [shuffle], "moves": [], "seed": 1, **keys}
        (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")

    return write_game


@pytest.fixture
def centim(write_game):
    """Writes game.json: Léa, then Noé, hold the `top` cards."""

    def centim(top, start=(0, 0), rules=None, **keys):
        rest = without(full_deck(2), [*top, *cards_showing(start[0]), *cards_showing(start[1])])
        write_game("centim", [*top, *rest], {"start": start, **(rules or {})}, **keys)

    return centim


@pytest.fixture
def nain_jaune(write_game):
    """Writes game.json for eight players: Léa holds `hand`, and leads what she likes."""

    def nain_jaune(hand, rules=None):
        assert len(hand) == USUAL_HANDS[8]
        deck = [*hand, *(card for card in DECK if card not in hand)]
        keys = {"players": ["Léa", *"BCDEFGH"], "bots": [None] + ["yardstick"] * 7}
        write_game("nain-jaune", deck, {"opening": "free", **(rules or {})}, **keys)

    return nain_jaune
