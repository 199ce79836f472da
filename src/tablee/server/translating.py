"""HTTP requests into the application's, and its replies and refusals back."""

from starlette.datastructures import QueryParams
from starlette.responses import Response, StreamingResponse
from starlette.types import Scope

from tablee.app.codes import holder_of
from tablee.app.operations import OPERATIONS, declared_in
from tablee.app.requests import Reply, Request, Router, refused
from tablee.app.store.teachers import teacher_of
from tablee.core.errors import Refusal
from tablee.locales import Language, pick_language
from tablee.server import operations
from tablee.server.operations import ServerCall
from tablee.server.rates import RatedAllowance

BODY = "tablee.body"  # in the scope: the whole body, which the guard has read
HEADERS = "tablee.headers"  # in the scope too
ROUTER = Router([*OPERATIONS, *declared_in(operations)])

_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; sandbox allow-downloads"
)


Headers = dict[str, str]


def headers_of(scope: Scope) -> Headers:
    """Read once, for speed. Of a header that comes twice, the first counts."""
    return {name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"][::-1]}


async def answer(scope: Scope) -> Response:
    headers = scope[HEADERS]
    scheme, _, token = headers.get("authorization", "").partition(" ")
    call = call_of(scope, token.strip() if scheme.lower() == "bearer" else None)
    media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
    query = QueryParams(scope["query_string"]) if scope["query_string"] else {}
    is_json = not media_type or media_type.endswith(("/json", "+json"))
    request = Request(scope["method"], scope["path"], query, scope.get(BODY, b""), is_json)
    return _response(await ROUTER.answer(call, request))


def call_of(scope: Scope, token: str | None) -> ServerCall:
    state, holder = scope["state"], holder_of(token) if token else None
    address, _ = scope.get("client") or ("", 0)
    key = scope[HEADERS].get("x-tablee-key")
    is_local = state["hosting"].is_host_key(key)
    return ServerCall(
        state["app"],
        holder,
        is_local,
        language_of(scope[HEADERS]),
        RatedAllowance(state["rates"], address, holder),
        None if is_local else teacher_of(state["app"].database, key),
        hosting=state["hosting"],
    )


def language_of(headers: Headers) -> Language:
    return pick_language(headers.get("accept-language", "").split(","))


def refusal_response(refusal: Refusal, headers: Headers) -> Response:
    response = _response(refused(refusal, language_of(headers)))
    if response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    if "methods" in refusal.figures:
        response.headers["allow"] = ", ".join(refusal.figures["methods"])
    if "seconds" in refusal.figures:
        response.headers["retry-after"] = str(refusal.figures["seconds"])
    return response


def _response(reply: Reply) -> Response:
    headers = {"content-security-policy": _REPORT_POLICY} if reply.media_type == "text/html" else {}
    if isinstance(reply.content, bytes):
        return Response(reply.content, reply.status, headers, reply.media_type)
    return StreamingResponse(reply.content, reply.status, headers, reply.media_type)
