"""The front door, and requests that no page of ours would send."""

import json

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server.visitors import (
    KEY_PORT,
    PORT,
    accepted,
    application,
    host,
    party,
    refusal,
)
from tests.tables import centim_record

NEW_TABLE = {"game": "centim", "seats": [{"name": "Léa"}]}
ODD_VALUES = [
    *(None, True, -1, 2**63, 1e999, float("nan"), [], [[]], {}, {"\ud800": "\udfff"}),
    *("", "\ud800", "\x00", "{name}", "²", "٣", "9" * 5000),
]


@pytest.mark.parametrize("path", ["/", "/favicon.svg", "/healthz", "/api/tables/AAAAAA", "/no"])
def test_every_answer_has_a_strict_content_security_policy(client, path):
    headers = client.get(path).headers
    policy = dict(
        part.strip().split(" ", 1) for part in headers["content-security-policy"].split(";")
    )
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(" ".join(policy.values()).split()) == {
        "'self'",
        "'none'",
        f"http://127.0.0.1:{KEY_PORT}",
    }
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://elsewhere.example"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:9999", "sec-fetch-site": "same-site"},
        {"origin": f"http://127.0.0.1:{PORT}.elsewhere.example"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_a_page_of_another_origin_cannot_act_or_listen(client, headers):
    for method in ("POST", "OPTIONS"):
        answer = client.request(method, "api/tables", json=NEW_TABLE, headers=headers)
        assert refusal(answer) == (403, "foreign_origin")
        assert "access-control-allow-origin" not in answer.headers
    url = f"ws://127.0.0.1:{PORT}/api/tables/{host(client).code}/socket"
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(url, headers=headers):
        pass


def test_a_link_from_another_site_opens_the_page(client):
    assert client.get("/", headers={"sec-fetch-site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("lan", [False, True])
def test_a_rebound_host_name_gets_nothing(tmp_path, lan):
    with application(tmp_path, lan=lan) as client:
        for name in ("rebound.example", "localhost.rebound.example", "127.0.0.1.example", "["):
            headers = {"host": f"{name}:{PORT}", "sec-fetch-site": "same-origin"}
            assert refusal(client.get("api/server", headers=headers)) == (403, "unknown_host")
        assert client.get("healthz", headers={"host": "salon.local"}).is_success == lan
        accepted(client.get("healthz", headers={"host": f"localhost:{PORT}"}))


def test_the_host_key_goes_only_to_our_own_page_on_loopback(client):
    def fetch(**headers):
        return client.get(f"http://127.0.0.1:{KEY_PORT}/", headers=headers)

    own = f"http://localhost:{PORT}"
    assert fetch(origin=own).json() == {"key": client.hosting.host_key}
    assert fetch(origin=own).headers["access-control-allow-origin"] == own
    for headers in ({"origin": "http://127.0.0.1:9"}, {"host": f"rebound.example:{KEY_PORT}"}):
        assert refusal(fetch(**headers)) == (403, "not_local")
    for key in (b"", b"wrong", "é".encode()):
        assert client.get("api/local/tables", headers={"x-tablee-key": key}).status_code == 403


def test_files_outside_the_page_are_not_served(client):
    for path in ("/web/%2e%2e/server/app.py", "/web//etc/hostname", "/web/..%5Cindex.html"):
        assert refusal(client.get(path)) == (404, "no_such_route")


def test_the_page_is_compressed_and_checked_again_for_free(client):
    first = client.get("/")
    assert first.headers["content-encoding"] == "gzip"
    assert client.get("/", headers={"if-none-match": first.headers["etag"]}).status_code == 304


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff\xfe{", b"[" * 10_000, b'{"seat":' + b"9" * 9000 + b"}"],
    ids=range(7),
)
def test_a_body_that_is_not_an_object_is_explained(client, body):
    lea, headers = host(client), {"content-type": "application/json"}
    assert client.post("api/records", content=body).status_code == 422
    for route in ("/moves", "/join"):
        assert refusal(lea.ask("POST", route, content=body, headers=headers)) == (
            422,
            "bad_request",
        )


@pytest.mark.slow
def test_no_odd_value_in_any_field_is_a_fault_of_the_server(client):
    lea, _ = party(client)
    table, move = f"api/tables/{lea.code}", {"seat": 1, "version": 1, "move": "pass"}
    record = centim_record([0], [[1]]) | {"seed": 1, "bots": [None], "note": ""}
    requests = [
        ("POST", "api/tables", {**NEW_TABLE, "rules": {"start": [0]}, "deal": 1}),
        ("POST", "api/tables", {"game": "centim", "seats": [{"bot": "easy"}, {}]}),
        ("POST", f"{table}/draft", {**move, "total": 1}),
        ("POST", f"{table}/moves", {**move, "request_id": 1}),
        ("POST", f"{table}/join", {"name": "Noé"}),
        ("PUT", f"{table}/seats/2", {"name": "Noé"}),
        ("POST", "api/records", {**record, "moves": ["pass"]}),
    ]
    headers = {"authorization": f"Bearer {lea.token}", "content-type": "application/json"}
    client.app_state["rates"]["heavy_work"].spend = lambda *_: None
    for method, path, body in requests:
        for spoiled in spoilings(body):
            answer = client.request(method, path, content=json.dumps(spoiled), headers=headers)
            assert answer.is_success or refusal(answer)[0] < 500, (path, ascii(spoiled)[:200])
            if answer.status_code == 201:
                made = lea.stranger(answer.json()["token"])
                made.code = answer.json()["code"]
                assert made.get().is_success
                assert made.get("/record").status_code < 500


def test_half_a_surrogate_pair_in_a_name_or_a_move_is_harmless(client):
    lea, headers = host(client, seats=[{"name": "Léa"}, {}]), {"content-type": "application/json"}
    accepted(lea.ask("POST", "/join", content=rb'{"name": "No\ud83d"}', headers=headers))
    move = rb'{"seat": 1, "version": 1, "move": "\ud83d", "request_id": 1}'
    assert refusal(lea.ask("POST", "/moves", content=move, headers=headers))[0] == 422
    assert lea.table["seats"][1]["name"] == "No"


def spoilings(value):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from ({**value, key: odd} for odd in (*ODD_VALUES, *spoilings(item)))
    elif isinstance(value, list) and len(value) < 5:
        yield from ([odd, *value[1:]] for odd in (*ODD_VALUES, *spoilings(value[0])))


@pytest.mark.parametrize(
    "hello", ["", "[]", '{"token": 5}', '{"token": ["a"]}', "[" * 4000], ids=range(5)
)
def test_a_socket_that_does_not_say_hello_is_told_so(client, hello):
    with client.websocket_connect(f"ws://127.0.0.1:{PORT}/api/tables/A/socket") as socket:
        socket.send_text(hello)
        assert socket.receive_json()["error"]["code"] == "bad_hello"
        assert socket.receive()["code"] == 4422
