"""Several people at one table, each with a browser of their own, and the Wi-Fi between them."""

import socket
import threading
import time
from contextlib import suppress

from playwright.sync_api import expect

from tests.web.browser import PATIENCE_MS, PHONE, new_table
from tests.web.players import CALLS, step, waiting_for

TV = (1920, 1080)
CUT_OFF = r"WebSocket connection|net::ERR_"  # what the browser itself logs of a lost network
ONE_DEAL = {"max_deals": 1, "announce": "automatic"}


def phone(screens, url=None, **settings):
    return screens(url=url, size=PHONE, by="touch", **settings)


def sit_down(screen, name):
    """At the door."""
    pick_player(screen, name)
    screen.page.locator(".lobby, .table").wait_for()
    return screen


def pick_player(screen, name):
    """Answers "Who is playing?", as someone new if the device does not know the name."""
    picker = screen.page.locator(".picker").last
    picker.wait_for()
    if picker.get_by_role("button", name=name, exact=True).count():
        return screen.press(picker.get_by_role("button", name=name, exact=True))
    if picker.get_attribute("data-key") == "known":
        screen.press(picker.locator(".portrait").last)
    picker.locator("input").fill(name)
    return screen.press(picker.locator(".portrait"))


def pair(screens, server, game="centim", bots=0, guest_url=None, **keys):
    """Léa hosts at a computer and is to move; Noé has come through the door with a phone."""
    seats = [{"name": "Léa"}, {}, *[{"bot": "easy"}] * bots]
    invitation = new_table(server, game, seats, **keys)
    lea = screens(url=server.url).sit(invitation)
    noe = sit_down(phone(screens, guest_url or server.url).visit(f"t/{lea.code}"), "Noé")
    if not keys.get("lobby"):
        lea.page.locator(CALLS[game]).wait_for()
        noe.page.locator(".hand [data-card]").first.wait_for()
    return lea, noe


def hand(screen):
    cards = screen.page.locator(".hand [data-card]")
    cards.first.wait_for()
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def place(screen, seat):
    return screen.page.locator(f'.place[data-spot="seat-{seat}"]')


def expect_seated(screen, *names):
    expect(screen.page.locator(".seat-list strong")).to_have_text(list(names))


def play_together(people, server, until=None):
    """Each does what their own screen asks: until `until()`, or else to the end."""
    until = until or (lambda: all(waiting_for(screen) == "end" for screen in people))
    last_step = time.monotonic()
    while not until():
        if {step(screen, server) for screen in people} - {None, "end"}:
            last_step = time.monotonic()
        else:
            assert time.monotonic() - last_step < PATIENCE_MS / 1000, "nobody can play"
            people[0].page.wait_for_timeout(20)


class Wifi:
    """A relay on loopback in front of a server. It fails as a real network does: in silence."""

    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._is_on = True
        self._links = []  # (the device's end, the server's end)
        self._dead = set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for end in (self._listener, *(end for link in self._links for end in link)):
            _hang_up(end)
            end.close()

    def drop(self):
        """Nothing passes any more, and neither end is told."""
        self._is_on = False
        self._dead.update(self._links)

    def restore(self):
        """New connections pass. An old WebSocket stays silent; an old request is refused."""
        self._is_on = True

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                if not self._is_on:
                    device.close()
                    continue
                link = (device, socket.create_connection(("127.0.0.1", self._server.port)))
                self._links.append(link)
                for ends in (link, link[::-1]):
                    threading.Thread(target=self._carry, args=(link, *ends), daemon=True).start()

    def _carry(self, link, source, target):
        with suppress(OSError):
            while data := source.recv(65_536):
                if link not in self._dead:
                    target.sendall(data)
                elif data.startswith((b"GET ", b"POST ", b"PUT ")):
                    _hang_up(source)
        if link not in self._dead:
            _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
