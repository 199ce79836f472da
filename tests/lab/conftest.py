import shlex

import pytest

from tablee.cli import main


@pytest.fixture
def lab(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")

    def run(line):
        status = main(["lab", "--jobs", "1", *shlex.split(line)])
        out, err = capsys.readouterr()
        return status, " ".join((out + err).split())

    return run
