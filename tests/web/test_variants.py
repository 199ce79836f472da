"""A variant on the page: from a file or a link to a table, and on to someone else."""

import pytest
from playwright.sync_api import expect

from tablee.games.variant_file import read_variant
from tablee.games.variants import Variant, link_fragment
from tests.web.browser import PHONE
from tests.web.centim_player import at_step
from tests.web.choosing import open_tool, unfold_rules
from tests.web.looking import look

pytestmark = pytest.mark.slow

NAME = "<i>Petit</i> Centim des vacances, chez Mamie et Papi à Brest"
SMALL = Variant(NAME, "centim", {"start": (24, 0, 0), "goal": 50, "hand": 7})


def open_file(screen, text):
    with screen.page.expect_file_chooser() as choosing:
        open_tool(screen, "Ouvrir une variante")
    file = {"name": "petit.toml", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    choosing.value.set_files(file)


def saved_variant(screen):
    with screen.page.expect_download() as saving:
        screen.press("Enregistrer le fichier")
    return read_variant(saving.value.path())


def test_a_file_is_one_tap_from_a_table_that_bears_its_name(screens, server):
    screen = screens(size=PHONE, taught="").visit()
    screen.tolerate("422")
    open_file(screen, SMALL.to_toml().replace("50", "55"))
    expect(screen.page.locator(".notice")).to_contain_text("petit.toml")
    expect(screen.page.locator(".notice")).to_contain_text("55")
    open_file(screen, SMALL.to_toml())
    expect(screen.page.get_by_role("heading", name=NAME)).to_be_visible()
    screen.assert_fits()
    screen.assert_accessible()
    screen.press("Jouer")
    at_step(screen, "add")
    expect(screen.page.locator("h1")).to_contain_text(NAME)
    screen.assert_fits()
    table = look(screen, server)["table"]
    assert (table["variant"], table["rules"]["start"]) == (NAME, [24, 0, 0])


def test_changed_rules_lose_the_name_and_are_shared_under_their_own(screens, server):
    url = server.url.replace("127.0.0.1", "localhost")  # as a guest, who has an address to give
    screen = screens(url, size=PHONE)
    screen.page.route(lambda asked: not asked.startswith(url), lambda route: route.abort())
    screen.tolerate("ERR_FAILED|422")
    page = unfold_rules(screen.visit(link_fragment(SMALL)[2:])).page
    name = page.get_by_label("Un nom, si tu veux")
    expect(name).to_have_value(NAME)
    page.get_by_role("switch", name="Troc").click()
    expect(name).to_have_value("")
    name.fill("Le mien")
    screen.press("Partager")
    mine = Variant.read("Le mien", "centim", {**SMALL.rules, "barter": True})
    expect(page.get_by_label("Lien")).to_have_value(f"{url}/{link_fragment(mine, 3)}")
    page.locator(".qr path").wait_for()
    screen.assert_fits()
    screen.assert_accessible()
    assert saved_variant(screen) == mine

    screen.visit(link_fragment(mine)[2:-7])
    expect(page.get_by_text("Ce lien s’arrête avant la fin")).to_be_visible()
