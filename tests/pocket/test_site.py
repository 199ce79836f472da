"""Installing, updating, and browsers in which it cannot start."""

import os
import shutil
import subprocess
import sys
from contextlib import closing, nullcontext

import pytest
from playwright.sync_api import expect

from tests.pocket.building import ROOT
from tests.pocket.hosts import hosting
from tests.web.browser import chromium_path
from tests.web.centim_player import at_step

NEXT_RELEASE = """
import pathlib, sys
from building import editions, page_parts
usual = page_parts.styles
page_parts.styles = lambda work: [sheet + ":root{--release:2}" for sheet in usual(work)]
editions.build(pathlib.Path(sys.argv[1]))
"""
RELEASE = "getComputedStyle(document.documentElement).getPropertyValue('--release') || '1'"
# Ends with the state that the new service worker comes to rest in.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing")
    await new Promise((next) => { worker.onstatechange = next; });
  return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    subprocess.run([sys.executable, "-c", NEXT_RELEASE, folder], cwd=ROOT / "scripts", check=True)
    return folder / "site"


def publish(site, folder):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(site, folder, copy_function=shutil.copyfile)


@pytest.mark.slow
def test_a_release_arrives_whole_or_not_at_all_and_takes_over_between_games(
    devices, built, next_site, tmp_path
):
    publish(built / "site", tmp_path / "site")
    with hosting(tmp_path / "site") as host:
        device = devices(f"{host.url}/").visit()
        device.page.locator(".offline-ready").wait_for()
        code = device.start_a_game()
        publish(next_site, tmp_path / "site")

        host.cuts = lambda path: "tablee.tar" in path
        assert device.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        assert len(device.page.evaluate("caches.keys()")) == 1
        device.page.reload()
        at_step(device, "add")
        assert device.page.evaluate(RELEASE) == "1"

        host.cuts = lambda path: False
        while device.page.evaluate(LOOK_FOR_UPDATE) != "installed":
            pass  # the reload may have begun one more try that was cut
        device.page.reload()
        at_step(device, "add")
        assert device.page.evaluate(RELEASE) == "1"
    with device.page.expect_event("load"):
        device.press("Accueil")
    assert device.page.evaluate(RELEASE) == "2"
    assert list(device.saved_games()) == [code]
    assert len(device.page.evaluate("caches.keys()")) == 1


@pytest.mark.slow
@pytest.mark.parametrize("is_kept", [True, False])
def test_a_release_waits_for_the_tab_in_play_and_wipes_no_game_that_is_only_in_memory(
    devices, built, next_site, tmp_path, is_kept
):
    publish(built / "site", tmp_path / "site")
    with hosting(tmp_path / "site") as host:
        device = devices(f"{host.url}/").visit()
        device.page.locator(".offline-ready").wait_for()
        code = device.start_a_game()
        if not is_kept:
            device.tolerate("^0$")
            device.page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw 0 } }")
            device.ask("POST", "/api/classes", {"name": "CE2"})
            device.press("Jouer quand même")
        publish(next_site, tmp_path / "site")
        assert device.page.evaluate(LOOK_FOR_UPDATE) == "installed"
        second = device.new_tab()
        second.goto(device.url)
        expect(second.locator(".pocket-notice")).to_contain_text("un autre onglet")
        second.close()
        assert device.page.evaluate(LOOK_FOR_UPDATE) == "installed"

        with device.page.expect_event("load") if is_kept else nullcontext():
            device.press("Accueil")
        assert list(device.saved_games()) == [code]
        device.page.wait_for_timeout(1000)  # time for a release to take over if it were to
        assert device.page.evaluate(RELEASE) == ("2" if is_kept else "1")


@pytest.mark.slow
def test_it_can_be_installed_and_asks_the_browser_to_keep_its_data(playwright, site_url, tmp_path):
    profile = playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=chromium_path()
    )
    with closing(profile):
        profile.add_init_script("navigator.storage.persist = async () => { window.asked = true }")
        page = profile.pages[0]
        page.goto(f"{site_url}/")
        page.locator(".offline-ready").wait_for()
        errors = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert errors == {"installabilityErrors": []}
        page.evaluate("tablee.request('POST', '/api/classes', {body: {name: 'CE2'}})")
        assert page.evaluate("window.asked")


def test_installing_is_offered_before_there_is_anything_to_lose(devices):
    device = devices().visit()
    device.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
          prompt: async () => { window.prompted = true } }))"""
    )
    device.press("Installer Tablée sur cet appareil")
    assert device.page.evaluate("window.prompted")
    iphone = devices(by="touch")
    iphone.context.add_init_script("navigator.standalone = false")
    expect(iphone.visit().page.locator("main")).to_contain_text("Sur l’écran d’accueil")


@pytest.mark.slow
def test_after_two_starts_that_never_finished_it_stops_and_explains(devices):
    device = devices()
    # A worker that never answers, in a page that is then lost without a word.
    device.context.add_init_script(
        """if (!localStorage.mended) {
          Worker.prototype.postMessage = () => { window.isStarting = true };
          addEventListener("pagehide", (event) => event.stopImmediatePropagation(), true);
        }"""
    )
    device.visit()
    for _ in range(2):
        device.page.wait_for_function("() => window.isStarting")
        device.page.reload()
    expect(device.notice()).to_contain_text("interrompu deux fois")
    assert not device.page.evaluate("window.isStarting")
    device.page.evaluate("localStorage.mended = 1")
    with device.page.expect_event("load"):
        device.press("Réessayer")
    assert device.saved_games() == {}


def test_a_file_that_was_cut_short_says_so(devices, built, tmp_path):
    shutil.copy(built / "tablee.html", cut := tmp_path / "tablee.html")
    os.truncate(cut, cut.stat().st_size // 2)
    device = devices(cut.as_uri())
    device.tolerate("fetch|input|INVALID_URL")
    expect(device.visit().notice()).to_contain_text("pas arrivé en entier")


@pytest.mark.parametrize("way", ["site", "file"])
@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told_which_ones_work(devices, built, site_url, way, lacking):
    device = devices(f"{site_url}/" if way == "site" else (built / "tablee.html").as_uri())
    device.context.add_init_script(f"delete window.{lacking}")
    device.page.goto(device.url)
    shown = device.page.locator("body").inner_text()
    assert shown.count("Firefox") == 2
    assert "On met la table" not in shown
