"""The manual is true: its examples run, its links and labels exist, and it names the whole API."""

import inspect
import re
import shlex
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import pytest

import tablee
from tablee.cli.parser import build_parser
from tablee.core.events import Event
from tablee.games import GAMES
from tablee.locales import LANGUAGES, catalogue, domains

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(DOCS.rglob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read(page), re.MULTILINE | re.DOTALL)


def commands(page):
    """The arguments of each `tablee` command that a page shows in a block, or with an option."""
    text = read(page).replace("\\\n", "")
    lines = re.findall(r"^(?:\$ |printf .* \| )?tablee (.*)", text, re.MULTILINE)
    lines += re.findall(r"`(?:tablee|\./start) ([^`]* --(?!help)[^`]*)`", text)
    return [shlex.split(line, comments=True) for line in lines]


def api_names(heading):
    """The names in the tables under one heading of api.md, without the remarks in brackets."""
    section = read(DOCS / "api.md").split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = "\n".join(line for line in section.splitlines() if line.startswith("|"))
    return set(re.findall(r"`(\w+)`", re.sub(r" \(.*?\)", "", rows)))


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(code, id=f"{page.name}-{number}")
        for page in PAGES
        if page.name != "http.md"  # its example needs a server: see server/test_openapi.py
        for number, code in enumerate(blocks(page, "python"), 1)
    ],
)
def test_an_example_runs_and_prints_what_its_comments_say(code, tmp_path, monkeypatch, capsys):
    for library in ("pettingzoo", "pyspiel"):
        if library in code:
            pytest.importorskip(library)
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    promised = re.findall(r"^ *print\(.*\)  # (.*)$", code, re.MULTILINE)
    printed = capsys.readouterr().out.replace("\u00a0", " ").splitlines()
    assert [line for line in printed if line in promised] == promised


def test_each_command_is_one_that_the_parser_accepts():
    shown = [words for page in PAGES for words in commands(page)]
    assert len(shown) > 40
    parser = build_parser("en")
    for words in shown:
        assert parser.parse_args(words).run, words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("guide", "fewest"), [("families", 10), ("teachers", 30)])
def test_a_guide_names_only_labels_that_the_page_has(guide, fewest, language):
    pages = (catalogue(language, domain) for domain in domains() if domain.startswith("page"))
    labels = {" ".join(str(entry).split()) for words in pages for entry in words.values()}
    bold = re.findall(r"\*\*(.+?)\*\*", read(DOCS / f"{guide}.{language}.md"))
    named = {label.replace("'", "’") for label in bold}
    assert len(named) > fewest
    assert named - labels == set()


def test_the_record_in_the_manual_opens(tmp_path):
    (tmp_path / "game.json").write_text(blocks(DOCS / "records.md", "json")[0], encoding="utf-8")
    assert tablee.load(tmp_path / "game.json").view().scores == (24,)


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_each_documented_call_keeps_its_parameters():
    match = tablee.new_match("centim", ["Léa"])
    rows = re.findall(r"^\| `(\w+)(\(.*?\))?` \|", read(DOCS / "api.md"), re.MULTILINE)
    assert {name for name, _ in rows} | {"Match", "Refusal"} >= set(tablee.__all__)
    for name, parameters in rows:
        found = getattr(tablee if name in tablee.__all__ else match, name)
        if parameters:
            listed = inspect.signature(found).parameters.values()
            assert (
                parameters == f"({', '.join(str(p.replace(annotation=p.empty)) for p in listed)})"
            )


def test_the_fields_of_views_and_the_kinds_of_events_are_those_documented():
    names = set()
    for game in GAMES.values():
        names |= {field.name for field in fields(tablee.new_match(game.name, ["A", "B"]).view())}
        module = import_module(f"tablee.games.{game.slug}.events")
        own = [each for each in vars(module).values() if inspect.getmodule(each) is module]
        names |= {each.kind for each in own if issubclass(each, Event)}
    assert api_names("Views and events") == names


def test_the_codes_of_refusals_are_those_documented():
    domains = ("common", *(game.slug for game in GAMES.values()))
    keys = [key.split(".") for domain in domains for key in catalogue("en", domain)]
    codes = {key[2] for key in keys if key[1] == "error"}
    assert api_names("Refusals") - set(tablee.__all__) == codes
