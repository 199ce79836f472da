"""The application in a browser's worker: the page's messages in, and its answers out.

`web/pocket/worker.js` starts this, and is the only caller.
"""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Protocol
from urllib.parse import parse_qsl, unquote

from tablee.app.application import App, Call
from tablee.app.codes import holder_of
from tablee.app.declaring import Who, operation
from tablee.app.edition import Edition, Result, Work
from tablee.app.errors import Forbidden, Unavailable, Unexpected, status_of
from tablee.app.operations import OPERATIONS
from tablee.app.operations.catalogue import Catalogue, describe_games
from tablee.app.operations.tables import subscribe
from tablee.app.requests import Reply, Request, Router, refused
from tablee.app.store.opening import prepare
from tablee.core.errors import Refusal
from tablee.core.failures import log_failure
from tablee.locales import pick_language

_NEEDS_A_SERVER = ("/api/local/lab", "/api/local/network")


class Page(Protocol):
    async def keep(self) -> None:
        """Returns once the browser has stored what has changed in the database's file."""

    async def compute(self, work: Work, job: bytes) -> Any:
        """`run_job(job)` in another worker, as a buffer; nothing if that worker failed."""

    def tell(self, subscription: int, message: str) -> None: ...

    def close(self, subscription: int, status: int) -> None: ...


class PocketEdition(Edition):
    compiles_searches = False

    def __init__(self, page: Page) -> None:
        self._page = page

    async def compute(self, work: Work, function: Callable[..., Result], *arguments: Any) -> Result:
        if work == "search":  # it takes milliseconds, and a new worker a second
            return function(*arguments)
        done = await self._page.compute(work, pickle.dumps((function, arguments)))
        if not done:
            raise Unavailable("app.error.worker_died")
        result: Result | Refusal = pickle.loads(done.to_bytes())
        if isinstance(result, Refusal):
            raise result
        return result

    async def keep(self) -> None:
        await self._page.keep()


class Subscription:
    def __init__(self, page: Page, number: int) -> None:
        self.is_open, self._page, self._number = True, page, number
        self.end: Callable[[], None] = lambda: None

    def send(self, message: str) -> None:
        self._page.tell(self._number, message)

    def close(self, status: int) -> None:
        if self.is_open:
            self.is_open = False
            self._page.close(self._number, status)


@operation("GET /api/server", Who.ANYONE)
async def describe_server(call: Call) -> Catalogue:
    return describe_games()


class Pocket:
    """Whoever can reach it is on the machine that has the data."""

    def __init__(self, folder: str, page: Page) -> None:
        self._app, self._page = App(_prepared(folder), PocketEdition(page)), page
        self._router = Router([*OPERATIONS, describe_server])
        self._subscriptions: dict[int, Subscription] = {}

    async def request(
        self, method: str, address: str, token: str, language: str, body: Any
    ) -> tuple[int, str | None, bytes]:
        """The status, the media type and the content."""
        path, _, query = address.partition("?")
        given = dict(parse_qsl(query, keep_blank_values=True))
        call = self._call(token, language)
        try:
            if path.startswith(_NEEDS_A_SERVER):
                raise Forbidden("app.error.needs_server")
            request = Request(method, unquote(path), given, body.to_bytes())
            reply = await self._router.answer(call, request)
        except Refusal as refusal:
            reply = refused(refusal, call.language)
        except Exception as error:
            log_failure("A request failed", error)
            reply = refused(Unexpected("app.error.unexpected"), call.language)
        return reply.status, reply.media_type, await _whole(reply)

    async def subscribe(self, number: int, code: str, token: str) -> None:
        subscription = self._subscriptions[number] = Subscription(self._page, number)
        try:
            subscription.end = await subscribe(self._call(token), code, subscription)
        except Refusal as refusal:
            subscription.close(status_of(refusal))

    def unsubscribe(self, number: int) -> None:
        self._subscriptions.pop(number).end()

    def _call(self, token: str, language: str = "") -> Call:
        holder = holder_of(token) if token else None
        return Call(self._app, holder, is_local=True, language=pick_language([language]))


def _prepared(folder: str) -> Path:
    return prepare(Path(folder), journal="DELETE")  # the browser stores that one file


def why_unfit(folder: str) -> str | None:
    """`newer` or `damaged`, if the database that the browser kept cannot be used."""
    try:
        _prepared(folder)
    except Refusal as refusal:
        return "newer" if refusal.key.endswith("newer") else "damaged"
    return None


def run_job(job: Any) -> bytes:
    # ReportLab imports Pillow, which is compiled code, for pictures that we never give it.
    sys.modules.setdefault("PIL", SimpleNamespace(Image=None))  # type: ignore[arg-type]
    function, arguments = pickle.loads(job.to_bytes())
    try:
        return pickle.dumps(function(*arguments))
    except Refusal as refusal:
        return pickle.dumps(refusal)


async def _whole(reply: Reply) -> bytes:
    if isinstance(reply.content, bytes):
        return reply.content
    return b"".join([piece async for piece in reply.content])
