"""A variant is the same as a file and as a link, however it was saved."""

import pytest

from tablee.core.errors import Refusal
from tablee.games.variant_file import decode_variant
from tablee.games.variants import Variant, link_fragment, print_fragment, read_link

TEXT = """format = 1  # may be left out
name = "Centim d'été"
game = "centim"

[rules]
goal = 50
start = [24, 0]
barter = true
"""
SUMMER = Variant("Centim d'été", "centim", {"start": (24, 0), "barter": True, "goal": 50})
ODD = Variant('<b>"a/b" #1 = 100% \\ 🂡', "nain-jaune", {"hand": 12, "stakes": (1, 1, 1, 1, 2)})


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r")),
        TEXT.replace('= "', "= “").replace('"', "”").encode("cp1252"),
        TEXT.replace(' = "', "\u00a0= «\u00a0").replace('"', "\u00a0»").encode(),
        f"Try this one:\n```toml\n{TEXT}```\nBye".encode(),
        TEXT.replace('"', "").replace("true", "Oui").replace("[24, 0]", "24, 0").encode(),
        TEXT.replace(" =", ":").replace("rules", "Rules").replace("game", "GAME").encode(),
    ],
    ids=range(12),
)
def test_a_file_is_read_as_people_save_it(data):
    assert decode_variant(data) == SUMMER


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("format = 2\nboard = 3", "format 2"),
        ('game = "uno"', "“uno”"),
        ('name = "x"', "does not name its game"),
        ('game = "centim"\ngoal = 50', "“goal”.*under the line"),
        ('game = "centim"\nname = 3', "“name” must be text"),
        ('game = "centim"\nrules = 3', "under the line"),
        (TEXT + "gaol = 3", "no house rule called “gaol”"),
        (TEXT + "hand = 9", "from 4 to 8, not “9”"),
        (TEXT + "goal = 60", "“goal” twice"),
        (TEXT + "Goal = 60", "“Goal” twice"),
        (TEXT + "hand 7", "Line 9.*“hand 7”"),
        (TEXT + 'tie = "chall', "Line 9"),
        (TEXT.replace("24", "64"), "49"),
        (TEXT.replace("été", "é" * 60), "60 characters"),
        (TEXT + "#" * 20_000, "20 kB"),
        (TEXT + "hand = " + "[" * 9000, "Line 9"),
        (TEXT + "a." * 9000 + "a = 1", "Line 9"),
        ('{"format": 1}', "JSON"),
        ("PK\x03\x04\x14\x00\x00", "not plain text"),
    ],
    ids=range(20),
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        decode_variant(text.encode())
    assert refused.value.message("fr")


@pytest.mark.parametrize("variant", [SUMMER, ODD, Variant("", "centim")])
def test_a_variant_comes_back_from_its_file_and_its_links(variant):
    assert decode_variant(variant.to_toml().encode()) == variant
    size = variant.sizes[-1]
    assert read_link(f"https://x.example/{link_fragment(variant, size)}).") == (variant, size)
    assert read_link(print_fragment(variant)) == (variant, None)


def test_a_link_keeps_its_form_and_is_refused_wherever_it_is_cut():
    link = link_fragment(SUMMER, 2)
    assert link == (
        "#/variant/1/name=Centim%20d%27%C3%A9t%C3%A9/start=24,0/barter=true/goal=50/players=2/centim"
    )
    for length in range(len(link)):
        with pytest.raises(Refusal):
            read_link(link[:length])
    with pytest.raises(Refusal, match="format 2"):
        read_link("#/variant/2/anything")


def test_a_variant_knows_its_tables_and_its_game():
    assert (SUMMER.sizes, ODD.sizes) == ([2], [2, 3, 4])
    with pytest.raises(Refusal, match="for centim, not nain-jaune"):
        SUMMER.check_game("Nain Jaune")
