"""The page in one of those browsers, as a person sees it and clicks it."""

import base64

from tablee.locales import say
from tests.engines.drivers import DriverError, until
from tests.web.browser import PACE

_FIND = """
const [selector, name] = arguments;
const called = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
return [...document.querySelectorAll(selector)].find(
  (element) => !element.matches("[aria-disabled=true]") && new RegExp(name).test(called(element)),
);
"""
# WebKit tells a driver nothing of its console, so the page listens to itself, once it has loaded.
# Of an error before that, boot.js has left its mark.
_LISTEN = """
const heard = (window.heard = document.querySelector("html.stalled") ? ["while loading"] : []);
const hear = (what) => heard.push(`${what} ${what?.stack ?? ""}`);
const failed = ({ error, message, target }) => hear(error ?? message ?? target.outerHTML);
window.addEventListener("error", failed, true);
window.addEventListener("unhandledrejection", ({ reason }) => hear(reason));
window.addEventListener("securitypolicyviolation", ({ blockedURI }) => hear(blockedURI));
window.console.error = hear;
new MutationObserver((_, observer) => {
  if (!document.getElementById("app")?.textContent.includes(arguments[0])) return;
  hear(arguments[0]);
  observer.disconnect();
}).observe(document.body, { subtree: true, childList: true, characterData: true });
"""
# A search that fails in the worker shows only by this notice, and the game goes on.
STAND_IN = say("en", "page.table.stand_in", name="").strip()
_GONE = "stale element reference"  # the page was redrawn just after the thing was found
_NOT_YET = (_GONE, "element click intercepted", "element not interactable")


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self._errors = []

    def visit(self, url):
        return self._load("Navigate", url=url)

    def reload(self):
        return self._load("Refresh")

    def _load(self, command, **parameters):
        self._errors = self.errors()
        self.driver.send(command, **parameters)
        self.run(_LISTEN, STAND_IN)
        self.run(PACE)
        return self

    def errors(self):
        return self._errors + self.run("return window.heard ?? []")

    def run(self, script, *arguments):
        """`script` is the body of a function. A promise that it returns is awaited."""
        return self.driver.send("ExecuteScript", script=script, args=arguments)

    def find(self, selector, name=""):
        """`name` is a pattern for its label, or else for its text."""
        try:
            return self.run(_FIND, selector, name)
        except DriverError as error:
            if error.args[0] != _GONE:
                raise
            return None

    def wait_for(self, selector, name=""):
        return until(lambda: self.find(selector, name), f"{selector} {name}")

    def click(self, selector, name=""):
        until(lambda: self.try_to_click(selector, name), f"a click on {selector} {name}")

    def try_to_click(self, selector, name=""):
        if not (found := self.find(selector, name)):
            return False
        try:
            self.driver.send("ElementClick", id=next(iter(found.values())))
        except DriverError as error:
            if error.args[0] not in _NOT_YET:
                raise
            return False
        return True

    def press(self, *names):
        for name in names:
            self.click("button", f"^{name}$")

    def attributes(self, selector, attribute):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map((element) => element.getAttribute(arguments[1]))",
            selector,
            attribute,
        )

    def text(self, selector="body"):
        self.wait_for(selector)
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def screenshot(self):
        return base64.b64decode(self.driver.send("TakeScreenshot", full=False))
