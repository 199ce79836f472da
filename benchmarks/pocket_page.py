"""The pocket edition in Chromium: its downloads, its start, a move's cost and the tab's memory.

    ./build && python benchmarks/pocket_page.py [DIR]

The host compresses nothing, as `python -m http.server`: most real ones send less.
"""

import asyncio
import shutil
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil
from crowd import machine_load
from playwright.sync_api import Page, Playwright, sync_playwright
from server_startup import store_games

from tablee.app.store.opening import prepare
from tests.pocket.device import client_of, store
from tests.pocket.hosts import Host, hosting
from tests.server.visitors import host as sit
from tests.web.browser import chromium_path
from tests.web.players import CALLS

ROOT = Path(__file__).parents[1]
RUNS, MOVES, STORED = 7, 40, 1000
SETTINGS = """localStorage["tablee.settings"] ??=
  '{"speed": "instant", "taught": "centim", "name": "A"}'"""
PLAY = '.box-lid:has([href="#cover-centim"])'
# Pyodide as it comes, in a worker, up to its first line of Python.
BARE = """<script>new Worker("bare.js", {type: "module"}).onmessage =
  () => { window.took = performance.now() }</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
postMessage((await loadPyodide({ createPyodideModule })).runPython("1"));"""
# Presses Play as soon as it is drawn, and notes when the table waits for the player.
HASTY = f"""new MutationObserver(() => {{
  const play = document.querySelector('{PLAY}');
  if (play && !window.pressed) window.pressed = !play.click();
  if (document.querySelector('{CALLS["centim"]}')) window.took ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributes: true }})"""
TIME_MOVES = """async ([code, token, count]) => {
  const ask = async (method, path, body) =>
    (await tablee.request(method, `/api/tables/${code}${path}`, { body, token })).body;
  const times = [];
  for (let { version } = await ask("GET", ""); times.length < count; version++) {
    const began = performance.now();
    if ((await ask("POST", "/moves", { seat: 1, version, move: "pass" })).error) throw Error();
    times.push(performance.now() - began);
  }
  return times;
}"""


@contextmanager
def profile(playwright: Playwright):
    """With a real disk, which a private window would not use."""
    with tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium_path(), locale="fr"
        )
        context.add_init_script(SETTINGS)
        yield context
        context.close()


def took(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    return page.wait_for_function("() => window.took", polling=200).json_value() / 1000


def downloads(playwright: Playwright, host: Host) -> tuple[float, float]:
    """Home must be usable while Python's files are held back, and a game while printing's are."""
    home_is_drawn = threading.Event()
    later = ("worker.js", "pyodide", "python", "tablee.tar")
    host.before_sending = lambda path: any(map(path.__contains__, later)) and home_is_drawn.wait()
    with profile(playwright) as context:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        page = context.pages[0]
        page.goto(f"{host.url}/site/")
        page.locator(PLAY).wait_for()
        page.evaluate("document.fonts.ready")
        home = sum(size for _, size in host.sent)
        home_is_drawn.set()
        page.locator(PLAY).click()
        page.locator(CALLS["centim"]).wait_for()
    return home / 1e3, sum(size for _, size in host.sent) / 1e6


def starts(playwright: Playwright, host: Host) -> tuple[float, float, float]:
    with profile(playwright) as context:
        page = context.pages[0]
        page.goto(f"{host.url}/site/")
        page.locator(".offline-ready").wait_for()
        page.add_init_script(HASTY)
        urls = (f"{host.url}/site/", f"{host.url}/bare/")
        runs = [[took(page, url) for url in urls] for _ in range(RUNS + 1)][1:]
    return (*map(median, zip(*runs, strict=True)), median(ours / bare for ours, bare in runs))


def moves(playwright: Playwright, host: Host) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        filling = threading.Thread(target=asyncio.run, args=[store_games(Path(folder), STORED)])
        filling.start()
        filling.join()
        database = prepare(Path(folder), journal="DELETE").read_bytes()
    with profile(playwright) as empty, profile(playwright) as full:
        pages, times = [empty.pages[0], full.pages[0]], ([], [])
        store(pages[1], f"{host.url}/site/", database)
        for page in pages:
            page.goto(f"{host.url}/site/")
            page.locator(".offline-ready").wait_for()
        tables = [sit(client_of(page)) for page in pages]
        for _ in range(RUNS):
            for page, table, own in zip(pages, tables, times, strict=True):
                own.extend(page.evaluate(TIME_MOVES, [table.code, table.token, MOVES]))
    return median(times[0]), median(times[1])


def memory(playwright: Playwright, url: str) -> tuple[float, float]:
    """The tab's process, workers included, after experts have played both games: what is its
    own, and what is resident with the browser's code that all tabs share."""
    with profile(playwright) as context:
        page = context.pages[0]
        page.goto(url)
        for game, rules in (("centim", {}), ("nain-jaune", {"max_deals": 1})):
            table = sit(client_of(page), game, [{"bot": "expert"}] * 4, rules=rules)
            page.goto(f"{url}#/t/{table.code}")
            page.locator(".ending").wait_for(timeout=300_000)
        time.sleep(2)
        processes = psutil.Process().children(recursive=True)
        tabs = [
            p for p in processes if p.status() != "zombie" and "--type=renderer" in str(p.cmdline())
        ]
        return max((tab.memory_full_info().uss / 1e6, tab.memory_info().rss / 1e6) for tab in tabs)


def main() -> int:
    built = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "dist").resolve()
    file = built / "tablee.html"
    with (
        tempfile.TemporaryDirectory() as folder,
        hosting(folder) as host,
        sync_playwright() as play,
    ):
        shutil.copytree(built / "site", Path(folder, "site"))
        bare = shutil.copytree(ROOT / "node_modules" / "pyodide", Path(folder, "bare"))
        for name in ("pyodide", "pyodide.asm"):
            (bare / f"{name}.mjs").replace(bare / f"{name}.js")
        (bare / "index.html").write_text(BARE, encoding="utf-8")
        (bare / "bare.js").write_text(BARE_WORKER, encoding="utf-8")

        home, first_game = downloads(play, host)
        host.types = host.types | {".wasm": "application/wasm"}  # which a bare Pyodide needs
        ours, pyodide, start = starts(play, host)
        none, many = moves(play, host)
        tabs = [memory(play, url) for url in (f"{host.url}/site/", file.as_uri())]
    figures = [
        (f"Before home is usable: {home:.0f} kB", home, 300),
        (f"Before a first game: {first_game:.1f} MB", first_game, 8),
        (f"tablee.html: {(size := file.stat().st_size / 1e6):.1f} MB", size, 20),
        (f"A later visit: {ours:.2f} s, a bare Pyodide {pyodide:.2f} s: {start:.2f}×", start, 1.3),
        (f"A move: {many:.1f} ms with {STORED} games, {none:.1f} ms with none", many / none, 1.5),
        *(
            (f"The {way}'s tab: {own:.0f} MB of its own, {resident:.0f} MB resident", own, 350)
            for way, (own, resident) in zip(("site", "file"), tabs, strict=True)
        ),
    ]
    for line, figure, target in figures:
        print(line if figure <= target else f"{line} (over the target)")
    print(machine_load())
    return int(any(figure > target for _, figure, target in figures))


if __name__ == "__main__":
    raise SystemExit(main())
