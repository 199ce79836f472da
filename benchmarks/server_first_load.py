"""From the command to a playable page in Chromium, and what that first load weighs on the wire.

Chromium is already running, with an empty cache. Home is playable once its buttons are drawn; one
of them is then pressed, and the table is playable once it waits for the player. The targets are
1.5 s to home, and 300 kB, headers included, up to the table.
"""

import compileall
import statistics
import tempfile
import time

from crowd import Server, machine_load
from playwright.sync_api import Browser, sync_playwright

from tablee.app.page import WEB
from tablee.games import GAMES
from tests.web.browser import Screen, launch
from tests.web.players import CALLS

RUNS = 5
TARGET_SECONDS, TARGET_KB = 1.5, 300
_APPEARS = """selector => new Promise(done => {
  const look = () => document.querySelector(selector) && done();
  new MutationObserver(look).observe(document, {subtree: true, childList: true, attributes: true});
  look();
})"""


def first_game(browser: Browser, game: str) -> tuple[float, ...]:
    """Seconds to the server, to home and to the table; kilobytes to home and to the table."""
    screen, sizes = Screen(browser, ""), []
    page, network = screen.page, screen.context.new_cdp_session(screen.page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
    )
    play = f'.box-lid:has([href="#cover-{game}"])'
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with Server(folder) as server:
            serving = time.perf_counter() - began
            page.goto(server.url, wait_until="commit")
            page.evaluate(_APPEARS, play)
            home = time.perf_counter() - began
            page.wait_for_load_state("networkidle")
            home_bytes, pressed = sum(sizes), time.perf_counter()
            page.evaluate("play => document.querySelector(play).click()", play)
            page.evaluate(_APPEARS, CALLS[game])
            table = home + time.perf_counter() - pressed
            page.wait_for_timeout(500)  # for anything that is fetched late
            screen.close()
    return serving, home, table, home_bytes / 1000, sum(sizes) / 1000


def main() -> int:
    compileall.compile_dir(WEB.parent, quiet=1)  # as installing does
    holds = True
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for game in GAMES:
            runs = [first_game(browser, game) for _ in range(RUNS)]
            serving, home, table, home_kb, kb = map(statistics.median, zip(*runs, strict=True))
            print(
                f"{game}: serving after {serving:.2f} s; home after {home:.2f} s and "
                f"{home_kb:.0f} kB; the table after {table:.2f} s and {kb:.0f} kB "
                f"(medians of {RUNS}; {machine_load()})",
                flush=True,
            )
            holds &= home < TARGET_SECONDS and kb < TARGET_KB
    return int(not holds)


if __name__ == "__main__":
    raise SystemExit(main())
