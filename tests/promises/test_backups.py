"""A backup opens for ever. Never write `backups/format-1.tablee` again: add a file beside it."""

from pathlib import Path

from tests.server.visitors import Visitor, accepted

FILE = Path(__file__).with_name("backups") / "format-1.tablee"


def test_a_backup_of_format_1_is_restored_and_its_games_play_on(client):
    def read(path):
        return accepted(client.get(path, headers=client.local))

    restored = accepted(
        client.post(
            "api/local/restore?preview=false", content=FILE.read_bytes(), headers=client.local
        )
    )
    assert restored["holds"] == {"games": 4, "first_names": 1, "classes": 1}
    assert restored["browser"]["settings"]["name"] == "Léa"
    assert read("api/progress/names") == {"names": ["léa"]}
    (classroom,) = read("api/classes")["classes"]
    assert len(read(f"api/classes/{classroom['code']}")["pupils"]) == 4
    played = []
    for code, notes in restored["browser"]["tables"].items():
        lea = Visitor(client, code, notes["token"], seat=1)
        accepted(lea.move(accepted(lea.get("/legal", seat=1))["legal"][0]))
        played.append(lea.sight()["table"]["game"])
    assert played == ["centim", "nain-jaune"]
