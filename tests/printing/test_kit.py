import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby, pairwise, product

import pytest
from PIL import ImageChops, ImageStat
from reportlab.pdfbase import pdfmetrics

from tablee.core.errors import Refusal
from tablee.games import GAMES
from tablee.games.nain_jaune.cards import DECK
from tablee.locales import LANGUAGES, catalogue, domains
from tablee.narration.rulebook import rulebook
from tablee.printing import PAPERS, fonts, kit_pdf
from tests.printing.reading import MM, needs_poppler, pages_of, pictures_on, rendered, text_of

kit = cache(kit_pdf)
CUT_PAGES = {"centim": range(2, 20), "nain-jaune": range(2, 22)}


def fronts(game):
    pages = pages_of(kit(game, "fr", "a4"))
    return Counter(shown.id for at in CUT_PAGES[game][::2] for shown in pictures_on(pages[at]))


def test_centim_has_two_of_each_card_in_four_colours_and_a_token():
    colours = ("yellow", "blue", "red", "green")
    cards = {f"centim-{colour}-{value}": 2 for colour in colours for value in range(1, 11)}
    assert fronts("centim") == {**cards, "token": 1}


def test_nain_jaune_has_52_cards_and_the_purses_of_eight_players():
    cards = {f"card-{card}": 1 for card in DECK}
    assert fronts("nain-jaune") == {**cards, "chip-10": 40, "chip-5": 80, "chip-1": 160}


@pytest.mark.parametrize(("game", "paper"), list(product(GAMES, PAPERS)))
def test_each_back_lies_behind_its_front_when_flipped_on_the_long_edge(game, paper):
    pages = pages_of(kit(game, "fr", paper))
    width, height = PAPERS[paper]
    for at in CUT_PAGES[game][::2]:
        assert [side / MM for side in pages[at].mediabox[2:]] == pytest.approx([width, height])
        faces, backs = pictures_on(pages[at]), pictures_on(pages[at + 1])
        assert faces
        for face, back in zip(faces, backs, strict=True):
            assert (width - back.x, back.y) == pytest.approx((face.x, face.y), abs=0.01)
            is_card = face.id.startswith(("card-", "centim-"))
            assert back.id == (f"back-{game}" if is_card else face.id)


@needs_poppler
@pytest.mark.parametrize("paper", PAPERS)
def test_the_printed_cut_marks_make_cards_of_63_by_88_millimetres(paper):
    image = rendered(kit("centim", "fr", paper), 3, dots_per_mm=5)
    left, top, _, _ = ImageChops.invert(image).getbbox()

    def gaps(line):
        runs = groupby(enumerate(line), key=lambda dot: dot[1] < 200)
        marks = [next(run)[0] / 5 for dark, run in runs if dark]
        return [after - before for before, after in pairwise(marks)]

    across = [image.getpixel((x, top + 5)) for x in range(image.width)]
    down = [image.getpixel((left + 5, y)) for y in range(image.height)]
    assert gaps(across) == pytest.approx([63] * 3, abs=0.25)
    assert gaps(down) == pytest.approx([88] * 3, abs=0.25)


@pytest.mark.parametrize(("game", "language", "paper"), list(product(GAMES, LANGUAGES, PAPERS)))
def test_one_page_holds_every_numbered_rule_and_the_credit(game, language, paper):
    book = rulebook(GAMES[game], language)
    text = text_of(pages_of(kit(game, language, paper))[1]).replace(" ", "")
    rules = [e for section in book.sections for e in section.entries if re.match(r"[CN]\d", e.id)]
    assert len(rules) == 14
    for sentence in (book.credit, *book.summary, *(rule.text for rule in rules)):
        assert "".join(sentence.split()) in text


@pytest.mark.parametrize("game", GAMES)
def test_the_contents_end_on_the_last_page(game):
    pages = pages_of(kit(game, "en", "a4"))
    assert re.findall(r"p\. (?:\d+–)?(\d+)", text_of(pages[0]))[-1] == str(len(pages))


@pytest.mark.parametrize("game", GAMES)
def test_a_kit_is_vectors_and_embedded_fonts(game):
    for page in pages_of(kit(game, "fr", "a4")):
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font.get_object()["/FontDescriptor"]


@pytest.mark.parametrize("name", [fonts.REGULAR, fonts.BOLD])
def test_the_font_draws_every_accent_and_suit_that_is_printed(name):
    fonts.register()
    printed = [domain for domain in domains() if domain.startswith(("printing", "rulebook"))]
    entries = [entry for pair in product(LANGUAGES, printed) for entry in catalogue(*pair).values()]
    text = "".join(e if isinstance(e, str) else "".join(e.values()) for e in entries)
    glyphs = pdfmetrics.getFont(name).face.charToGlyph
    assert set("éèàç♠♣♥♦") <= set(text)
    assert {character for character in text if not glyphs.get(ord(character))} == set()


@needs_poppler
@pytest.mark.parametrize(("game", "page"), [("centim", 9), ("centim", 10), ("nain-jaune", 25)])
def test_saving_ink_takes_under_a_third_on_the_darkest_pages(game, page):
    def darkness(ink):
        return 255 - ImageStat.Stat(rendered(kit(game, "fr", "a4", ink), page, 2)).mean[0]

    assert 0 < darkness("saving") < darkness("colour") / 3


def test_kits_made_at_the_same_time_are_the_same_as_one_made_alone():
    with ThreadPoolExecutor(3) as pool:
        kits = set(pool.map(lambda _: kit_pdf(GAMES["centim"], "fr"), range(3)))
    assert kits == {kit("centim", "fr", "a4")}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("belote", "en"), "unknown_game"),
        (("centim", "en", "a3"), "bad_paper"),
        (("centim", "en", "a4", "gold"), "bad_ink"),
    ],
)
def test_an_unknown_game_paper_or_ink_is_refused_by_name(arguments, code):
    with pytest.raises(Refusal, match=r"belote|a3|gold") as refusal:
        kit_pdf(*arguments)
    assert refusal.value.code == code
