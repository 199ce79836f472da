"""What the browser keeps, and what it says when it cannot."""

import shutil
import sqlite3
from contextlib import closing, suppress
from random import Random

import psutil
import pytest
from playwright.sync_api import Error, expect

from tablee.app.store.opening import prepare
from tests.pocket.device import client_of
from tests.pocket.hosts import hosting
from tests.server.visitors import Visitor, accepted, host
from tests.web.browser import chromium_path
from tests.web.centim_player import at_step
from tests.web.company import pick_player

NO_LOCKS = "delete Navigator.prototype.locks"  # as on a host without HTTPS
STORED_SIZE = """() => new Promise((done) => {
  indexedDB.open("tablee:/site/").onsuccess = ({ target }) => {
    const size = target.result.transaction("file").objectStore("file").get("size");
    size.onsuccess = () => done(size.result);
  };
})"""


def in_a_second_tab(device):
    first, device.page = device.page, device.new_tab()
    return first, device.visit().page


@pytest.mark.slow
def test_a_second_tab_offers_to_take_over_and_the_first_to_take_back(devices):
    device = devices().visit()
    code = device.start_a_game()
    first, second = in_a_second_tab(device)
    expect(device.notice()).to_contain_text("un autre onglet")
    device.assert_fits()
    with second.expect_event("load"):
        device.press("Jouer ici")
    other = device.start_a_game()

    device.page = first
    expect(device.notice()).to_contain_text("un autre onglet")
    with first.expect_event("load"):
        device.press("Jouer ici")
    at_step(device, "add")
    assert device.saved_games().keys() == {code, other}


@pytest.mark.slow
def test_without_locks_the_tab_that_was_left_behind_cannot_write(devices):
    device = devices()
    device.context.add_init_script(NO_LOCKS)
    code = device.visit().start_a_game()
    first, second = in_a_second_tab(device)
    other = device.start_a_game()
    device.page = first
    device.visit().press("Jouer\u00a0: Nain Jaune")
    expect(device.notice()).to_contain_text("un autre onglet")
    second.close()
    with first.expect_event("load"):
        device.press("Jouer ici")
    assert device.saved_games().keys() == {code, other}


@pytest.mark.slow
def test_two_copies_on_one_host_keep_their_own_files_and_data(devices, built, tmp_path):
    for place in ("school", "school/club"):
        shutil.copytree(built / "site", tmp_path / place)
    with hosting(tmp_path) as site:
        device, games = devices(f"{site.url}/school/", name=""), {}
        for place, name in (("school/club", "Léa"), ("school", "Noé")):
            device.url = f"{site.url}/{place}/"
            device.visit().press("Qui joue\u00a0?")
            pick_player(device, name)
            device.page.locator(".offline-ready").wait_for()
            games[device.url] = device.start_a_game()
    for device.url, code in games.items():
        assert list(device.visit().saved_games()) == [code]
        expect(device.page.locator(".saved")).to_have_count(1)


@pytest.mark.slow
def test_where_nothing_can_be_stored_it_plays_and_says_so(devices):
    device = devices()
    device.context.add_init_script(
        """for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, {
          get() { throw new DOMException("No", "SecurityError"); } })"""
    )
    device.visit().notice().get_by_text("Rien n’est gardé").wait_for()
    device.assert_accessible()
    device.press("Jouer quand même")
    expect(device.page.locator(".pocket-notes")).to_contain_text("refuse d’enregistrer")
    device.press("Jouer\u00a0: Centim")
    pick_player(device, "Léa")
    at_step(device, "add")


