"""The WebSocket on which a page hears of changes. See docs/http.md."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from tablee.app.errors import TooMany, status_of
from tablee.app.operations.tables import subscribe
from tablee.core.errors import Refusal
from tablee.server import limits
from tablee.server.rates import ping_rate
from tablee.server.translating import HEADERS, call_of, language_of

_PONG = '{"type":"pong"}'
_TOO_SLOW = 408
_CLOSE_CODES = 4000  # plus the status that has the same meaning
_CLOSING_SECONDS = 2
_PEER_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # what a send then raises


class Outbox:
    """What one socket has yet to send, so that a slow one holds nobody up."""

    def __init__(self) -> None:
        self.queue: asyncio.Queue[str] = asyncio.Queue()
        self.closing: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    @property
    def is_open(self) -> bool:
        return not self.closing.done()

    def send(self, message: str) -> None:
        if self.queue.qsize() >= limits.SOCKET_BACKLOG:
            self.close(_TOO_SLOW)
        elif self.is_open:
            self.queue.put_nowait(message)

    def close(self, status: int) -> None:
        if self.is_open:
            self.closing.set_result(status)
        while not self.queue.empty():
            self.queue.get_nowait()


async def listen(socket: WebSocket) -> None:
    all_sockets: set[int] = socket.state.sockets
    all_sockets.add(id(socket))
    with suppress(*_PEER_GONE):
        try:
            await socket.accept()
            if len(all_sockets) > limits.SOCKETS:
                raise TooMany("app.error.too_many.sockets")
            await _attend(socket, await _read_hello(socket))
        except Refusal as refusal:
            error = refusal.to_json(language_of(socket.scope[HEADERS]))
            await socket.send_json({"type": "error", "error": error})
            await socket.close(_CLOSE_CODES + status_of(refusal))
        finally:
            all_sockets.discard(id(socket))


async def _read_hello(socket: WebSocket) -> str | None:
    """The first message is `{"token": …}`, with `null` for a spectator."""
    with suppress(TimeoutError, KeyError, ValueError, TypeError, AttributeError, RecursionError):
        message = await asyncio.wait_for(socket.receive(), limits.HELLO_SECONDS)
        token = json.loads(message["text"]).get("token") or None
        if isinstance(token, str | None):
            return token
    raise Refusal("server.error.bad_hello")


async def _attend(socket: WebSocket, token: str | None) -> None:
    outbox = Outbox()
    unsubscribe = await subscribe(call_of(socket.scope, token), socket.path_params["code"], outbox)
    tasks = [asyncio.create_task(job(socket, outbox)) for job in (_send, _receive)]
    ends: list[asyncio.Future[Any]] = [*tasks, outbox.closing]
    try:
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
    finally:
        unsubscribe()
        for task in tasks:
            task.cancel()
    if not outbox.is_open:
        # A peer that reads nothing will not read this either.
        closing = socket.close(_CLOSE_CODES + outbox.closing.result())
        await asyncio.wait_for(closing, _CLOSING_SECONDS)


async def _send(socket: WebSocket, outbox: Outbox) -> None:
    with suppress(*_PEER_GONE):
        while True:
            await socket.send_text(await outbox.queue.get())


async def _receive(socket: WebSocket, outbox: Outbox) -> None:
    """Any later message is a ping: a page cannot otherwise tell that its socket has died."""
    pings = ping_rate()
    try:
        while (await socket.receive())["type"] == "websocket.receive":
            pings.spend("")
            outbox.send(_PONG)
    except TooMany as refusal:
        outbox.close(refusal.status)
