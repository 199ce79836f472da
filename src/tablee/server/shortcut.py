"""Takes a well-formed move straight to its route, past FastAPI's routing and its solving of
parameters, which cost as much as the move. Any other request goes the usual way."""

import re
from contextlib import suppress

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from tablee.core.errors import Refusal
from tablee.server.answers import refusal_response
from tablee.server.guard import BODY
from tablee.server.routes.play import play_move
from tablee.server.routes.visit import visit_of
from tablee.server.schemas import NewMove

_MOVES = re.compile(r"/api/tables/([^/]+)/moves")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _MOVES.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        body = None
        if path and _JSON in scope["headers"]:
            with suppress(ValidationError):
                body = NewMove.model_validate_json(scope[BODY])
        if path is None or body is None:
            return await self._app(scope, receive, send)
        request = Request(scope)
        try:
            response = await play_move(path[1], body, visit_of(request))
        except Refusal as refusal:
            response = refusal_response(refusal, request.headers)
        return await response(scope, receive, send)
