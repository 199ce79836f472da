"""The lab's reports outlive the server."""

from types import SimpleNamespace

from tablee.app.limits import KEPT_STUDIES
from tablee.app.store.reports import Reports
from tests.server.visitors import accepted, application

STUDY = SimpleNamespace(game_name="centim", command="tablee lab centim", total_games=50)
FILES = {"html": '<a href="/#/variant/1/centim">', "fr.csv": "\ufeffé;0,5"}


def test_the_latest_reports_are_there_after_a_restart_but_for_a_damaged_one(tmp_path):
    reports = Reports(tmp_path / "reports")
    for number in range(KEPT_STUDIES + 1):
        reports.keep(f"id{number}", STUDY, FILES)
    min((tmp_path / "reports").iterdir()).write_text('{"id": "id1", "stu')
    with application(tmp_path) as client:
        studies = accepted(client.get("api/local/lab", headers=client.local))["studies"]
        assert [study["id"] for study in studies] == [f"id{n}" for n in range(KEPT_STUDIES, 1, -1)]
        assert (studies[0]["status"], studies[0]["extensions"]) == ("done", ["html", "fr.csv"])
        assert client.get("api/local/lab/id2/report.fr.csv").content == FILES["fr.csv"].encode()
        assert client.get("api/local/lab/id2/report.csv").status_code == 404
        saved = client.get("api/local/lab/id2/report.html", params={"address": 'http://a/"><b>'})
        assert saved.text == '<a href="http://a/&quot;&gt;&lt;b&gt;#/variant/1/centim">'


def test_a_report_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "reports").touch()
    Reports(tmp_path / "reports").keep("id", STUDY, FILES)
    assert Reports(tmp_path / "reports").read() == {}


def test_a_report_of_a_later_format_is_not_misread(tmp_path):
    reports = Reports(tmp_path)
    reports.keep("id", STUDY, FILES)
    (path,) = tmp_path.iterdir()
    assert list(reports.read()) == ["id"]
    path.write_bytes(path.read_bytes().replace(b'"format": 1', b'"format": 2', 1))
    assert reports.read() == {}
