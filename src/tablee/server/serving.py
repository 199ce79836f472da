"""Runs the server until it is told to stop."""

import asyncio
import gc
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import uvicorn

from tablee.app.errors import Conflict
from tablee.app.store import guests
from tablee.app.store.opening import explained, inspect, migrate
from tablee.server import limits, network
from tablee.server.application import create_server
from tablee.server.edition import ServerEdition
from tablee.server.home_network import REOPENS_FOR_SECONDS, HomeNetwork
from tablee.server.hosting import Hosting


class AlreadyServing(Conflict):
    """Tables in play live in one process, so one folder has one server."""


def serve(folder: Path, port: int, hosting: Hosting, on_ready: Callable[[list[str]], None]) -> None:
    """`on_ready` gets this machine's own URL, then any for the home network."""
    database = inspect(folder)
    with _sole_server(folder) as address_file, suppress(KeyboardInterrupt):
        migrate(database)  # not before: an older server may be using it
        hosting.honour_earlier_keys(folder / "host-keys.txt")
        allow_many_sockets()
        address = network.EVERYWHERE if hosting.lan else network.LOOPBACK
        # A public address leads to this very port: on another, nobody would arrive.
        main = network.bind_free(address, port, or_another=hosting.public_url is None)
        key = network.bind(network.LOOPBACK, 0)
        hosting.port, hosting.key_port = main.getsockname()[1], key.getsockname()[1]
        url = f"{hosting.own_origins[0]}/"
        with suppress(OSError):
            address_file.write_text(url, encoding="utf-8")
        edition = ServerEdition()
        config = uvicorn.Config(
            create_server(database, hosting, edition),
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=hosting.public_url is not None,
            forwarded_allow_ips=network.LOOPBACK,
            loop="tablee.server.windows:event_loop" if sys.platform == "win32" else "auto",
            http=_http_protocol(),
            ws="websockets-sansio",
            ws_max_size=limits.FRAME_BYTES,
            ws_per_message_deflate=False,
            timeout_keep_alive=limits.REQUEST_SECONDS,
            timeout_graceful_shutdown=3,
        )
        server = _Server(config, hosting, edition, folder, lambda lan: on_ready([url, *lan]))
        server.run([main, key])


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        hosting: Hosting,
        edition: ServerEdition,
        folder: Path,
        on_ready: Callable[[list[str]], None],
    ) -> None:
        super().__init__(config)
        self._hosting = hosting
        self._edition = edition
        self._on_ready = on_ready
        self._home = HomeNetwork(hosting.port, hosting.lan, folder / "open-at.txt", self._protocol)
        hosting.listen_on_lan = self._home.listen
        hosting.shut_lan = None if hosting.lan else self._shut_lan

    async def main_loop(self) -> None:
        _tune_interpreter()
        hosting, database = self._hosting, self.lifespan.state["app"].database
        since = self._edition.clock.now() - REOPENS_FOR_SECONDS
        if not hosting.public_url and self._home.was_open_here():
            hosting.lan = hosting.lan or guests.are_awaited(database, since)
            self._home.forget()
        self._on_ready(await self._home.listen() if hosting.lan else [])
        await super().main_loop()
        self._home.stop_listening()
        self._edition.stop_answering()

    def _shut_lan(self) -> None:
        self._hosting.lan = False
        self._home.stop_listening()
        self._home.forget()
        for connection in list(self.server_state.connections):
            if connection.transport.get_extra_info("sockname")[0] != network.LOOPBACK:
                connection.transport.abort()

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


@contextmanager
def _sole_server(folder: Path) -> Iterator[Path]:
    """SQLite's lock works on every system, and goes with its process however that ends."""
    address_file, lock_file = folder / "address.txt", folder / "serving.lock"
    with explained(lock_file):
        lock = sqlite3.connect(lock_file, timeout=0.5)
    with closing(lock):
        with explained(lock_file):
            if not _acquire(lock):
                url = address_file.read_text("utf-8", "replace") if address_file.exists() else ""
                raise AlreadyServing("server.error.already_serving", url=url)
        yield address_file


def _acquire(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            return False
        raise
    return True


def _http_protocol() -> type[asyncio.Protocol] | Literal["h11"]:
    if find_spec("httptools") is None:  # it has no wheel for this machine
        return "h11"
    from tablee.server.connections import BoundedProtocol

    return BoundedProtocol


def _tune_interpreter() -> None:
    # A full collection stops every table. Spare it the program itself, and make it rare.
    gc.freeze()
    gc.set_threshold(2000, 5, 100)
    gc.enable()
    sys.setswitchinterval(0.0005)  # the thread that commits gets its turn within any slice


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard < 0 else min(2 * limits.SOCKETS, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
