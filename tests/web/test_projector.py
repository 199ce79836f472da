"""The projector, with no class and no other device."""

import re

import pytest
from playwright.sync_api import expect

from tablee.coach import skills
from tests.printing.reading import pages_of, text_of
from tests.web.centim_player import take_turn
from tests.web.looking import look

XGA, FULL_HD = (1024, 768), (1920, 1080)
# Goes through a whole show, and gives each slide's overflow and the height of its smallest words.
MEASURE = """() => {
  const slides = [];
  for (let more = true; more; ) {
    const slide = document.querySelector(".slide");
    const words = [...slide.querySelectorAll("h1, h2, p, li, svg text")].map((one) =>
      parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1));
    const parts = [slide, ...slide.querySelectorAll(".worked-answer")];
    const spill = parts.map((part) =>
      Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth));
    slides.push([slide.innerText, Math.max(...spill), Math.min(...words)]);
    more = !document.querySelector(".onward[aria-disabled]");
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  }
  return slides;
}"""


def on_the_wall(screen):
    return screen.page.locator(".card-sum").get_attribute("aria-label").removesuffix(".")


def test_a_run_for_slates_shows_each_answer_only_at_the_teachers_click(screens):
    wall = screens(size=XGA).visit("projector")
    page, answer = wall.page, wall.page.locator(".worked-answer")
    wall.press(re.compile("Ajouter 9"))
    first, nine = map(int, re.fullmatch(r"(\d+) \+ (\d+) = combien", on_the_wall(wall)).groups())
    assert nine == 9
    expect(answer).to_have_count(0)
    page.keyboard.press("Space")
    assert on_the_wall(wall) == f"{first} + 9 = {first + 9}"
    expect(answer).to_contain_text(f"{first + 10} − 1 = {first + 9}")
    wall.press("Suite")
    second = on_the_wall(wall)
    page.keyboard.press("Space")  # which must not press that button as well
    expect(page.locator("h1")).to_contain_text("2 sur 10")
    expect(answer).to_be_visible()
    page.keyboard.press("PageUp")
    page.reload()
    assert on_the_wall(wall) == second
    expect(answer).to_have_count(0)
    page.locator(".card-sum").click()
    expect(answer).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("size", [XGA, FULL_HD])
def test_every_slide_of_every_lesson_fits_and_is_large(screens, size):
    wall = screens(size=size)
    for id, lesson in skills.class_lessons().items():
        wall.visit(f"projector/lesson/{id}/CLASSES")
        expect(wall.page.locator("h1")).to_have_text(lesson.phrase("title").text("fr"))
        slides = wall.page.evaluate(MEASURE)
        assert len(slides) == 3 + 2 * len(lesson.equations)
        assert [slide for slide in slides if slide[1] > 1 or slide[2] < size[1] / 26] == []


@pytest.mark.slow
def test_the_chooser_fits_prints_and_starts_a_lesson_in_one_tap(screens):
    wall = screens(size=XGA).visit("projector")
    wall.press("CP")
    wall.assert_accessible()
    wall.assert_fits_everywhere()
    for presses, words in [
        (["Fiche de séance"], "CP · Séance 1 sur 6"),
        (["Fiches de calcul", re.compile("PDF")], "CP · Fiche A"),
    ]:
        with wall.page.expect_download() as download:
            for name in presses:
                wall.press(name)
        assert words in text_of(pages_of(download.value.path().read_bytes())[0])
    wall.page.keyboard.press("Escape")
    wall.press("Projeter")
    expect(wall.page.locator("h1")).to_have_text("Partir du plus grand")
    for name in ("Suite", "Réponse"):
        wall.press(name)
        wall.assert_accessible()
    wall.assert_fits_everywhere()
    wall.press("Quitter")
    expect(wall.button("CP")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_from_an_empty_device_two_teams_play_at_the_wall_with_no_curtain(screens, own_server):
    wall = screens(url=own_server.url, size=XGA, name="", curtain=True).visit()
    for name in ("Classe et outils", re.compile("Au tableau"), "Centim\u00a0: deux équipes"):
        wall.press(name)
    expect(wall.page.locator(".table.projected .hand [data-card]")).to_have_count(7)
    wall.assert_fits_everywhere([XGA, FULL_HD], [])
    take_turn(wall, own_server, "yardstick")
    assert look(wall, own_server)["view"]["to_move"] == 2
    expect(wall.page.locator(".own")).to_contain_text("Koala")
    expect(wall.page.locator(".hand [data-card]")).to_have_count(7)
