"""Starts Firefox or WebKit on a fresh profile, and carries WebDriver commands to it."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil
import pytest

from tests.web.browser import DESKTOP, PATIENCE_MS

PATIENCE_SECONDS = PATIENCE_MS / 1000


class DriverError(Exception):
    """Its arguments are WebDriver's name for the error, and a message."""


def until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.02)
    return found


class Driver:
    """`send(command, **parameters)` takes Marionette's names for WebDriver's commands."""

    def __init__(self, folder):
        self._folder = folder
        self._log = folder / "output.txt"
        self._log.touch()
        self._cleanup = ExitStack()

    @contextmanager
    def running(self):
        with self._cleanup:
            # A proxy that never listens: whatever is not for this machine ends there.
            self._start(self._cleanup.enter_context(_reserved_port()))
            self.send("SetWindowRect", width=DESKTOP[0], height=DESKTOP[1])
            yield self

    def _output(self):
        return self._log.read_text("utf-8", errors="replace")

    def _spawn(self, *command, **variables):
        own = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        own |= dict.fromkeys(("HOME", "TMPDIR"), str(self._folder))
        with self._log.open("ab") as log:
            process = psutil.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=own | variables
            )
        self._cleanup.callback(_end, process)


class Firefox(Driver):
    def _start(self, proxy):
        program = _program("firefox-esr", os.environ.get("TABLEE_FIREFOX", ""), "firefox")
        preferences = {
            "marionette.port": 0,
            "intl.accept_languages": "en",
            "network.dns.disabled": True,
            "network.proxy.type": 1,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
            **{f"network.proxy.{kind}_port": proxy for kind in ("http", "ssl")},
        }
        profile = self._folder / "profile"
        profile.mkdir()
        (profile / "user.js").write_text(
            "".join(f'user_pref("{key}", {json.dumps(to)});\n' for key, to in preferences.items())
        )
        self._spawn(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
        told = profile / "MarionetteActivePort"
        port = int(until(lambda: told.exists() and told.read_text(), "Firefox"))
        with socket.create_connection(("127.0.0.1", port), 2 * PATIENCE_SECONDS) as connection:
            self._stream = self._cleanup.enter_context(connection.makefile("rwb"))
        self._receive()  # its greeting
        self.version = self.send("NewSession")["capabilities"]["browserVersion"]

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(error["error"], error["message"])
        return result and result.get("value", result)

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        assert length, f"Firefox has gone:\n{self._output()}"
        return json.loads(self._stream.read(int(length)))


class WebKit(Driver):
    _ROUTES = (
        ("ElementClick", "POST", "/element/{id}/click"),
        ("ExecuteScript", "POST", "/execute/sync"),
        ("Navigate", "POST", "/url"),
        ("Refresh", "POST", "/refresh"),
        ("SetWindowRect", "POST", "/window/rect"),
        ("TakeScreenshot", "GET", "/screenshot"),
    )

    def _start(self, proxy):
        program, screen = _program("WebKitWebDriver"), _program("Xvfb")
        # Xvfb chooses a free display, and prints its number.
        self._spawn(screen, "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*DESKTOP))
        display = until(lambda: re.search(r"(?m)^(\d+)\n", self._output()), "Xvfb")[1]
        with _reserved_port() as port:
            self._spawn(
                program,
                f"--port={port}",
                DISPLAY=f":{display}",
                NO_AT_BRIDGE="1",
            )
            until(lambda: _listens(port), "WebKit")
        self._client = self._cleanup.enter_context(
            httpx.Client(timeout=2 * PATIENCE_SECONDS, trust_env=False)
        )
        self._session = f"http://127.0.0.1:{port}/session"
        wanted = {
            "proxy": {
                "proxyType": "manual",
                **dict.fromkeys(("httpProxy", "sslProxy"), f"127.0.0.1:{proxy}"),
                "noProxy": ["127.0.0.1"],
            },
        }
        session = self._request("POST", "", {"capabilities": {"alwaysMatch": wanted}})
        self._session += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def send(self, command, **parameters):
        method, path = next(route for name, *route in self._ROUTES if name == command)
        return self._request(method, path.format(**parameters), parameters)

    def _request(self, method, path, body):
        answer = self._client.request(
            method, self._session + path, json=body if method == "POST" else None
        )
        value = answer.json()["value"]
        if answer.is_error:
            raise DriverError(value["error"], value["message"])
        return value


def _program(name, chosen="", *others):
    path = next(filter(None, map(shutil.which, (chosen, name, *others))), None)
    return path or pytest.skip(f"{name} is not on the PATH")


@contextmanager
def _reserved_port():
    """No other test is given it meanwhile, and a program that is told of it may still listen."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _end(process):
    """With all that it started. It is asked politely itself, so that Xvfb frees its display."""
    for member in process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.terminate()
    try:
        process.wait(PATIENCE_SECONDS)
    except psutil.TimeoutExpired:
        process.kill()
        raise
