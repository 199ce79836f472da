"""A person at a screen: one browser context, on which a console error fails the test."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = SIZES = [(360, 640), (844, 390), (820, 1180), (1440, 900)]
SMALLEST, SMALLEST_SIDEWAYS, TV = (320, 480), (568, 260), (1920, 1080)
ALL_SIZES = [SMALLEST, (375, 553), SMALLEST_SIDEWAYS, (568, 320), *SIZES, (1024, 768), TV]
LARGE_TEXT_SIZES = [PHONE, PHONE_SIDEWAYS, DESKTOP]
PACE, FITS = (Path(__file__).with_name(name).read_text("utf-8") for name in ("pace.js", "fits.js"))
PATIENCE_MS = int(os.environ.get("TABLEE_TEST_PATIENCE_MS", "60000"))
# A name that is not localhost, so that the page is in an insecure context as on a home network.
MADE_UP_HOST = "salon.tablee.test"


def chromium_path(*preferred):
    chosen = os.environ.get("TABLEE_CHROMIUM", "")
    names = (chosen, *preferred, "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("Chromium is not on the PATH, nor named by TABLEE_CHROMIUM")
    return path


def launch(playwright):
    """The shell is Chromium without its windows: a screen opens for a quarter of the work."""
    return playwright.chromium.launch(
        executable_path=chromium_path("chromium-headless-shell"),
        args=[f"--host-resolver-rules=MAP {MADE_UP_HOST} 127.0.0.1"],
    )


class Screen:
    """`by` is how this person presses things: `mouse`, `touch` or `keyboard`."""

    taps_twice = False  # as children do
    _devtools = None

    def __init__(self, browser, url, size=DESKTOP, language="fr", by="mouse", **settings):
        self.url, self.by, self.errors, self.tolerated = url, by, [], []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, locale=language, has_touch=by == "touch"
        )
        self.context.set_default_timeout(PATIENCE_MS)
        saved = json.dumps(
            json.dumps(
                {"name": "Léa", "speed": "instant", "taught": "centim nain-jaune", **settings}
            )
        )
        self.context.add_init_script(
            f"try {{ localStorage['tablee.settings'] ??= {saved} }} catch {{}}"
        )
        self.context.add_init_script(PACE)
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        return page

    def tolerate(self, pattern):
        """The browser itself logs a refused request, or a socket that the test has cut."""
        self.tolerated.append(pattern)

    def close(self):
        errors = [e for e in self.errors if not any(re.search(p, e) for p in self.tolerated)]
        self.context.close()
        assert errors == [], errors

    def visit(self, path=""):
        self.page.goto(f"{self.url}/#/{path}")
        self.page.locator("main").wait_for()
        return self

    def sit(self, invitation):
        """Open a table that was made through the routes."""
        self.visit()
        tables = json.dumps({invitation["code"]: {"token": invitation["token"]}})
        self.page.evaluate("tables => { localStorage['tablee.tables'] = tables }", tables)
        self.visit(f"t/{invitation['code']}")
        self.page.locator(".felt[aria-busy=false], .lobby").first.wait_for()
        return self

    @property
    def code(self):
        self.page.wait_for_url(re.compile("#/t/"))
        return self.page.url.split("#/t/")[1].split("/")[0]

    @property
    def token(self):
        key = "Object.keys(localStorage).find(key => key.startsWith('tablee.tables'))"
        return self.page.evaluate(f"JSON.parse(localStorage[{key}]).{self.code}.token")

    def button(self, name, exact=True):
        scope = self.page.locator("body, dialog").last
        return scope.get_by_role("button", name=name, exact=exact)

    def press(self, target):
        """`target` is a button's name, or a locator."""
        target = (self.button(target) if isinstance(target, str | re.Pattern) else target).first
        if self.by == "keyboard":
            self._tab_to(target)
            self.page.keyboard.press("Enter")
        elif self.taps_twice:
            self.double_tap(target)
        elif self.by == "touch":
            target.tap()
        else:
            target.click()

    def double_tap(self, target, between=None):
        """The second tap is 200 ms later by the page's clock, a little off, and on whatever is
        there by then. `between` waits for that to appear."""
        target = (self.button(target) if isinstance(target, str | re.Pattern) else target).first
        target.tap() if self.by == "touch" else target.click()
        x, y = self.page.evaluate("lastTap")
        between() if between else self.next_frame()
        self.tap_at(x + 3, y - 2, after_ms=200)

    def tap_at(self, x, y, after_ms):
        self.page.evaluate("ms => { window.nextTapIn = ms }", after_ms)
        (self.page.touchscreen.tap if self.by == "touch" else self.page.mouse.click)(x, y)

    def enter_number(self, number):
        keypad = self.page.locator(".keypad").last
        if self.by == "keyboard":
            self._tab_to(keypad.locator("input"))
            self.page.keyboard.type(f"{number}\n")
            return
        for digit in str(number):
            self.press(keypad.get_by_role("button", name=digit, exact=True))
        self.press(keypad.locator("[type=submit]"))

    def _tab_to(self, target):
        element = target.and_(self.page.locator(":not([aria-disabled=true])")).element_handle()
        for _ in range(80):
            if element.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.next_frame()

    def next_frame(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def at_rest(self):
        """Ends the animations that have an end."""
        self.page.evaluate(
            """document.getAnimations()
                .filter(one => one.effect.getComputedTiming().endTime < Infinity)
                .forEach(one => one.finish())"""
        )

    def assert_accessible(self):
        """axe finds nothing serious, in either theme."""
        if not AXE.exists():
            pytest.skip("axe is missing: run npm ci")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        for theme in ("dark", "light"):
            self.page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
            self.at_rest()
            report = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
            faults = [
                (theme, fault["id"], [node["html"][:150] for node in fault["nodes"]])
                for fault in report["violations"]
                if fault["impact"] in ("serious", "critical")
            ]
            assert faults == [], faults

    def misfits(self, may_scroll=False):
        self.at_rest()
        return self.page.evaluate(FITS, may_scroll)

    def assert_fits(self):
        """Nothing overflows, overlaps or is cut off, and every control is 44 px and uncovered."""
        faults = self.misfits()
        assert faults == [], f"{self.page.viewport_size}: {faults}"

    def assert_fits_everywhere(self, sizes=ALL_SIZES, large_text=LARGE_TEXT_SIZES):
        own, faults = self.page.viewport_size, {}
        for size in sizes:
            self.resize(size)
            faults[size] = self.misfits()
        with self.large_text():
            for size in large_text:
                self.resize(size)
                faults[*size, "text at 200%"] = self.misfits(may_scroll=True)
        self.resize((own["width"], own["height"]))
        assert not any(faults.values()), "\n".join(f"{k}: {v}" for k, v in faults.items() if v)

    @contextmanager
    def large_text(self):
        """The browser's own setting, at 200%."""
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        self._set_text_size(32)
        yield
        self._set_text_size(16)

    def _set_text_size(self, pixels):
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        self.page.evaluate("dispatchEvent(new Event('resize'))")


def new_table(server, game, seats, **keys):
    body = {"game": game, "seats": seats, "pauses": True, **keys}
    return httpx.post(f"{server.url}/api/tables", json=body, timeout=60).raise_for_status().json()


def open_record(server, record):
    return (
        httpx.post(f"{server.url}/api/records", json=record, timeout=60).raise_for_status().json()
    )
