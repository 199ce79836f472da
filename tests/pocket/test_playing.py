"""The whole product on one device, from the site and from the file."""

import io
import re
import subprocess
import sys
import threading

import pypdf
import pytest
from playwright.sync_api import expect

from tablee.printing import kit_pdf
from tests.pocket.hosts import hosting
from tests.web.browser import PHONE, Screen
from tests.web.centim_player import at_step
from tests.web.choosing import open_tool
from tests.web.company import pick_player
from tests.web.lessons import follow_lesson
from tests.web.looking import look
from tests.web.players import play_to_the_end, step
from tests.web.puzzle_player import solve_puzzle
from tests.web.rough_play import RULES, SEATS, assert_no_tap_was_lost_or_doubled, reload, roughen
from tests.web.test_backup import choose, replace_everything, save

SHORT = {"centim": {"start": [80, 80]}, "nain-jaune": {"max_deals": 1}}


def sit_with_an_expert(device, game, rules=None):
    seats = [{"name": "Léa"}, *[{"bot": "expert"}] * (1 if game == "centim" else 5)]
    body = {"game": game, "seats": seats, "rules": rules or SHORT[game], "pauses": True}
    code = device.ask("POST", "/api/tables", body)["code"]
    return device.visit(f"t/{code}")


@pytest.mark.slow
def test_home_is_usable_while_python_loads_and_a_bar_shows_who_gets_ahead(devices, built):
    with hosting(built / "site") as host:
        arrival = threading.Event()
        host.before_sending = lambda path: "pyodide.asm" in path and arrival.wait(120)
        device = devices(f"{host.url}/", size=PHONE, name="").visit()
        device.press("Qui joue\u00a0?")
        pick_player(device, "Léa")
        expect(device.page.locator(".me")).to_have_text("Léa")
        expect(device.notice()).to_have_count(0)
        device.assert_accessible()
        device.press("Jouer\u00a0: Centim")
        device.page.wait_for_function("() => document.querySelector('progress')?.value > 0.3")
        device.assert_accessible()
        arrival.set()
        at_step(device, "add")
        assert look(device, None)["table"]["seats"][0]["name"] == "Léa"
        expect(device.notice()).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
@pytest.mark.parametrize("way", ["site", "file"])
def test_with_no_network_a_game_is_played_to_its_end_and_reviewed(devices, built, way, game):
    if way == "site":
        with hosting(built) as host:
            device = devices(f"{host.url}/site/").visit()
            device.page.locator(".offline-ready").wait_for()
        device.page.close()
        device.page = device.new_tab()
    else:
        device = devices((built / "tablee.html").as_uri())
    device.context.set_offline(True)
    play_to_the_end(sit_with_an_expert(device.visit(), game), None)
    assert look(device, None)["view"]["winners"]
    expect(device.page.locator(".notice")).to_have_count(0)  # no stand-in
    device.press("Revoir avec le coach")
    device.page.locator(".review .moments").wait_for(state="attached")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("centim", {"goal": 40, "hand": 8, "discard_adds": True}),
        ("nain-jaune", {"hand": 3, "stakes": [9, 1, 7, 2, 3], "max_deals": 2}),
    ],
)
def test_a_game_with_unusual_numbers_is_played_and_reviewed(devices, game, rules):
    device = sit_with_an_expert(devices(size=PHONE, by="touch").visit(), game, rules)
    play_to_the_end(device, None)
    assert look(device, None)["table"]["rules"] == rules
    expect(device.page.locator(".notice")).to_have_count(0)  # no stand-in
    device.press("Revoir avec le coach")
    device.page.locator(".review .moments").wait_for(state="attached")


@pytest.mark.slow
@pytest.mark.parametrize("game", RULES)
def test_a_game_goes_as_it_would_have_through_doubled_taps_and_reloads(devices, game):
    device = devices(size=PHONE, by="touch", grace="endless").visit()
    body = {"game": game, "seats": SEATS, "rules": RULES[game], "deal": 1, "pauses": True}
    device.visit(f"t/{device.ask('POST', '/api/tables', body)['code']}")
    device.taps_twice = True
    mishaps = roughen(device, reload)
    play_to_the_end(device, None)
    assert len(mishaps) >= 4
    assert_no_tap_was_lost_or_doubled(look(device, None, "/record"))


@pytest.mark.slow
def test_it_runs_from_python_s_own_static_server(devices, built):
    command = [sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", "-d", built, "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
        try:
            url = re.search(r"http://[\d.:]+", host.stdout.readline().decode())[0]
            device = devices(f"{url}/site/").visit()
            device.page.locator(".offline-ready").wait_for()
            assert device.start_a_game() in device.saved_games()
        finally:
            host.kill()


@pytest.mark.slow
def test_a_lesson_a_hint_a_puzzle_and_progress(devices):
    device = devices(size=PHONE, by="touch", taught="").visit()
    device.press("Jouer\u00a0: Centim")
    device.press(device.page.locator(".lesson-offer .button"))
    follow_lesson(device)
    device.press("Jouer pour de vrai")
    device.press("Indice")
    device.page.locator(".hint-main").first.wait_for()
    solve_puzzle(device.visit("puzzles/daily"))
    (lea,) = device.ask("GET", "/api/local/players")["players"]
    solved = device.ask("GET", "/api/progress", token=lea["token"])["puzzles"]
    assert sum(tally["solved"] for tally in solved) == 1
    expect(device.visit("progress").page.locator("h1")).to_contain_text("Léa")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_the_kit_is_the_one_that_a_server_prints(devices, built, game):
    def pages(pdf):
        return [page.get_contents().get_data() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages]

    device = devices((built / "tablee.html").as_uri()).visit()
    open_tool(device, "Imprimer")
    device.press({"centim": "Centim", "nain-jaune": "Nain Jaune"}[game])
    with device.page.expect_download() as download:
        device.press(device.page.locator("dialog .primary"))
    assert pages(download.value.path().read_bytes()) == pages(kit_pdf(game, "fr"))


def test_what_needs_a_server_says_so_and_how_to_get_one(devices):
    device = devices().visit()
    open_tool(device, "Labo des règles")
    expect(device.page.locator("main")).to_contain_text("installe Python")
    device.visit("new/centim").press(re.compile("son appareil"))
    expect(device.page.locator("dialog")).to_contain_text("installe Python")


@pytest.mark.slow
def test_a_family_moves_from_the_pocket_to_a_server_and_back(
    devices, browser, own_server, tmp_path
):
    device = devices(name="Léa").visit()
    code = device.start_a_game()
    step(device, None)
    device.page.locator(".bar-title", has_text="Ronde 2").or_(
        device.page.locator(".bids")
    ).first.wait_for()
    record = look(device, None, "/record")
    save(device.visit(), tmp_path / "pocket.tablee")

    computer = Screen(browser, own_server.url).visit()
    choose(computer, tmp_path / "pocket.tablee")
    replace_everything(computer)
    assert look(computer.visit(f"t/{code}"), own_server, "/record") == record
    save(computer.visit(), tmp_path / "server.tablee")
    computer.close()

    other = devices().visit()
    choose(other, tmp_path / "server.tablee")
    replace_everything(other)
    expect(other.page.locator(".me")).to_have_text("Léa")
    assert look(other.visit(f"t/{code}"), None, "/record") == record
