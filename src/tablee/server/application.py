"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from tablee.app.application import App
from tablee.app.errors import NotFound
from tablee.server import assets, sockets, translating
from tablee.server.edition import ServerEdition
from tablee.server.guard import Guard
from tablee.server.hosting import Hosting
from tablee.server.rates import new_rates


def create_server(database: Path, hosting: Hosting, edition: ServerEdition) -> ASGIApp:
    """`database` has been through `store.opening.prepare`."""

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[dict[str, object]]:
        with closing(edition):
            app = App(database, edition)
            yield {"app": app, "hosting": hosting, "rates": new_rates(), "sockets": set()}
            await app.close()

    routes = [WebSocketRoute("/api/tables/{code}/socket", sockets.listen)]
    return Guard(Router(routes, False, _serve, lifespan=lifespan), hosting)


async def _serve(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] != "http":
        raise NotFound("app.error.no_such_route")
    response = _file(Request(scope)) if scope["method"] in ("GET", "HEAD") else None
    await (response or await translating.answer(scope))(scope, receive, send)


def _file(request: Request) -> Response | None:
    if request.scope["path"] != "/openapi.json":
        return assets.find(request)
    from tablee.server.openapi import describe

    return JSONResponse(describe(translating.ROUTER.operations))
