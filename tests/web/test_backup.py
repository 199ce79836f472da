"""Saving everything from the home screen, and restoring it."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE, new_table
from tests.web.centim_player import at_step, play_centim_turn, seat_view
from tests.web.choosing import open_tool

SEATS = [{"name": "Léa"}, {"bot": "yardstick"}]


def save(screen, path, button=None):
    with screen.page.expect_download() as download:
        screen.press(button) if button else open_tool(screen, "Tout sauvegarder")
    assert re.fullmatch(r"tablee-\d{4}-\d\d-\d\d\.tablee", download.value.suggested_filename)
    download.value.save_as(path)
    return json.loads(gzip.decompress(path.read_bytes()))


def choose(screen, path):
    with screen.page.expect_file_chooser() as chooser:
        open_tool(screen, "Restaurer une sauvegarde")
    chooser.value.set_files(path)


def replace_everything(screen):
    with screen.page.expect_event("load"):
        screen.press("Tout remplacer")


@pytest.mark.slow
def test_what_was_saved_comes_back_in_another_browser(screens, own_server, tmp_path):
    file, cut = tmp_path / "all.tablee", tmp_path / "cut.tablee"
    old = screens(own_server.url, name="Léa").sit(new_table(own_server, "centim", SEATS, deal=1))
    at_step(old, "add")
    code, view = old.code, seat_view(old, own_server)
    save(old.visit(), file)
    at_step(old.visit(f"t/{code}"), "add")
    play_centim_turn(old, view, f"discard {view.hand[0]}")
    expect(old.page.locator(".bar-title")).to_contain_text("Ronde 2")
    new_table(own_server, "centim", SEATS)

    new = screens(own_server.url, size=PHONE, name="Noé").visit()
    new.tolerate("422")
    cut.write_bytes(file.read_bytes()[:-9])
    choose(new, cut)
    expect(new.page.get_by_role("alert")).to_contain_text("abîmée")
    choose(new, file)
    expect(new.page.get_by_role("row", name="Parties").get_by_role("cell")).to_have_text(["2", "1"])
    new.assert_fits_everywhere()
    new.assert_accessible()
    here = save(new, tmp_path / "here.tablee", re.compile("Sauvegarder d.abord"))
    assert len(here["tables"]["tables"]) == 2
    assert [player["name"] for player in here["browser"]["players"]["players"]] == ["Noé", "Léa"]

    replace_everything(new)
    expect(new.page.locator(".me")).to_have_text("Léa")
    expect(old.page.locator(".bar-title")).to_contain_text("Ronde 1")
    new.press(new.page.locator(".saved-open"))
    at_step(new, "add")
    assert (new.token, seat_view(new, own_server)) == (old.token, view)


def test_a_forged_browser_part_cannot_break_the_home_screen(screens, own_server, tmp_path):
    screen, file = screens(own_server.url).visit(), tmp_path / "forged.tablee"
    document = save(screen, file)
    zoe = {"token": "z" * 32, "name": "Zoé", "face": [], "help": "all", "id": 4}
    sound = {"game": "centim", "names": ["Zoé"], "updated": 1}
    document["browser"] = {
        "settings": {"language": "xx", "theme": 7},
        "players": {"format": 1, "current": zoe["token"], "players": [None, {"token": "é"}, zoe]},
        "tables": {"A": None, "B": sound | {"names": 3}, "C": sound | {"token": "é\n"}},
        "class": {"code": {}},
    }
    file.write_bytes(gzip.compress(json.dumps(document).encode()))
    choose(screen, file)
    replace_everything(screen)
    expect(screen.page.locator(".me")).to_have_text("Zoé")
    expect(screen.page.locator(".saved-open")).to_have_count(1)
