import argparse
from importlib.metadata import version

import pytest

from tablee.cli.spelling import respelt


def test_version_names_the_installed_release(run):
    result = run("--version")
    assert (result.status, result.out) == (0, f"tablee {version('tablee')}\n")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["replay"], "il manque FICHIER"),
        (["dance"], "n’existe pas"),
        (["play", "--seed"], "il manque une valeur"),
        (["play", "--seed", "100%"], "n’est pas un nombre entier"),
        (["play", "--colour"], "arguments inconnus"),
        (["replay", "a", "--json=1"], "ne prend pas de valeur"),
        (["play", "--resume", "a", "--rule", "barter=on"], "garde ses règles"),
    ],
)
def test_misuse_has_status_2_and_is_explained_in_french(run, words, complaint):
    result = run("--lang", "fr", *words)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("utilisation")
    assert complaint in result.err


def test_french_help_leaves_other_parsers_in_english(run):
    assert "afficher cette aide" in run("play", "--help", "--lang", "fr").out
    assert "show this help message" in argparse.ArgumentParser().format_help()


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [("ascii", 'Lea : "DS" coeur... ?'), ("cp1252", "Léa\u00a0: «\u00a0DS\u00a0» cœur… ?")],
)
def test_only_what_an_encoding_lacks_is_respelt(encoding, expected):
    assert respelt("Léa\u00a0: «\u00a0D♠\u00a0» cœur… 🎲", encoding) == expected
