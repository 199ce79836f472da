"""Questions, lessons and a teacher's papers, through the routes."""

import pytest

from tablee.art import SECRETS
from tablee.printing.sharing import qr_rows
from tests.coach.test_classes import Teacher
from tests.printing.reading import needs_poppler, pages_of, pictures_on, rendered, text_of
from tests.server.visitors import accepted, refusal

SITE = "https://ecole.test/tablee/"


def class_of(client, names):
    teacher = Teacher(client)
    listed = "\n".join(names).encode()
    accepted(
        client.post(f"api/classes/{teacher.code}/roster", content=listed, headers=client.local)
    )
    return teacher


def code_on(image, size):
    """The squares of the QR code at the top right of a note, as a scanner would sample them."""
    corner = image.crop(
        (image.width * 0.68, image.height * 0.085, image.width * 0.92, image.height * 0.255)
    )
    code = corner.crop(corner.point(lambda grey: 255 * (grey < 64)).getbbox())
    middles = [int((place + 0.5) * code.width / size) for place in range(size)]
    return ["".join(str(int(code.getpixel((x, y)) < 128)) for x in middles) for y in middles]


def test_a_question_keeps_its_answer_until_the_working_is_asked_for(client):
    wish = {"skill": "add_nine", "grade": "CP", "count": 3}
    run = accepted(client.get("api/skills/questions", params=wish))
    assert run == accepted(client.get("api/skills/questions", params=wish | {"seed": run["seed"]}))
    assert (len(run["questions"]), run["solutions"]) == (3, [])
    question = run["questions"][0]
    assert question["total"] == {"look": "blank", "value": None, "cards": []}
    total = question["terms"][0]["value"] + 9

    def marked(**more):
        return accepted(client.post("api/skills/answers", json=question | more))

    assert marked(answer=total) == {"right": True, "slip": None, "solution": None}
    wrong = marked(answer=total + 1)
    assert (wrong["right"], wrong["slip"]["code"], wrong["solution"]) == (
        False,
        "one_not_taken",
        None,
    )
    assert marked(worked=True)["solution"]["answer"] == total


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("questions?skill=times&grade=CP", "skill"),
        ("questions?skill=facts&grade=CM2", "grade"),
        ("questions?skill=facts&grade=CP&count=41", "count"),
        ("print?skill=facts&grade=CP&paper=a3", "paper"),
        ("lessons/CP-7", "id"),
        ("lessons/CP-7/print", "id"),
    ],
)
def test_what_does_not_exist_is_refused_by_name(client, path, field):
    answer = client.get(f"api/skills/{path}")
    assert refusal(answer) == (422, "bad_request")
    assert field in answer.json()["error"]["message"]


def test_a_class_can_be_given_each_lesson_as_it_is_listed(client):
    teacher = class_of(client, ["Léa", "Noé"])
    lessons = accepted(client.get("api/skills/lessons"))["lessons"]
    assert len(lessons) == 18
    for lesson in lessons:
        given = {"activity": lesson["activity"], "lesson": lesson["id"]}
        accepted(teacher.ask("PUT", "/activity", given), 204)
        assert teacher.board["activity"].items() >= lesson["activity"].items()


def test_name_cards_have_the_faces_and_codes_that_the_tablets_ask_for(client):
    teacher = class_of(client, ["Noé", "Łucja"])
    accepted(teacher.ask("PATCH", body={"pictures": True}), 204)
    (page,) = pages_of(teacher.ask("GET", "/name-cards").content)
    pupils = sorted(teacher.board["pupils"], key=lambda pupil: text_of(page).index(pupil["name"]))
    assert [picture.id for picture in pictures_on(page)] == [
        id
        for pupil in pupils
        for id in (f"face-{pupil['face']}", *(f"secret-{SECRETS[n]}" for n in pupil["pictures"]))
    ]


@needs_poppler
def test_a_note_carries_the_link_of_that_child_alone(client):
    teacher = class_of(client, ["Noé", "Léa"])
    notes = teacher.ask("POST", "/notes", {"address": f"{SITE}#/teach"}).content
    assert text_of(pages_of(notes)[0]).startswith("Léa")
    wish = {"pupil": teacher.row("Léa")["id"], "homework": True}
    (pack,) = accepted(teacher.ask("POST", "/packs", wish))["packs"]
    link = f"{SITE}#/pack/{pack['text']}"
    assert code_on(rendered(notes, 1, dots_per_mm=8), len(qr_rows(link))) == qr_rows(link)
    token = accepted(client.post("api/tablets", json={"pack": link}))["token"]
    wall = accepted(client.get("api/tablet", headers={"authorization": f"Bearer {token}"}))
    assert [pupil["name"] for pupil in wall["pupils"]] == ["Léa"]


def test_papers_need_the_teacher_some_pupils_and_an_address(client):
    empty, teacher = Teacher(client), class_of(client, ["Léa"])
    assert refusal(empty.ask("GET", "/name-cards")) == (422, "no_pupils")
    assert refusal(teacher.ask("POST", "/notes", {"address": "file:///a"})) == (422, "bad_address")
    for method, route in (("GET", "/name-cards"), ("POST", "/notes")):
        path, body = f"api/classes/{teacher.code}{route}", {"address": SITE}
        assert refusal(client.request(method, path, json=body)) == (403, "not_local")
    accepted(teacher.ask("POST", "/lock", {"action": "lock", "pin": "2468"}))
    assert refusal(teacher.ask("GET", "/name-cards")) == (403, "locked")
    assert refusal(teacher.ask("POST", "/notes", {"address": SITE})) == (403, "locked")
