"""What a browser may learn, and what another site's page may do."""

import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
from playwright.sync_api import expect

from tablee.games.nain_jaune.cards import BOARD, DECK
from tests.web.browser import MADE_UP_HOST, new_table
from tests.web.company import ONE_DEAL, TV, hand, phone, play_together, sit_down
from tests.web.looking import look

# The five cards of the board are named on it, whoever holds them.
TELLING = set(DECK) - set(BOARD)


class Wiretap:
    """Every answer and every frame that a screen receives, and all that its page holds."""

    def __init__(self, screen):
        self._screen, self._texts, self._requests = screen, [], []
        screen.page.on("requestfinished", self._requests.append)
        screen.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, frame):
        self._texts.append(frame)

    def cards(self):
        while self._requests:
            if "/api/" in (request := self._requests.pop()).url:
                self._texts.append(request.response().text())
        page = self._screen.page
        self._texts += [page.inner_html("#app"), page.evaluate("JSON.stringify(localStorage)")]
        return set(re.findall(r'["-]((?:10|[2-9AJQK])[CDHS])!?"', "".join(self._texts))) & TELLING


class _BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<body></body>")


@contextmanager
def serving_a_blank_page():
    with ThreadingHTTPServer(("127.0.0.1", 0), _BlankPage) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}/"
        finally:
            site.shutdown()


def test_no_hidden_card_reaches_a_phone_or_the_big_screen(screens, server):
    seats = [{"name": "Léa"}, {}, {"name": "Inès"}]
    lea = screens().sit(new_table(server, "nain-jaune", seats, rules=ONE_DEAL))
    noe, tv = phone(screens), screens(size=TV)
    taps = {screen: Wiretap(screen) for screen in (noe, tv)}
    tv.visit(f"t/{lea.code}/tv")
    own = {noe: set(hand(sit_down(noe.visit(f"t/{lea.code}"), "Noé"))), tv: set()}

    # Too few moves for anyone to go out, which would show every hand.
    play_together([lea, noe], server, until=lambda: look(lea, server)["table"]["moves"] >= 4)
    for screen, tap in taps.items():
        screen.page.wait_for_load_state("networkidle")
        tap.cards()
        screen.page.reload()
        screen.press("Journal")
        screen.page.locator(".log li").nth(4).wait_for()
        known = tap.cards()
        laid = set(look(lea, server)["view"]["laid"])
        assert known - laid == (own[screen] - laid) & TELLING
    assert not look(lea, server)["view"]["winners"]


def test_a_page_of_another_origin_can_neither_act_nor_listen_nor_frame(screens, server):
    code = new_table(server, "centim", [{"name": "Léa"}, {}], lobby=True)["code"]
    key_port = httpx.get(f"{server.url}/api/server").json()["key_port"]
    stranger = screens()
    stranger.tolerate("CORS|ERR_|403|WebSocket|frame-ancestors")
    with serving_a_blank_page() as elsewhere:
        stranger.page.goto(elsewhere)
        outcomes = stranger.page.evaluate(
            """async ([url, code, keyPort]) => {
              const table = `${url}/api/tables/${code}`;
              const body = JSON.stringify({name: "Intrus"});
              const json = {method: "POST", body, headers: {"content-type": "application/json"}};
              const tried = (...request) => fetch(...request).then(() => "read", () => "refused");
              await tried(`${table}/join`, {method: "POST", body, mode: "no-cors"});
              const socket = new WebSocket(`${table.replace("http", "ws")}/socket`);
              const heard = new Promise(done => {
                socket.onopen = () => done("read");
                socket.onerror = () => done("refused");
              });
              const frame = Object.assign(document.createElement("iframe"), {src: url});
              await new Promise(done => { document.body.appendChild(frame).onload = done });
              return Promise.all([
                tried(table), tried(`${table}/join`, json), tried(`http://127.0.0.1:${keyPort}/`),
                heard,
              ]);
            }""",
            [server.url, code, key_port],
        )
        assert outcomes == ["refused"] * 4
        assert stranger.page.frames[1].locator("#app").count() == 0
    assert httpx.get(f"{server.url}/api/tables/{code}").json()["table"]["seats"][1]["open"]


def test_a_rebound_name_gets_no_page_and_ours_runs_no_injected_script(screens, server):
    screen = screens()
    screen.tolerate("403|Content Security Policy")
    assert screen.page.goto(f"http://{MADE_UP_HOST}:{server.port}/").status == 403
    expect(screen.page.locator("body")).to_contain_text("unknown_host")

    blocked = screen.visit().page.evaluate(
        """() => new Promise(done => {
          addEventListener("securitypolicyviolation", event => done(event.effectiveDirective));
          window.injected = () => done("it ran");
          document.body.appendChild(document.createElement("script")).text = "injected()";
        })"""
    )
    assert blocked == "script-src-elem"
