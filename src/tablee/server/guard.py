"""The front door: who may ask, how much they may send, and the headers of every answer."""

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.core.record import MAX_BYTES
from tablee.server import limits
from tablee.server.answers import refusal_response
from tablee.server.errors import Forbidden, ServerRefusal, TooLarge, Unexpected, log_failure
from tablee.server.site import Site

BODY = "tablee.body"  # in the scope: the whole body, for those who need not ask for it
_ANSWERING = "tablee.answering"
_RECORD_PATH = "/api/records"
_POLICY_VIOLATION = 1008  # a WebSocket close code


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"font-src 'self'; connect-src 'self' http://127.0.0.1:{site.key_port}; "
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
        headers = Headers(scope=scope)
        send = self._with_headers(scope, send)
        try:
            if (scope.get("server") or (None, None))[1] == self._site.key_port:
                return await self._key_response(scope, headers)(scope, receive, send)
            self._check_caller(scope, headers)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await _read_body(scope, headers, receive)
        except ServerRefusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
            return await refusal_response(refusal, headers)(scope, receive, send)
        try:
            await self._app(scope, receive, send)
        except ClientDisconnect:
            pass
        except Exception as error:
            log_failure("A request failed", error)
            if scope["type"] == "http" and _ANSWERING not in scope:
                failure = refusal_response(Unexpected("server.error.unexpected"), headers)
                await failure(scope, receive, send)

    def _check_caller(self, scope: Scope, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._site.answers_to(host):
            raise Forbidden("server.error.unknown_host")
        # Only the browser writes Sec-Fetch-Site, and a proxy may have rewritten Host.
        fetched_from = headers.get("sec-fetch-site")
        if origin is None:
            foreign = fetched_from in ("cross-site", "same-site") and "/api/" in scope["path"]
        else:
            own = (f"http://{host.lower()}", f"https://{host.lower()}", self._site.public_origin)
            foreign = origin not in own and fetched_from != "same-origin"
        if foreign:
            raise Forbidden("server.error.foreign_origin")

    def _key_response(self, scope: Scope, headers: Headers) -> Response:
        origin = headers.get("origin")
        direct = headers.get("host") == f"127.0.0.1:{self._site.key_port}"
        if scope["type"] != "http" or not direct or origin not in (None, *self._site.own_origins):
            raise Forbidden("server.error.not_local")
        allowed = {"access-control-allow-origin": origin} if origin else {}
        return JSONResponse({"key": self._site.host_key}, headers=allowed)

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


async def _read_body(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    """Refuse a large body as soon as it is known to be large."""
    limit = MAX_BYTES if scope["path"] == _RECORD_PATH else limits.BODY_BYTES
    too_large = TooLarge("server.error.body_too_large", kilobytes=limit // 1000)
    announced = headers.get("content-length", "0")
    if announced.isdecimal() and int(announced[:18]) > limit:
        raise too_large
    body = bytearray()
    scope[BODY] = b""
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise too_large
        if not message.get("more_body"):
            scope[BODY] = bytes(body)
            message = {"type": "http.request", "body": scope[BODY]}
            break
    waiting = [message]

    async def receive_again() -> Message:
        return waiting.pop() if waiting else await receive()

    return receive_again
