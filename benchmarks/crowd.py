"""Players for the server's benchmarks. They share its machine, so they speak HTTP and WebSocket
with as little work as they can."""

import asyncio
import json
import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

from tablee.bots import choose_move
from tablee.core.match import Match
from tablee.games import GAMES
from tests.server.running import Server

try:
    from uvloop import run
except ImportError:
    from asyncio import run

__all__ = ["Device", "Party", "Server", "machine_load", "percentiles", "run"]

SEATS = 4
_SAMPLE_VIEWS = {name: Match.start(game, [*"abcd"]).view(1) for name, game in GAMES.items()}


class Device:
    """One keep-alive connection, as a browser holds."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.token = ""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        if self._streams is None:
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        data = b"" if body is None else json.dumps(body).encode()
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Origin: http://127.0.0.1:{self.port}\r\nAccept-Language: fr-FR,fr;q=0.9\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(data)}\r\n\r\n".encode()
            + data
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if head[9:10] != b"2":
            raise RuntimeError(f"{method} {path}: {answer.decode()}")
        return json.loads(answer)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class _Screen(asyncio.Protocol):
    """A WebSocket that keeps its last state, unparsed, and when that came."""

    def __init__(self, party: "Party", token: str) -> None:
        self.version, self.state, self.heard = -1, b"", 0.0
        self._party, self._token = party, token
        self._buffer, self._open = b"", False

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        transport.write(
            f"GET {self._party.path}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._open and b"\r\n\r\n" in data:
            self._open, data = True, data.partition(b"\r\n\r\n")[2]
            self._send(0x81, json.dumps({"token": self._token}).encode())
        while self._open and len(data) >= 2:
            start, size = (2, data[1]) if data[1] < 126 else (4, int.from_bytes(data[2:4]))
            if len(data) < start + size:
                break
            self._hear(data[0], data[start : start + size])
            data = data[start + size :]
        self._buffer = data

    def _hear(self, kind: int, payload: bytes) -> None:
        if kind == 0x89:
            self._send(0x8A, payload)
        elif payload.startswith(b'{"type":"state","version":'):
            self.version = int(payload[26 : payload.index(b",", 26)])
            self.state, self.heard = payload, time.perf_counter()
            self._party.news.set()

    def _send(self, kind: int, payload: bytes) -> None:
        self.transport.write(bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload)


class Party:
    """Four people at one table, each with a device and a socket, playing legal moves at random."""

    def __init__(self, port: int, game: str) -> None:
        self.game = game
        self.path = ""
        self.news = asyncio.Event()
        self._devices = [Device(port) for _ in range(SEATS)]
        self._screens: list[_Screen] = []
        self._version = self._to_move = 1

    @property
    def is_over(self) -> bool:
        return self._to_move is None

    async def sit_down(self) -> "Party":
        host, *guests = self._devices
        seats = [{"name": "Léa"}] + [{}] * len(guests)
        made = await host.ask("POST", "/api/tables", {"game": self.game, "seats": seats})
        self.path, host.token = f"/api/tables/{made['code']}", made["token"]
        for guest, name in zip(guests, ("Noé", "Inès", "Sami"), strict=True):
            guest.token = (await guest.ask("POST", f"{self.path}/join", {"name": name}))["token"]
        for device in self._devices:
            self._screens.append(screen := _Screen(self, device.token))
            await asyncio.get_running_loop().create_connection(
                lambda screen=screen: screen, "127.0.0.1", device.port
            )
        await self._heard_by_all()
        return self

    def choose(self) -> str:
        seen = json.loads(self._screens[self._to_move - 1].state)["views"][0]
        sample = _SAMPLE_VIEWS[self.game]
        view = replace(sample, **{key: _frozen(seen[key]) for key in seen.keys() - {"options"}})
        return choose_move(GAMES[self.game], "random", view, ())

    async def play(self, move: str) -> tuple[float, float]:
        """When the move was answered, and when the last seat heard of it."""
        seat, version = self._to_move, self._version
        body = {"seat": seat, "version": version, "move": move, "request_id": f"move-{version}"}
        answer = await self._devices[seat - 1].ask("POST", f"{self.path}/moves", body)
        answered = time.perf_counter()
        self._version, self._to_move = answer["version"], answer["view"]["to_move"]
        await self._heard_by_all()
        return answered, max(screen.heard for screen in self._screens)

    def leave(self) -> None:
        for device in self._devices:
            device.close()
        for screen in self._screens:
            screen.transport.close()

    async def _heard_by_all(self) -> None:
        while any(screen.version < self._version for screen in self._screens):
            self.news.clear()
            await self.news.wait()


def percentiles(seconds: list[float]) -> tuple[float, float]:
    """The median and the 99th percentile, in milliseconds."""
    ordered = sorted(seconds) or [float("nan")]
    return 1000 * ordered[len(ordered) // 2], 1000 * ordered[len(ordered) * 99 // 100]


def machine_load() -> str:
    load = f", load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    return f"{os.cpu_count()} cores{load}"


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
