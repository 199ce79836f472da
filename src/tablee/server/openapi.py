"""The description at /openapi.json, written from the list of operations."""

import inspect
import re
from collections.abc import Iterable
from types import NoneType
from typing import Any, TypedDict, get_args

from tablee.app.declaring import AnyOperation
from tablee.app.reading import REQUIRED
from tablee.app.requests import JSON
from tablee.app.shapes import Media
from tablee.app.tables.snapshots import Message
from tablee.core.errors import Reason
from tablee.server.schemas import Schema, Schemas

_REFUSALS = {
    401: "No token, or one that this table does not know",
    403: "Not your seat, or not yours to do",
    404: "No such table",
    409: "The table has changed: a stale version, or no open seat",
    413: "Too large",
    422: "Illegal or malformed",
    429: "Too many",
    503: "The store refused, and nothing changed",
}
_ANY_OBJECT = {"schema": {"type": "object"}}


class Refused(TypedDict):
    error: Reason


def describe(operations: Iterable[AnyOperation]) -> dict[str, Any]:
    schemas = Schemas()
    schemas.named["Message"] = schemas.of(Message)  # what the socket says
    paths: dict[str, Schema] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _route(operation, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tablée", "version": "1"},
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.named.items())),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _route(operation: AnyOperation, schemas: Schemas) -> Schema:
    refused = {JSON: {"schema": schemas.of(Refused)}}
    said = inspect.getdoc(operation.function) or ""
    route = {
        "tags": [operation.function.__module__.rpartition(".")[2]],
        "summary": operation.name.replace("_", " ").capitalize(),
        "description": f"For {operation.who.value}. {said}".strip(),
        "operationId": re.sub(
            r"\W", "_", f"{operation.name}{operation.path}_{operation.method}"
        ).lower(),
        "security": [{"token": []}],
        "parameters": [
            {
                "name": each.name,
                "in": place,
                "required": each.default is REQUIRED,
                "schema": schemas.of_input(each),
            }
            for place in ("path", "query")
            for each in operation.inputs[place]
        ],
        "responses": _success(operation, schemas)
        | {
            str(n): {"description": meaning, "content": refused} for n, meaning in _REFUSALS.items()
        },
    }
    if operation.inputs["file"]:
        route["requestBody"] = {"required": True, "content": {JSON: _ANY_OBJECT}}
    elif operation.inputs["body"]:
        body = schemas.of_inputs(operation.inputs["body"])
        route["requestBody"] = {
            "required": operation.needs_body,
            "content": {JSON: {"schema": body}},
        }
    return route


def _success(operation: AnyOperation, schemas: Schemas) -> Schema:
    if operation.answer is NoneType:
        return {"204": {"description": "Done"}}
    media = [mark.types for mark in get_args(operation.answer) if isinstance(mark, Media)]
    if media:
        content = {name: _ANY_OBJECT if name == JSON else {} for name in media[0]}
    else:
        content = {JSON: {"schema": schemas.of(operation.answer)}}
    return {str(operation.status): {"description": "Done", "content": content}}
