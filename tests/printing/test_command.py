from tablee.cli import main
from tablee.printing import kit_pdf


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
