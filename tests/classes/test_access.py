"""Every class operation, asked of a hosted server by each kind of caller who is not on it."""

import json
import re
from contextlib import redirect_stdout
from io import StringIO
from types import SimpleNamespace

import pytest

from tablee.app.classes import envelope
from tablee.app.declaring import Who
from tablee.app.operations import classes, declared_in, pupils, roster, tablets
from tablee.cli import main
from tablee.server.translating import ROUTER
from tests.classes.test_lists import xlsx
from tests.server.visitors import accepted, application, refusal

OPERATIONS = [
    each
    for each in ROUTER.operations
    if each in declared_in(classes, roster, tablets, pupils)
    or each.who in (Who.TEACHER, Who.PUPIL, Who.TABLET, Who.LOCAL)
    or "/classes" in each.path
]
DOORS = {"see_door", "join_class", "set_up_tablet"}  # each takes a code, or a pack
REACH = {
    "visitor": set(),
    "wrong key": set(),
    "pupil": {"attend", "answer_question", "leave"},
    "tablet": {"see_tablet", "sit_down", "send_results", "forget_tablet"},
    "other teacher": {"list_classes", "open_class"},
}


def command(folder, *words):
    with redirect_stdout(said := StringIO()):
        status = main(["teacher", *words, "--data", str(folder), "--json"])
    return status, json.loads(said.getvalue())


def key_of(folder, name, action="add"):
    return {"x-tablee-key": command(folder, action, name)[1]["key"]}


@pytest.fixture
def school(tmp_path):
    with application(tmp_path) as client:
        hers = key_of(tmp_path, "Mme Durand")
        opened = client.post("api/classes", json={"name": "CE1", "guarded": True}, headers=hers)
        own = f"api/classes/{(code := accepted(opened, 201)['code'])}"
        accepted(client.post(f"{own}/roster", content="Apolline\nBalthazar\nTom", headers=hers))
        pack = accepted(client.post(f"{own}/packs", headers=hers))["packs"][0]["text"]
        tokens = {
            "tablet": accepted(client.post("api/tablets", json={"pack": pack}))["token"],
            "pupil": accepted(client.post(f"{own}/join", json={"name": "Tom"}))["token"],
        }
        callers = {name: {"authorization": f"Bearer {token}"} for name, token in tokens.items()}
        callers |= {"visitor": {}, "wrong key": {"x-tablee-key": tokens["tablet"]}, "her": hers}
        callers["other teacher"] = key_of(tmp_path, "M. Roy")
        board = accepted(client.get(own, headers=hers))
        yield SimpleNamespace(client=client, code=code, own=own, callers=callers, board=board)


def asked(school, operation, caller):
    """With all that any of them could need, so that only who is asking can be wrong."""
    first, second = (pupil["id"] for pupil in school.board["pupils"][:2])
    target = school.board["tablets"][0]["id"] if "tablets" in operation.path else first
    path = re.sub(r"{\w+}", target, operation.path.replace("{code}", school.code))
    body = {"name": "Zoé", "activity": None, "action": "unlock", "into": second, "number": 1}
    body |= {"answer": 1, "pupils": [{"id": first}], "pack": f"{school.code}-CCCCC-CCCCC"}
    body |= {"game": "centim", "address": "https://school.example/"}
    results = {"code": school.code, "device": "ab", "part": 1, "parts": 1, "days": {}}
    file = envelope.sealed("R", results) if "results" in path else "Zoé"
    content = {"content": file} if operation.inputs["file"] else {"json": body}
    return school.client.request(
        operation.method,
        path,
        params={"preview": "false", "name": "Zoé", "address": body["address"]},
        headers=school.callers[caller],
        **content,
    )


@pytest.mark.parametrize("caller", REACH)
def test_each_caller_reaches_only_what_is_theirs(school, caller):
    def state():
        board = accepted(school.client.get(school.own, headers=school.callers["her"]))
        return board | {"tablets": [tablet["id"] for tablet in board["tablets"]]}

    before = state()
    barred = [each for each in OPERATIONS if each.name not in DOORS | REACH[caller]]
    assert len(barred) > 25
    for operation in barred:
        answer = asked(school, operation, caller)
        is_teachers = operation.who is Who.TEACHER and caller == "other teacher"
        needs_token = operation.who in (Who.PUPIL, Who.TABLET)
        status = 404 if is_teachers else 401 if needs_token else 403
        assert refusal(answer)[0] == status, operation.name
    assert state() == before
    for operation in OPERATIONS:
        if operation not in barred:
            answer = asked(school, operation, caller)
            assert answer.status_code not in (401, 403, 500), operation.name
            shows_list = operation.name == "see_tablet"
            assert ("Balthazar" in answer.text) == shows_list, operation.name
            assert operation.name != "list_classes" or answer.json() == {"classes": []}


def test_her_key_opens_each_of_them_for_her_own_class(school):
    hers = [each for each in OPERATIONS if each.who is Who.TEACHER]
    last = ("merge_pupil", "erase_pupil", "erase_class")
    for operation in sorted(
        hers, key=lambda each: (each.name in last, "erase" in each.name, -len(each.path))
    ):
        status = asked(school, operation, "her").status_code
        assert status < 300 or (operation.name, status) == ("erase_pupil", 404), operation.name


def test_only_a_teacher_may_send_a_large_list(school):
    large, path = "Zoé" + "\n" * 900_000, f"{school.own}/roster"
    assert refusal(school.client.post(path, content=large))[0] == 413
    sent = school.client.post(path, content=large, headers=school.callers["her"])
    assert accepted(sent)["added"] == ["Zoé"]
    sent = school.client.post(path, content=large * 2, headers=school.callers["her"])
    assert refusal(sent)[0] == 413


def test_a_workbook_is_read_by_a_worker_which_may_ask_a_question_too(school):
    file = xlsx({"CP": [("Zoé",)], "CE1": [("Inès",)]})
    sending = {"content": file, "headers": school.callers["her"]}
    asked = school.client.post(f"{school.own}/roster", **sending).json()["error"]
    assert [choice["value"] for choice in asked["choices"]] == ["CP", "CE1", "*"]
    assert accepted(school.client.post(f"{school.own}/roster?class=CP", **sending))["added"] == [
        "Zoé"
    ]


def test_keys_are_given_and_taken_away_while_the_server_runs(school, tmp_path):
    def status(headers):
        return school.client.get(school.own, headers=headers).status_code

    first = school.callers["her"]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("tablee.sqlite3*"))
    assert first["x-tablee-key"].encode() not in stored
    listed = [{"name": "M. Roy", "classes": 0}, {"name": "Mme Durand", "classes": 1}]
    assert command(tmp_path, "list") == (0, {"teachers": listed})
    assert command(tmp_path, "add", "mme durand")[1]["error"]["code"] == "teacher_exists"
    second = key_of(tmp_path, "Mme Durand", "renew")
    assert (status(first), status(second)) == (403, 200)
    assert command(tmp_path, "remove", "Mme Durand")[0] == 0
    assert command(tmp_path, "remove", "Mme Durand")[0] == 1
    namesake = key_of(tmp_path, "Mme Durand")
    assert (status(second), status(namesake), status(school.client.local)) == (403, 404, 200)
