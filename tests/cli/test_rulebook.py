import re
import runpy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import tablee
from tablee.games import GAMES
from tablee.games.centim.cards import cards_showing, full_deck, without
from tablee.games.nain_jaune import NAIN_JAUNE, cards, settling
from tablee.locales import LANGUAGES, say
from tablee.narration.house_rules import amendments
from tablee.narration.rulebook import rulebook
from tests.tables import centim, random_rules

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def kinds(events):
    return {event.kind: event for event in events}


def test_the_pages_in_the_docs_are_current(language):
    pages = runpy.run_path(str(ROOT / "scripts" / "write_rulebooks.py"))["pages"]()
    for game in GAMES:
        name = f"{game}.{language}.md"
        assert (ROOT / "docs" / "rules" / name).read_text(encoding="utf-8") == pages[name]


@pytest.mark.parametrize(("name", "letter"), [("centim", "C"), ("nain-jaune", "N")])
def test_every_clause_and_house_rule_has_one_entry(language, name, letter):
    book = rulebook(GAMES[name], language)
    ids = [entry.id for section in book.sections for entry in section.entries]
    clauses = {f"{letter}{number}" for number in range(1, 15)}
    assert set(ids) >= clauses | {rule.name for rule in GAMES[name].house_rules}
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("example", "score", "hand"),
    [
        ("first_turn", 0, [2, 4, 6, 7, 8, 10]),
        ("tapping", 24, [1, 5, 6, 6, 8, 9]),
        ("last_turn", 92, [3, 4, 7, 8, 10, 10]),
    ],
)
def test_the_referee_agrees_with_the_centim_examples(language, example, score, hand):
    entry = rulebook(GAMES["centim"], language).entry(example)
    pile = hand + list(without(full_deck(2), [*hand, *cards_showing(score)]))
    record = {"format": 1, "game": "centim", "players": ["A", "B"], "shuffles": [pile]}
    match = tablee.load(record | {"rules": {"start": [score, 0]}, "moves": [entry.example]})
    told = kinds(match.events(since=1)[0])
    assert [int(number) for number in re.findall(r"\d+", entry.text)[:7]] == [score, *hand]
    assert (
        f"{' + '.join(map(str, told['advanced'].terms))} = {told['advanced'].score}" in entry.text
    )
    if example == "last_turn":
        assert match.winners == (1,)
    else:
        assert f" {told['drew'].count} car" in entry.text


def test_the_referee_agrees_with_the_nain_jaune_run(language):
    entry = rulebook(NAIN_JAUNE, language).entry("a_run")
    lea = ["5C", "6H", "7D", *cards.DECK[:12]]
    deck = [*lea, "8S", *(card for card in cards.DECK if card not in [*lea, "8S"])]
    record = {"format": 1, "game": "nain-jaune", "players": ["A", "B", "C"], "shuffles": [deck]}
    match = tablee.load(record | {"rules": {"opening": "free"}, "moves": entry.example.split(",")})
    assert f" {kinds(match.events()[3])['box_taken'].amount}. " in entry.text
    assert match.view().laid_by == (1, 1, 1, 2)


def test_the_referee_agrees_with_the_nain_jaune_settling(language):
    text = rulebook(NAIN_JAUNE, language).entry("a_settling").text
    dealt, _ = NAIN_JAUNE.start(3, {}, tuple)
    hand = ("AH", "4C", "QS")
    log = []
    state = replace(dealt, hands=((), ("2C",), hand), said_sans=(("8",), (), ()))
    settled = settling.settle(state, 1, log)
    box, paid = kinds(log)["box_paid"], kinds(log)["winner_paid"]
    assert all(say(language, "nain_jaune.event.own_hand", cards=[c])[-3:-1] in text for c in hand)
    numbers = [int(number) for number in re.findall(r"\d+(?![♣♥\d])", text)]
    assert numbers == [box.owed, box.paid, settled.board["QS"], *paid.terms, paid.paid]


def test_the_referee_agrees_with_the_example_of_discards_that_add(language):
    text = rulebook(GAMES["centim"], language).entry("discard_adds").example
    match = centim((24, 0), [[1, 2, 3, 5, 6, 9]], discard_adds=True)
    match.play("discard 1 6 9")
    rise = kinds(match.events(since=1)[0])["discards_added"]
    wanted = rise.before + rise.count
    told = [rise.before, 1, 6, 9, wanted, wanted % 10, rise.score, *rise.from_pile, *rise.spent]
    assert [int(number) for number in re.findall(r"\d+", text)] == told


def test_the_referee_agrees_with_the_examples_of_stakes_and_a_small_hand(language):
    book = rulebook(NAIN_JAUNE, language)
    view = tablee.new_match("nain-jaune", list("ABC"), {"hand": 8, "stakes": "1,1,1,1,2"}).view()
    assert re.findall(r"\d+", book.entry("hand").example) == ["8", "8", str(view.talon_size)]
    assert re.findall(r"\d+", book.entry("stakes").example)[-1] == str(120 - view.chips[0])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_house_rule_amends_entries_that_exist(language, game):
    book, amending = rulebook(game, language), set()
    for seed in range(20):
        rules = game.read_rules(random_rules(game, 3, Random(seed)), 3)
        for name, value in rules.items():
            here = amendments(game, {name: value}, language)
            assert here.notes
            assert all(map(book.entry, here.notes))
            assert set(here.summary) <= set(range(1, len(book.summary) + 1))
            amending.add(name)
    assert amending == {rule.name for rule in game.house_rules}
