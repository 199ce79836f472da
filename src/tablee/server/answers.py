"""Every failure leaves the server in one shape, in the caller's language."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from tablee.core.errors import Refusal
from tablee.core.text import quote
from tablee.locales import Language, pick_language
from tablee.server.errors import NotFound, status_of


def language_of(headers: Headers) -> Language:
    return pick_language(headers.get("accept-language", "").split(","))


def refusal_response(refusal: Refusal, headers: Headers) -> JSONResponse:
    status = status_of(refusal)
    response = JSONResponse({"error": refusal.to_json(language_of(headers))}, status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if "seconds" in refusal.figures:
        response.headers["retry-after"] = str(refusal.figures["seconds"])
    return response


def explain_failures(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> JSONResponse:
        return refusal_response(refusal, request.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        return refusal_response(_malformed(error.errors()[0]), request.headers)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        if error.status_code == 400:  # a body that cannot be decoded, or is nested too deeply
            return refusal_response(Refusal("server.error.bad_request.json"), request.headers)
        response = refusal_response(NotFound("server.error.no_such_route"), request.headers)
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response


def _malformed(error: dict[str, Any]) -> Refusal:
    field = ".".join(map(str, error["loc"][1:]))
    if error["type"] == "json_invalid" or not field:
        return Refusal("server.error.bad_request.json")
    wording = "missing" if error["type"] == "missing" else "value"
    return Refusal(f"server.error.bad_request.{wording}", field=quote(field))
