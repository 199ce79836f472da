"""The WebSocket on which a page hears of changes. See docs/http.md."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tablee.core.errors import Refusal
from tablee.server import limits
from tablee.server.audience import Listener, to_text
from tablee.server.codes import holder_of
from tablee.server.errors import TooMany, status_of
from tablee.server.routes.visit import Visit

router = APIRouter()

_PONG = to_text({"type": "pong"})
_CLOSING_SECONDS = 2
_PEER_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # what a send then raises


@router.websocket("/api/tables/{code}/socket")
async def listen(socket: WebSocket, code: str) -> None:
    stranger = Visit(socket, None)
    stranger.hall.sockets += 1
    with suppress(*_PEER_GONE):
        try:
            await socket.accept()
            if stranger.hall.sockets > limits.SOCKETS:
                raise TooMany("server.error.too_many.sockets")
            await _attend(socket, Visit(socket, await _read_hello(socket)), code)
        except Refusal as refusal:
            await socket.send_json({"type": "error", "error": refusal.to_json(stranger.language)})
            await socket.close(4000 + status_of(refusal))
        finally:
            stranger.hall.sockets -= 1


async def _read_hello(socket: WebSocket) -> str | None:
    """The first message is `{"token": …}`, with `null` for a spectator."""
    try:
        message = await asyncio.wait_for(socket.receive(), limits.HELLO_SECONDS)
        token = json.loads(message["text"]).get("token")
        return holder_of(token) if token else None
    except (TimeoutError, KeyError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise Refusal("server.error.bad_hello") from error


async def _attend(socket: WebSocket, visit: Visit, code: str) -> None:
    room = await visit.room(code)
    if visit.holder is not None:
        room.table.require_member(visit.holder)
    listener = Listener(visit.holder)
    room.audience.admit(listener, room.table)
    tasks = [asyncio.create_task(job(socket, listener)) for job in (_send, _receive)]
    ends: list[asyncio.Future[Any]] = [*tasks, listener.close_code]
    try:
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
    finally:
        room.notice(visit.holder)
        room.audience.dismiss(listener, room.table)
        for task in tasks:
            task.cancel()
    if listener.closed:
        # A peer that reads nothing will not read this either.
        await asyncio.wait_for(socket.close(listener.close_code.result()), _CLOSING_SECONDS)


async def _send(socket: WebSocket, listener: Listener) -> None:
    with suppress(*_PEER_GONE):
        while True:
            await socket.send_text(await listener.queue.get())


async def _receive(socket: WebSocket, listener: Listener) -> None:
    """Any later message is a ping: a page cannot otherwise tell that its socket has died."""
    pings = limits.ping_rate()
    try:
        while (await socket.receive())["type"] == "websocket.receive":
            pings.spend("")
            listener.send(_PONG)
    except TooMany as refusal:
        listener.close(4000 + refusal.status)
