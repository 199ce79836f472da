"""A variant through the routes. The pocket edition's suite runs these too."""

import pytest

from tests.printing.reading import pages_of, text_of
from tests.server.visitors import Visitor, accepted, host, play_on, refusal

SMALL = {
    "game": "centim",
    "name": "Petit Centim",
    "rules": {"goal": "50", "hand": 7, "tie": "holder"},
}


def test_a_form_its_file_and_its_link_are_one_variant(client):
    made = accepted(client.post("api/variants", json=SMALL))
    assert (made["rules"], made["sizes"]) == ({"goal": 50, "hand": 7}, [1, 2, 3, 4])
    assert made["in_words"] == ["Goal (50)", "Cards in hand (7)"]
    assert accepted(client.post("api/variants/file", content=made["toml"].encode("utf-16"))) == made
    assert accepted(client.post("api/variants/link", json={"link": made["link"]})) == made


def test_a_bad_variant_is_refused_wherever_it_comes_in(client):
    link = "#/variant/1/goal=50/centim"
    answers = [
        client.post("api/variants", json=SMALL | {"players": 5}),
        client.post("api/variants", json=SMALL | {"name": "x" * 61}),
        client.post("api/variants/file", content=b'game = "uno"'),
        client.post("api/variants/file", content=b"#" * 20_001),
        client.post("api/variants/link", json={"link": link.replace("1", "2")}),
        client.post("api/variants/qr", json={"link": link, "address": "javascript:1"}),
        client.get("api/games/centim/print", params={"rules": "goal=55"}),
        client.get("api/games/centim/print", params={"rules": "goal=50", "content": "worksheets"}),
    ]
    assert [refusal(answer)[1] for answer in answers] == [
        *("player_count", "name_too_long", "unknown_game", "body_too_large"),
        *("newer_format", "bad_address", "bad_rule", "usual_worksheets"),
    ]


def test_the_name_stays_with_the_table_its_record_and_its_rematch(client):
    rules = {"max_deals": 1, "hand": 3}
    lea = host(
        client, "nain-jaune", [{"name": "Léa"}, {"bot": "easy"}], rules=rules, variant="Vite"
    )
    play_on([lea])
    record = accepted(lea.get("/record"))
    again = Visitor(client, accepted(lea.post("/rematch"))["code"])
    assert (lea.table["variant"], record["variant"], again.table["variant"]) == ("Vite",) * 3
    assert accepted(lea.get("/rulebook"))["book"]["title"] == "Vite"
    for found, shown in [("Vite", "Vite"), ({"a": 1}, None), ("\x1b" + "é" * 99, "é" * 59 + "…")]:
        opened = accepted(client.post("api/records", json=record | {"variant": found}), 201)
        assert Visitor(client, **opened).table["variant"] == shown


@pytest.mark.slow
def test_each_variant_gets_its_own_kit_and_code(client):
    for goal in (30, 50):
        asked = {
            "rules": f"goal={goal} start=4,0",
            "name": "Petit",
            "address": "https://x.example/",
        }
        title, rules, *_ = pages_of(client.get("api/games/centim/print", params=asked).content)
        assert "Scan this code" in text_of(title)
        assert f"reach exactly {goal}" in text_of(rules)
    asked = {"link": "#/variant/1/goal=50/centim", "address": "https://x.example/"}
    rows = accepted(client.post("api/variants/qr", json=asked))["rows"]
    assert (len(rows), rows[0][:8]) == (len(rows[0]), "11111110")