@pytest.mark.slow
def test_on_a_full_disk_it_plays_on_says_so_and_catches_up_once_there_is_room(devices, site_url):
    device = devices()
    disk = device.context.new_cdp_session(device.page)
    origin = {"origin": site_url.removesuffix("/site")}
    # From the start, since the browser believes for a while in the room that it last saw.
    disk.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 20_000})
    lea = host(client_of(device.visit().page))
    expect(device.notice()).to_contain_text("disque est plein")
    accepted(lea.move("pass"))
    disk.send("Storage.overrideQuotaForOrigin", origin)
    accepted(lea.move("pass"))
    expect(device.notice()).to_have_count(0)
    device.page.reload()
    assert device.saved_games() == {lea.code: 2}


@pytest.mark.slow
def test_a_reload_stays_on_the_projectors_slide(devices):
    device = devices().visit("projector/sums/CE1/facts")
    device.press("Réponse")
    device.page.reload()
    expect(device.page.locator(".worked-answer")).to_be_visible()


def newer_database(folder):
    with closing(sqlite3.connect(path := prepare(folder, journal="DELETE"))) as database:
        database.execute("PRAGMA user_version = 99")
    return path.read_bytes()


@pytest.mark.parametrize("trouble", ["newer", pytest.param("damaged", marks=pytest.mark.slow)])
def test_data_that_cannot_be_used_is_left_untouched(devices, tmp_path, trouble):
    database = newer_database(tmp_path) if trouble == "newer" else b"noise" * 4096
    device = devices().store(database).visit()
    expect(device.notice()).to_contain_text(
        {"newer": "plus récente", "damaged": "abîmées"}[trouble]
    )
    device.press("Jouer quand même")
    device.start_a_game()
    assert device.page.evaluate(STORED_SIZE) == len(database)
    if trouble == "damaged":
        device.visit().press("Repartir de zéro")
        with device.page.expect_event("load"):
            device.press("Repartir de zéro")
        code = device.start_a_game()
        device.page.reload()
        assert list(device.saved_games()) == [code]


# Plays for ever, and tells each answered move to the test.
PLAY_ON = """async ({ code, token }) => {
  const ask = async (method, path, body) =>
    (await tablee.request(method, `/api/tables/${code}${path}`, { body, token })).body;
  for (let { version, view } = await ask("GET", "?seat=1"); ; ) {
    const move = `discard ${view.hand.join(" ")}`;
    ({ version, view } = await ask("POST", "/moves", { seat: 1, version, move }));
    answered(version - 1, view.hand);
  }
}"""


@pytest.mark.slow
def test_fifty_kills_of_the_browser_lose_no_answered_move(playwright, site_url, tmp_path):
    moments, hands, table = Random(1), {}, None
    for kills in range(51):
        context = playwright.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=chromium_path()
        )
        context.expose_function("answered", hands.__setitem__)
        page = context.pages[0]
        page.goto(f"{site_url}/")
        page.evaluate("localStorage.clear()")  # no start is unfinished: each kill comes in play
        page.reload()
        client = client_of(page)
        table = Visitor(client, table.code, table.token, 1) if table else host(client)
        stored = table.table["moves"]
        assert stored >= max(hands, default=0)
        if hands:
            assert (
                accepted(table.get(f"/positions/{max(hands)}"))["views"][0]["hand"]
                == hands[max(hands)]
            )
        if kills == 50:
            break
        page.evaluate(
            f"table => void ({PLAY_ON})(table)", {"code": table.code, "token": table.token}
        )
        while max(hands, default=0) < stored + 3:
            page.wait_for_timeout(5)
        page.wait_for_timeout(moments.uniform(0, 60))
        kill_all_of(tmp_path / "profile")
        with suppress(Error):
            context.close()
    context.close()
    assert len(hands) >= 150


def kill_all_of(profile):
    """`kill -9` for the browser that this test started, and its every process."""
    ours = psutil.Process().children(recursive=True)
    (browser,) = (
        each
        for each in ours
        if each.status() != psutil.STATUS_ZOMBIE
        and f"--user-data-dir={profile}" in each.cmdline()
        and not any(word.startswith("--type=") for word in each.cmdline())
    )
    for process in (browser, *browser.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            process.kill()
