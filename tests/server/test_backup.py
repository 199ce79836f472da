"""Only the server's own machine saves or restores everything."""

from tablee.app import limits
from tests.server.visitors import accepted, host, refusal


def test_a_stranger_may_neither_save_nor_restore_nor_send_much(client):
    file = client.post("api/local/backup", headers=client.local).content
    lea = host(client)
    for headers in ({}, {"x-tablee-key": "guess"}, {"authorization": f"Bearer {lea.token}"}):
        for path, body in (("backup", b"{}"), ("restore?preview=false", file)):
            small, large = (
                client.post(f"api/local/{path}", content=content, headers=headers)
                for content in (body, bytes(limits.BODY_BYTES + 1))
            )
            assert refusal(small) == (403, "not_local")
            assert refusal(large) == (413, "body_too_large")
    accepted(lea.get())


def test_the_own_machine_restores_only_when_it_says_so(client):
    def restore(query, content):
        return client.post(f"api/local/restore{query}", content=content, headers=client.local)

    file = client.post("api/local/backup", headers=client.local).content
    lea = host(client)
    for query in ("", "?preview=", "?preview=no"):
        assert refusal(restore(query, file)) == (422, "bad_request")
    assert refusal(restore("?preview=false", bytes(100_000))) == (422, "not_a_backup")
    too_large = bytes(limits.BACKUP_BYTES + 1)
    assert refusal(restore("?preview=false", too_large)) == (413, "body_too_large")
    assert accepted(restore("?preview=true", file))["replaces"]["games"] == 1
    accepted(lea.get())
    accepted(restore("?preview=false", file))
    assert refusal(lea.get()) == (404, "no_such_table")
