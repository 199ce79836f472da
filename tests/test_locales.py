"""French and English say the same things."""

import re
from pathlib import Path
from string import Formatter

import pytest

import tablee
from tablee.locales import catalogue, domains, pick_language, say

SOURCE = Path(tablee.__file__).parent


def figures(entry):
    forms = [entry] if isinstance(entry, str) else entry.values()
    names = {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
    return names - {"count"} if len(forms) > 1 else names


def test_both_languages_have_the_same_catalogues():
    assert sorted(path.stem for path in (SOURCE / "locales" / "en").glob("*.toml")) == domains()


@pytest.mark.parametrize("domain", domains())
def test_both_languages_have_the_same_keys_and_figures(domain):
    french, english = catalogue("fr", domain), catalogue("en", domain)
    assert {key: figures(entry) for key, entry in french.items()} == {
        key: figures(entry) for key, entry in english.items()
    }


@pytest.mark.parametrize("domain", domains())
def test_no_entry_is_a_fragment_to_glue(domain):
    for language in ("fr", "en"):
        for key, entry in catalogue(language, domain).items():
            for text in [entry] if isinstance(entry, str) else entry.values():
                assert text, key
                assert text == text.strip(" "), key


@pytest.mark.parametrize("domain", domains())
def test_no_french_word_would_have_to_elide_before_a_name(domain):
    """« de {name} » would give « de Anna »."""
    eliding = re.compile(r"\b(de|que|le|la) \{(names?|into|winner|rival|file|variant)\b", re.I)
    entries = catalogue("fr", domain).items()
    assert [key for key, entry in entries if eliding.search(str(entry))] == []


def test_every_refusal_in_the_source_has_its_sentence():
    known = [key for domain in domains() for key in catalogue("fr", domain)]
    used = {
        key
        for path in SOURCE.rglob("*.py")
        for key in re.findall(r'"(\w+\.error\.[\w.]*\w)', path.read_text(encoding="utf-8"))
    }
    assert len(used) > 50
    assert [key for key in used if not any(f"{k}.".startswith(f"{key}.") for k in known)] == []


def test_zero_is_singular_in_french_alone():
    assert say("fr", "centim.event.drew", name="Léa", count=0) == "Léa pioche une carte."
    assert say("en", "centim.event.drew", name="Léa", count=0) == "Léa draws 0 cards."


def test_a_name_is_never_read_as_a_template():
    assert say("en", "centim.event.stood", name="{score}", score=3) == "{score} stays at 3."


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (["fr_CA.UTF-8"], "fr"),
        (["de", " fr;q=0.8", "en"], "fr"),
        (["French_France"], "fr"),
        (["C"], "en"),
    ],
)
def test_the_language_follows_the_locale(wishes, language):
    assert pick_language(wishes) == language
