from io import BytesIO
from itertools import product

import pytest
from fontTools.ttLib import TTFont

from tablee import art
from tablee.coach import skills
from tablee.core.faces import CLASS_FACES
from tablee.locales import LANGUAGES, catalogue
from tablee.printing import fonts
from tablee.printing.classroom import (
    lesson_plan_pdf,
    name_cards_pdf,
    notes_home_pdf,
    skill_sheets_pdf,
)
from tablee.printing.options import Addressee
from tablee.printing.skill_sheets import sheet_questions
from tests.printing.reading import MM, pages_of, pictures_on, text_of


def plain(text):
    return " ".join(text.split())


def heights_of(page, words):
    """How far above the foot of the page each text that starts with `words` is, in millimetres."""
    found = []

    def visit(text, matrix, place, *_):
        if text.startswith(words):
            found.append((matrix[5] + place[5]) / MM)

    page.extract_text(visitor_text=visit)
    return found


@pytest.mark.parametrize(
    ("topic", "grade"),
    [("place_value", "CP"), ("mixed", "CE1"), ("carry", "CE2"), ("check", "CE1")],
)
def test_two_sheets_show_their_questions_and_only_the_last_page_has_the_answers(topic, grade):
    *sheets, answers = pages_of(skill_sheets_pdf(topic, grade, "fr", "a4", "colour", 7))
    first, second = sheet_questions(topic, grade, 7).values()
    assert first != second
    for page, questions in zip(sheets, (first, second), strict=True):
        shown = [picture.id.split("-")[-1] for picture in pictures_on(page)[1:]]
        cards = [str(card) for each in questions for term in each.terms for card in term.cards]
        assert [card.replace("zero", "10") for card in shown] == ([] if topic == "check" else cards)
        for question in questions:
            answered = question.text.replace("?", str(question.answer))
            assert answered in text_of(answers)
            assert topic != "check" or question.text.replace("?", "_____") in text_of(page)
    assert ("environ 12" in text_of(answers)) == (topic == "check")


def test_a_sheet_never_asks_its_own_example():
    example = skills.example("make_ten", "CP")
    for seed in range(1, 20):
        assert all(
            example not in sheet for sheet in sheet_questions("make_ten", "CP", seed).values()
        )


@pytest.mark.slow
@pytest.mark.parametrize(("id", "language"), list(product(skills.class_lessons(), LANGUAGES)))
def test_a_plan_holds_its_whole_lesson_on_one_page_of_the_shorter_paper(id, language):
    (page,) = pages_of(lesson_plan_pdf(id, language, "letter", "colour"))
    text = text_of(page)
    for domain in ("page_sequences", "lesson_plans"):
        for key, words in catalogue(language, domain).items():
            if f".{id}." in key:
                assert set(words) <= fonts.CHARACTERS
                assert key.endswith(".goal") or plain(words) in text
    for question in skills.class_lessons()[id].questions[1:]:
        assert question.text.replace("?", str(question.answer)) in text
    notes = catalogue(language, "class_papers")["class_papers.plan.notes"]
    (height,) = heights_of(page, notes[:8])
    assert height > 22


def test_each_pupil_has_a_card_with_their_face_name_and_picture_code():
    pupils = [Addressee(f"Léa {n}", CLASS_FACES[n], (n % 9, 4, 8)) for n in range(11)]
    first, last = pages_of(name_cards_pdf(pupils, "fr", "a4", "colour"))
    assert text_of(first) == " ".join(pupil.name for pupil in pupils[:10])
    code = [f"secret-{art.SECRETS[n]}" for n in (1, 4, 8)]
    assert [each.id for each in pictures_on(last)] == [f"face-{CLASS_FACES[10]}", *code]


@pytest.mark.parametrize("draw", [name_cards_pdf, notes_home_pdf])
@pytest.mark.parametrize(
    ("name", "printed"),
    [
        *((name, name) for name in ("Łukasz", "Nguyễn", "Ștefan", "Çağrı", "N’Golo", "<b>&amp;")),
        ("محمد", "Prénom à écrire à la main (…)"),
        ("Zoé 🌟", "Prénom à écrire à la main (Zoé)"),
    ],
)
def test_a_name_is_printed_as_it_is_or_else_the_paper_asks_for_it(draw, name, printed):
    (page,) = pages_of(
        draw([Addressee(name, "lion", link="https://a.test/")], "fr", "a4", "saving")
    )
    assert text_of(page).startswith(printed)


def test_the_font_has_every_character_that_it_claims():
    for font in fonts.fixed_fonts().values():
        assert set(map(chr, TTFont(BytesIO(font)).getBestCmap())) >= fonts.CHARACTERS
