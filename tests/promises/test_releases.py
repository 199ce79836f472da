"""What an earlier release stored still opens, and what it offered is still offered.

Each folder here was written by `capture.py`, from the release that it is named after.
"""

import json
import shutil
from pathlib import Path

import pytest

import tablee
from tests.promises.capture import DATABASE
from tests.server.visitors import Visitor, accepted, application
from tests.tables import yardstick

RELEASES = [path.parent for path in Path(__file__).parent.glob(f"*/{DATABASE}")]
WORDING = ("message", "text", "title", "ruling", "example", "summary", "credit")  # it may change

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def kept(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


@pytest.fixture
def folder(release, tmp_path):
    shutil.copy(release / DATABASE, tmp_path)
    return tmp_path


def losses(old, new, varies=False, where=""):
    """What `new` lacks or changes of `old`. It may have more keys, and a rulebook more entries."""
    if where.endswith(".entries") and ".sections." in where:
        new = [entry for entry in new if entry["id"] in {known["id"] for known in old}]
    if isinstance(old, dict) and isinstance(new, dict):
        if varies and (where.endswith(("figures", "views", "boxes"))):
            return
        for key in old:
            if key not in new:
                yield f"{where}.{key} is gone"
            else:
                yield from losses(old[key], new[key], varies or key in WORDING, f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and (varies or len(old) == len(new)):
        for number, pair in enumerate(zip(old, new, strict=False)):
            yield from losses(*pair, varies, f"{where}.{number}")
    elif old != new and not (varies and (type(old) is type(new) or None in (old, new))):
        yield f"{where} was {old!r} and is {new!r}"


def test_its_games_open_whole_and_play_on_through_a_restart(release, folder):
    games = kept(release, "games")
    with application(folder) as client:
        for name, game in games.items():
            player = Visitor(client, game["code"], game["token"])
            record = accepted(player.get("/record"))
            assert record == game["record"], name
            match = tablee.load(record)
            if match.to_move in player.sight()["you"]["seats"]:
                accepted(player.move(yardstick(match), seat=match.to_move))
                game["record"] = accepted(player.get("/record"))
    with application(folder) as client:
        for name, game in games.items():
            record = accepted(Visitor(client, game["code"], game["token"]).get("/record"))
            for key in ("moves", "shuffles"):
                assert record[key][: len(game["record"][key])] == game["record"][key], name


def test_a_program_written_against_it_gets_the_same_answers(release, folder):
    with application(folder) as client:
        assert_same_answers(client, kept(release, "exchanges"))


def assert_same_answers(client, exchanges):
    for asked in exchanges:
        headers = {"authorization": f"Bearer {asked['token']}"} if asked["token"] else {}
        headers |= client.local if asked["local"] else {}
        answer = client.request(*asked["route"].split(), json=asked["body"], headers=headers)
        media = answer.headers.get("content-type", "").partition(";")[0]
        assert (answer.status_code, media) == (asked["status"], asked["media"]), asked["route"]
        if asked["answer"] is not None:
            said = answer.json() if media == "application/json" else answer.text
            assert list(losses(asked["answer"], said, asked["varies"])) == [], asked["route"]


class Description:
    def __init__(self, document):
        self.paths, self._named = document["paths"], document["components"]["schemas"]

    def choices(self, schema):
        """The plain schemas that this one allows."""
        if "$ref" in schema:
            return self.choices(self._named[schema["$ref"].rpartition("/")[2]])
        parts = schema.get("anyOf") or schema.get("oneOf")
        if parts:
            return [choice for part in parts for choice in self.choices(part)]
        return [schema | ({"enum": [schema["const"]]} if "const" in schema else {})]

    def inputs(self, route):
        """Its parameters and its body, as one object."""
        parameters = {f"{p['name']} in {p['in']}": p for p in route.get("parameters", ())}
        properties = {name: parameter["schema"] for name, parameter in parameters.items()}
        required = [name for name, parameter in parameters.items() if parameter["required"]]
        if "requestBody" in route:
            body = route["requestBody"]["content"]["application/json"]["schema"]
            properties["body"] = self.choices(body)[0]
            required += ["body"] if route["requestBody"].get("required") else []
        return {"type": "object", "properties": properties, "required": required}


def accepts_all(new, wide, old, narrow):
    """Whether the schema `wide` allows all that `narrow` did."""

    def covers(now, then):
        if "enum" in now:
            # A pattern of alternatives has become their list.
            values = then.get("enum") or then.get("pattern", "?").strip("^($)").split("|")
            return set(values) <= set(now["enum"])
        if now.get("type") not in (None, then.get("type")):
            return False
        highest = then.get("maximum", then.get("exclusiveMaximum", float("inf")) - 1)
        then = then | {"maximum": highest}
        return (
            all(
                now.get(key, -1e99) <= then.get(key, -1e99 if key == "minimum" else 0)
                for key in ("minimum", "minLength", "minItems")
            )
            and all(
                now[key] >= then.get(key, 1e99)
                for key in ("maximum", "maxLength", "maxItems")
                if key in now
            )
            and now.get("default") in (then.get("default"), None)
            and set(now.get("required", ())) <= set(then.get("required", ()))
            and ("items" not in then or accepts_all(new, now["items"], old, then["items"]))
            and all(
                name in now["properties"] and accepts_all(new, now["properties"][name], old, part)
                for name, part in then.get("properties", {}).items()
            )
        )

    return all(any(covers(now, then) for now in new.choices(wide)) for then in old.choices(narrow))


def test_each_of_its_routes_is_still_described_and_takes_what_it_took(release, client):
    old, new = Description(kept(release, "openapi")), Description(client.get("openapi.json").json())
    routes = [(path, method) for path, methods in old.paths.items() for method in methods]
    assert len(routes) > 60
    for path, method in routes:
        then, now = old.paths[path][method], new.paths[path][method]
        assert now["operationId"] == then["operationId"]
        assert now["responses"].keys() >= then["responses"].keys(), path
        assert accepts_all(new, new.inputs(now), old, old.inputs(then)), (method, path)
