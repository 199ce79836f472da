"""The projector and a teacher's papers, with no server."""

import re

import pytest
from playwright.sync_api import expect

from tablee.coach import skills
from tests.coach.test_teaching import SITE, class_of
from tests.pocket.device import client_of
from tests.printing.reading import pages_of, text_of

pytestmark = pytest.mark.slow


def test_a_browser_asks_the_same_questions_and_prints_every_paper(devices):
    device = devices().visit("projector")
    device.press(re.compile("Doubles"))
    device.press("Réponse")
    expect(device.page.locator(".worked-answer")).to_be_visible()
    run = device.ask("GET", "/api/skills/questions?skill=mixed&grade=CE2&seed=5")["questions"]
    assert [[term["value"] for term in question["terms"]] for question in run] == [
        [term.value for term in question.terms]
        for question in skills.make_run("mixed", "CE2", 5, 10)
    ]
    client = client_of(device.page)
    teacher = class_of(client, ["Łucja"])
    for answer, words in [
        (client.get("api/skills/print?skill=carry&grade=CE1"), "CE1 · Sheet A"),
        (client.get("api/skills/lessons/CP-2/print"), "Friends of 10"),
        (teacher.ask("GET", "/name-cards"), "Łucja"),
        (teacher.ask("POST", "/notes", {"address": SITE}), "Łucja Dear family"),
    ]:
        assert words in text_of(pages_of(answer.content)[0])
