"""The lab's routes."""

import os
from multiprocessing import active_children

import pytest

from tests.server.visitors import eventually

SHORT = {"game": "nain-jaune", "changes": [{"leftovers": "count"}], "games": 100}
ENDLESS = {**SHORT, "games": 10**9}


@pytest.fixture
def lab(client):
    def ask(method, route="", body=None):
        return client.request(method, f"/api/local/lab{route}", json=body, headers=client.local)

    return ask


def once_past(lab, id, *statuses):
    def study():
        found = lab("GET", f"/{id}").json()
        return found["status"] not in statuses and found

    return eventually(study, seconds=900)


def playing(lab):
    """An endless study that has begun, and its process."""
    others = set(active_children())
    id = lab("POST", body=ENDLESS).json()["id"]
    assert once_past(lab, id, "warming")["status"] == "playing"
    (process,) = set(active_children()) - others
    return id, process


def test_only_the_servers_own_machine_may_use_the_lab(client):
    for method, route in (("GET", ""), ("POST", ""), ("GET", "/id"), ("POST", "/id/cancel")):
        assert client.request(method, f"/api/local/lab{route}", json=SHORT).status_code == 403
    assert client.get("/api/local/lab/guess/report.html").status_code == 404


def test_a_report_is_served_under_a_policy_that_allows_no_script(client, lab):
    id = lab("POST", body=SHORT).json()["id"]
    study = once_past(lab, id, "warming", "playing")
    assert (study["status"], study["games"]) == ("done", 400)
    report = client.get(f"/api/local/lab/{id}/report.html")
    assert study["command"] in report.text
    policy = report.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "script" not in policy
    assert lab("POST", f"/{id}/cancel").json()["status"] == "done"


def test_one_study_runs_at_a_time_at_the_lowest_priority_until_it_is_cancelled(client, lab):
    id, process = playing(lab)
    if hasattr(os, "getpriority"):
        assert os.getpriority(os.PRIO_PROCESS, process.pid) == 19
    assert lab("POST", body=SHORT).json()["error"]["code"] == "busy"
    assert client.get(f"/api/local/lab/{id}/report.csv").status_code == 404
    assert lab("POST", f"/{id}/cancel").json()["status"] == "cancelled"
    assert process not in active_children()


def test_a_study_whose_process_dies_has_failed(lab):
    id, process = playing(lab)
    process.kill()
    assert once_past(lab, id, "playing")["status"] == "failed"


@pytest.mark.parametrize(
    "wrong",
    [
        {"game": "chess"},
        {"games": 1},
        {"expert_games": -5},
        {"reference": {"players": [4]}},
        {"changes": [{"chips": "<b>"}]},
        {"changes": [{}] * 12},
    ],
)
def test_a_wrong_study_is_refused_and_nothing_starts(lab, wrong):
    answer = lab("POST", body=SHORT | wrong)
    assert (answer.status_code, "error" in answer.json()) == (422, True)
    assert lab("GET").json()["studies"] == []
