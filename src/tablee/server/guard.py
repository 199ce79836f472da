"""The front door: who may ask, how much they may send, and the headers of every answer."""

from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.app.errors import Forbidden, Unexpected
from tablee.app.requests import check_body
from tablee.core.errors import Refusal
from tablee.core.failures import log_failure
from tablee.server.hosting import Hosting
from tablee.server.translating import (
    BODY,
    HEADERS,
    ROUTER,
    Headers,
    call_of,
    headers_of,
    refusal_response,
)

_ANSWERING = "tablee.answering"
_POLICY_VIOLATION = 1008  # a WebSocket close code


class Guard:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app = app
        self._hosting = hosting
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"font-src 'self'; connect-src 'self' http://127.0.0.1:{hosting.key_port}; "
            "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        self._policy = (b"content-security-policy", policy.encode())
        self._headers = [
            (b"x-content-type-options", b"nosniff"),
            (b"referrer-policy", b"same-origin"),
            (b"cross-origin-resource-policy", b"same-origin"),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = scope[HEADERS] = headers_of(scope)
        send = self._with_headers(scope, send)
        try:
            if (scope.get("server") or (None, None))[1] == self._hosting.key_port:
                return await self._key_response(scope, headers)(scope, receive, send)
            self._check_caller(scope, headers)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                limit = ROUTER.largest_body(scope["method"], scope["path"], call_of(scope, None))
                scope[BODY] = await _read_body(headers, receive, limit)
            await self._app(scope, receive, send)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
            await refusal_response(refusal, headers)(scope, receive, send)
        except ClientDisconnect:
            pass
        except Exception as error:
            log_failure("A request failed", error)
            if scope["type"] == "http" and _ANSWERING not in scope:
                failure = refusal_response(Unexpected("app.error.unexpected"), headers)
                await failure(scope, receive, send)

    def _check_caller(self, scope: Scope, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._hosting.answers_to(host):
            raise Forbidden("server.error.unknown_host")
        # Only the browser writes Sec-Fetch-Site, and a proxy may have rewritten Host.
        fetched_from = headers.get("sec-fetch-site")
        if origin is None:
            foreign = fetched_from in ("cross-site", "same-site") and "/api/" in scope["path"]
        else:
            own = (f"http://{host.lower()}", f"https://{host.lower()}", self._hosting.public_origin)
            foreign = origin not in own and fetched_from != "same-origin"
        if foreign:
            raise Forbidden("server.error.foreign_origin")

    def _key_response(self, scope: Scope, headers: Headers) -> Response:
        origin = headers.get("origin")
        direct = headers.get("host") == f"127.0.0.1:{self._hosting.key_port}"
        if (
            scope["type"] != "http"
            or not direct
            or origin not in (None, *self._hosting.own_origins)
        ):
            raise Forbidden("app.error.not_local")
        allowed = {"access-control-allow-origin": origin} if origin else {}
        return JSONResponse({"key": self._hosting.host_key}, headers=allowed)

    def _with_headers(self, scope: Scope, send: Send) -> Send:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                scope[_ANSWERING] = True
                given = {name for name, _ in message["headers"]}
                defaults = (self._policy, (b"cache-control", b"no-store"), *self._headers)
                added = [header for header in defaults if header[0] not in given]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        return send_with_headers


async def _read_body(headers: Headers, receive: Receive, limit: int) -> bytes:
    """Refuse a large body as soon as it is known to be large."""
    announced = headers.get("content-length", "0")
    if announced.isdecimal():
        check_body(int(announced[:18]), limit)
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        check_body(len(body), limit)
        if not message.get("more_body"):
            return bytes(body)
    raise ClientDisconnect
