"""The server never loads a bot's file, whoever names it."""

import tablee


def test_no_route_loads_a_file(client, tmp_path):
    mark, file = tmp_path / "loaded", tmp_path / "mine.py"
    file.write_text(f"open({str(mark)!r}, 'w').close()\nf = print", encoding="utf-8")
    bot = f"{file}:f"
    for route, body in (
        ("/api/local/lab", {"game": "centim", "bot": bot}),
        ("/api/tables", {"game": "centim", "seats": [{"name": "Léa"}, {"bot": bot}]}),
    ):
        assert client.post(route, json=body, headers=client.local).status_code == 422
    record = {**tablee.new_match("centim", ["A", "B"]).record().to_json(), "bots": [bot, None]}
    assert client.post("/api/records", json=record, headers=client.local).status_code == 201
    assert not mark.exists()
