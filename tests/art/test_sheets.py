import gzip
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from tablee import art
from tablee.app.page import WEB
from tablee.art.centim import COLOURS
from tablee.art.journey import SIGNS
from tablee.art.nain_jaune import BOXES
from tablee.art.palette import RED
from tablee.bots.personas import PERSONAS
from tablee.core.faces import BACKS, CLASS_FACES, FACES, STARTING_FACES
from tablee.games import GAMES
from tablee.games.nain_jaune.cards import BOARD, DECK
from tablee.locales import LANGUAGES

SHAPES = {"svg", "g", "path", "rect", "circle", "ellipse"}
ATTRIBUTES = {
    *("viewBox", "transform", "d", "x", "y", "width", "height", "r", "rx", "ry", "cx", "cy"),
    *("fill", "fill-rule", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}


def all_sprites(language="fr"):
    return "".join(art.sprite(sheet, language) for sheet in art.SHEETS)


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_card_chip_bot_and_game_has_its_picture_at_its_size():
    cards = [f"card-{card}" for card in DECK] + [f"back-{game}" for game in GAMES] + ["dwarf"]
    cards += [f"back-{back}" for back in (*BACKS, "centim-any-goal")]

    cards += [f"centim-{colour}-{value}" for colour in COLOURS for value in (*range(1, 11), "zero")]
    squares = [f"face-{name}" for names in PERSONAS.values() for name in names]
    squares += [f"face-{face}" for face in FACES]
    squares += [f"secret-{thing}" for thing in art.SECRETS]
    squares += [f"map-{sign}" for sign in SIGNS]
    squares += ["icon", "trophy", "chip-1", "chip-5", "chip-10", "chip-plain"]
    assert dict(re.findall(r'<symbol id="(.+?)" viewBox="0 0 (.+?)"', all_sprites())) == {
        **dict.fromkeys(cards, "200 280"),
        **dict.fromkeys(squares, "100 100"),
        **{f"cover-{game}": "480 300" for game in GAMES},
        "token": "100 130",
        "board": "600 360",
    }


def test_the_sheets_share_a_page_with_no_clash_and_no_missing_part():
    ids = Counter(re.findall(r' id="(.+?)"', all_sprites()))
    assert [id for id, count in ids.items() if count > 1] == []
    assert set(re.findall(r'href="#?(.+?)"', all_sprites())) <= set(ids)


@pytest.mark.parametrize("sheet", list(GAMES))
def test_a_games_sheet_stands_alone(sheet):
    sprite = art.sprite(sheet, "en")
    assert set(re.findall(r'href="#(.+?)"', sprite)) <= set(re.findall(r' id="(.+?)"', sprite))


@pytest.mark.parametrize("sparing", [False, True])
def test_pictures_are_distinct_and_hold_only_flat_shapes(sparing):
    ids = [id for sheet in art.SHEETS for id in art.picture_ids(sheet)]
    pictures = {art.picture(id, "fr", sparing=sparing) for id in ids}
    assert len(pictures) == len(ids)
    elements = [element for text in pictures for element in ElementTree.fromstring(text).iter()]
    assert {element.tag.rpartition("}")[2] for element in elements} <= SHAPES
    assert {name for element in elements for name in element.attrib} <= ATTRIBUTES


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_the_art_is_under_45_kilobytes_gzipped(language):
    sizes = [len(gzip.compress(art.sprite(sheet, language).encode())) for sheet in art.SHEETS]
    assert sum(sizes) < 45_000


def test_the_page_offers_the_starting_faces_and_a_full_class_has_one_each():
    source = (WEB / "lib" / "art.js").read_text(encoding="utf-8")
    listed = re.search(r"STARTING_FACES = \((.*?)\)", source, re.DOTALL)[1]
    assert tuple(re.findall(r"[a-z]+", listed)) == STARTING_FACES
    assert len(set(CLASS_FACES)) >= 60


def test_only_aces_and_courts_change_with_the_language():
    changed = {
        card[:-1]
        for card in DECK
        if art.picture(f"card-{card}", "fr") != art.picture(f"card-{card}", "en")
    }
    assert changed == {"A", "J", "Q", "K"}


@pytest.mark.parametrize("value", range(2, 11))
def test_a_number_card_has_that_many_pips_besides_its_two_indices(value):
    symbol = re.search(rf'<symbol id="card-{value}H".*?</symbol>', all_sprites())[0]
    assert symbol.count("#suit-H") == value + 2
    assert f'fill="{RED}"' in symbol


@pytest.mark.parametrize("colour", COLOURS.values())
def test_a_centim_numeral_contrasts_with_every_tone_behind_it(colour):
    scene = ElementTree.fromstring(art.sprite("centim", "en")).find(
        f".//*[@id='scene-{colour.motif}']"
    )
    tones = {colour.ground} | {part.get("fill", "none") for part in scene.iter()} - {"none"}
    assert len(tones) > 1
    for tone in tones:
        dark, light = sorted(map(luminance, (tone, colour.numeral)))
        assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_the_board_has_a_box_for_each_stake():
    assert list(BOXES) == list(BOARD)


@pytest.mark.parametrize("id", ["card-1S", "suit-H", ""])
def test_a_part_or_an_unknown_id_is_not_a_picture(id):
    with pytest.raises(KeyError):
        art.picture(id, "en")
