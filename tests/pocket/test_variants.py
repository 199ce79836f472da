"""With no server, a site shares a variant as a link, and a file as a file."""

import pytest
from playwright.sync_api import expect

from tablee.games.variants import link_fragment
from tests.printing.reading import pages_of, text_of
from tests.web.browser import PHONE
from tests.web.choosing import unfold_rules
from tests.web.test_variants import NAME, SMALL, open_file, saved_variant

pytestmark = pytest.mark.slow


def test_a_site_opens_a_link_and_gives_it_again_with_its_code(devices):
    device = devices(size=PHONE).visit(link_fragment(SMALL)[2:])
    unfold_rules(device).press("Partager")
    expect(device.page.get_by_label("Lien")).to_have_value(device.url + link_fragment(SMALL, 3))
    device.page.locator(".qr path").wait_for()


def test_one_file_has_no_address_so_it_offers_the_file_and_prints_no_code(devices, built):
    device = devices((built / "tablee.html").as_uri(), size=PHONE).visit()
    open_file(device, SMALL.to_toml())
    unfold_rules(device).press("Partager")
    expect(device.page.locator("dialog")).to_contain_text("sans adresse")
    assert saved_variant(device) == SMALL
    device.press("Fermer")
    device.press("Imprimer")
    with device.page.expect_download() as saving:
        device.press("Télécharger le PDF")
    title = text_of(pages_of(saving.value.path().read_bytes())[0])
    assert NAME in title
    assert "Scanne" not in title
