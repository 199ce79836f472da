import pytest

from tablee.cli import main
from tablee.coach.puzzles import LEVELS
from tablee.printing import kit_pdf, worksheets_pdf


def test_print_writes_the_kit_that_was_asked_for(tmp_path, capsys):
    out = tmp_path / "jeu à découper.pdf"
    options = ["--paper", "Letter", "--ink", "saving", "--lang", "fr"]
    assert main(["print", "Nain Jaune", "--out", str(out), *options]) == 0
    assert out.read_bytes() == kit_pdf("nain-jaune", "fr", "letter", "saving")
    assert "recto verso" in capsys.readouterr().out


def test_an_unknown_game_leaves_the_old_file_alone(tmp_path, capsys):
    out = tmp_path / "kit.pdf"
    out.write_bytes(b"old")
    assert main(["print", "belote", "--out", str(out)]) == 1
    assert "belote" in capsys.readouterr().err
    assert out.read_bytes() == b"old"


def test_a_missing_folder_is_named(tmp_path, capsys):
    assert main(["print", "centim", "--out", str(tmp_path / "nowhere" / "kit.pdf")]) == 1
    assert "nowhere" in capsys.readouterr().err


def test_worksheets_take_levels_up_to_the_highest_and_a_seed(tmp_path):
    out = tmp_path / "sheets.pdf"
    options = ["--level", str(LEVELS[-1]), "--level", "1", "--seed", "0", "--lang", "en"]
    assert main(["print", "centim", "--worksheets", "--out", str(out), *options]) == 0
    assert out.read_bytes() == worksheets_pdf("centim", "en", levels=[1, LEVELS[-1]], seed=0)


@pytest.mark.parametrize(
    "options",
    [
        ["--seed", "0"],
        ["--worksheets", "--rule", "goal=50"],
        ["--level", "2"],
        ["--worksheets", "--level", str(LEVELS[-1] + 1)],
    ],
)
def test_a_misused_option_writes_nothing(tmp_path, options):
    with pytest.raises(SystemExit) as stop:
        main(["print", "centim", "--out", str(tmp_path / "kit.pdf"), *options])
    assert stop.value.code == 2
    assert list(tmp_path.iterdir()) == []
