import re
from itertools import product

import pytest

from tablee.coach.puzzles import LEVELS, kinds_of, solve
from tablee.core.errors import Refusal
from tablee.games import GAMES
from tablee.locales import LANGUAGES
from tablee.printing import fonts, worksheets_pdf
from tablee.printing.worksheets import sheet_puzzles
from tests.printing.reading import needs_poppler, pages_of, pictures_on, rendered, text_of


@pytest.mark.parametrize(("game", "language"), list(product(GAMES, LANGUAGES)))
def test_each_level_has_its_page_and_the_answers_are_only_on_the_last(game, language):
    *sheets, answers = map(text_of, pages_of(worksheets_pdf(game, language, seed=7)))
    expected = []
    for level, sheet in zip(LEVELS, sheets, strict=True):
        for number, puzzle in enumerate(sheet_puzzles(GAMES[game], level, 7), 1):
            question, answer = puzzle.question.text(language), solve(puzzle).phrase.text(language)
            assert set(question + answer) <= fonts.CHARACTERS
            assert " ".join([f"{number})", *question.split()]) in sheet
            assert " ".join(answer.split()) not in sheet
            expected.append(" ".join([f"{number})", *answer.split()]))
    assert re.search(".*".join(map(re.escape, expected)), answers)


@pytest.mark.parametrize("level", LEVELS)
def test_a_centim_sheet_shows_each_score_and_hand(level):
    page = pages_of(worksheets_pdf("centim", "fr", levels=[level], seed=3))[0]
    shown = [picture.id.split("-")[-1] for picture in pictures_on(page)[1:]]
    assert shown == [
        card
        for puzzle in sheet_puzzles(GAMES["centim"], level, 3)
        for card in (
            *("zero" if card == 10 else str(card) for card in puzzle.score_cards),
            *map(str, puzzle.hand),
        )
    ]


def test_a_nain_jaune_sheet_shows_each_hand():
    page = pages_of(worksheets_pdf("nain-jaune", "fr", levels=[5], seed=3))[0]
    puzzles = sheet_puzzles(GAMES["nain-jaune"], 5, 3)
    hands = [f"card-{card}" for puzzle in puzzles for card in puzzle.hand]
    assert [picture.id for picture in pictures_on(page)[1:]] == hands


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_has_two_different_puzzles_of_each_kind(game):
    for seed in range(10):
        puzzles = sheet_puzzles(GAMES[game], 1, seed)
        assert [puzzle.kind for puzzle in puzzles] == [k for k in kinds_of(game) for _ in "12"]
        assert len({(puzzle.score, puzzle.hand) for puzzle in puzzles}) == 6


def test_the_series_printed_on_a_sheet_makes_it_again():
    first = worksheets_pdf("centim", "en", levels=[2])
    seed = int(re.search(r"series (\d+)", text_of(pages_of(first)[0]))[1])
    assert worksheets_pdf("centim", "en", levels=[2, 2], seed=seed) == first
    assert sheet_puzzles(GAMES["centim"], 2, seed) != sheet_puzzles(GAMES["centim"], 2, seed + 1)


@needs_poppler
@pytest.mark.parametrize(("game", "page"), list(product(GAMES, (5, 6))))
def test_the_fullest_pages_keep_a_printable_margin_on_the_shorter_paper(game, page):
    image = rendered(worksheets_pdf(game, "fr", "letter", seed=1), page, dots_per_mm=2)
    left, top, right, bottom = image.point(lambda grey: 255 - grey).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) / 2 >= 10


def test_an_unknown_level_is_refused():
    with pytest.raises(Refusal) as refusal:
        worksheets_pdf("centim", "en", levels=[6])
    assert refusal.value.code == "unknown_level"
