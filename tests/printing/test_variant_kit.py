"""A variant's kit says and shows the variant, and nothing that it has made untrue."""

import re
from collections import Counter
from itertools import combinations, product

import pytest

from tablee import art
from tablee.art.centim import for_goal
from tablee.art.lettering import _GLYPHS
from tablee.cli import main
from tablee.core.errors import Refusal
from tablee.games import GAMES
from tablee.games.variants import Variant
from tablee.locales import LANGUAGES
from tablee.narration.house_rules import purse_of
from tablee.narration.rewriting import rewritten
from tablee.printing import kit_pdf
from tests.printing.reading import pages_of, pictures_on, text_of

EVERY_RULE = {
    "centim": {
        "goal": 30,
        "hand": 8,
        "start": (24, 0, 12, 5),
        "tie": "challenger",
        **dict.fromkeys(("barter", "salvage", "catch_up", "discard_adds"), True),
    },
    "nain-jaune": {
        "chips": 47,
        "max_deals": 3,
        "opening": "free",
        "hold_back": True,
        "dead_end": "skip",
        "announce": "automatic",
        "opera": "one_run",
        "leftovers": "count",
        "hand": 9,
        "stakes": (1, 1, 1, 1, 20),
    },
}


@pytest.mark.parametrize(("game", "language"), list(product(GAMES, LANGUAGES)))
def test_each_house_rule_rewrites_the_rules_whatever_goes_with_it(game, language):
    every = EVERY_RULE[game]
    assert set(every) == {rule.name for rule in GAMES[game].house_rules}
    choices = [{}, *({name: every[name] for name in two} for two in combinations(every, 2)), every]
    choices += [{"opera": "unanswered"}] * ("opera" in every)
    books = {rewritten(GAMES[game], rules, language) for rules in choices}
    assert len(books) == len(choices)


@pytest.mark.parametrize("language", LANGUAGES)
def test_centims_sheet_and_aids_keep_no_usual_number_even_with_every_rule(language):
    name = "<b>Petit</b> & Erdős Lǎo 🎲"
    kit = kit_pdf("centim", language, "letter", rules=EVERY_RULE["centim"], name=name)
    title, rules, *_, turn, score = pages_of(kit)
    assert all("<b>Petit</b> & Erdős Lao" in text_of(page) for page in (title, rules))
    for page in (rules, turn, score):
        assert not re.search(r"\b(100|six|6 car[dt]e?s|48|92)\b", text_of(page))
    assert all(f"C{number} " in text_of(rules) for number in range(1, 15))
    assert "8 car" in text_of(turn)
    assert "= 30" in text_of(score)


@pytest.mark.parametrize(("id", "sparing"), [("back-centim", True), ("cover-centim", False)])
def test_the_backs_and_the_lid_show_the_goal(id, sparing):
    four = _GLYPHS["4"][1]
    assert four in art.picture(id, "fr", sparing=sparing, redrawn=for_goal(40, sparing))
    assert four not in art.picture(id, "fr", sparing=sparing)


def test_nain_jaunes_pieces_follow_its_chips_stakes_and_hands(tmp_path):
    file, out = tmp_path / "short.toml", tmp_path / "kit.pdf"
    file.write_text(Variant("Court", "nain-jaune", EVERY_RULE["nain-jaune"]).to_toml(), "utf-8")
    words = ["--variant", str(file), "--rule", "chips=48", "--address", "https://x.example/"]
    assert main(["print", "nain-jaune", "--out", str(out), "--lang", "en", *words]) == 0
    title, rules, *pieces, scores, _, board = pages_of(out.read_bytes())
    assert re.search("Court.*Scan this code", text_of(title))
    assert re.search("48 in chips.*24 in all.*9 cards.*5 players.*under 24", text_of(rules))
    assert not re.search(r"\b(120|15)\b", text_of(rules))
    chips = Counter(shown.id for page in pieces[12::2] for shown in pictures_on(page))
    assert sum(int(id.removeprefix("chip-")) * count for id, count in chips.items()) == 5 * 48
    assert text_of(scores).count("48") == 5
    assert re.findall(r"Stake: (\d+)", text_of(board)) == ["1", "1", "1", "1", "20"]


def test_every_purse_adds_up():
    for chips in range(15, 1001):
        assert sum(value * count for value, count in purse_of(chips).items()) == chips
        assert min(purse_of(chips).values()) > 0


@pytest.mark.parametrize("asked", [{"rules": {"goal": 55}}, {"address": "55 Rue du Jeu"}])
def test_a_bad_rule_or_address_is_named(asked):
    with pytest.raises(Refusal, match="55"):
        kit_pdf("centim", "en", **asked)
