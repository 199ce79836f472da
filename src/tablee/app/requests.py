"""From a method, a path and a body, to an operation and its answer. Every edition goes this way."""

import hashlib
import json
import keyword
import re
from collections.abc import AsyncIterator, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.declaring import REQUEST_KEY, AnyOperation
from tablee.app.errors import NotFound, TooLarge, WrongMethod, status_of
from tablee.app.reading import read_inputs
from tablee.app.shapes import File, LegalMoves
from tablee.core.errors import Refusal
from tablee.core.plain import to_json
from tablee.locales import Language

JSON = "application/json"
_LISTED_AT_ONCE = 5000


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    path: str
    query: Mapping[str, str]
    body: bytes = b""
    is_json: bool = True


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    content: bytes | AsyncIterator[bytes] = b""
    media_type: str | None = JSON


class Router:
    def __init__(self, operations: Iterable[AnyOperation]) -> None:
        self.operations = tuple(operations)
        self._by_depth: dict[int, list[tuple[re.Pattern[str], AnyOperation]]] = {}
        for each in self.operations:
            pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(each.path))
            self._by_depth.setdefault(each.path.count("/"), []).append((re.compile(pattern), each))

    async def answer(self, call: Call, request: Request) -> Reply:
        """Or a `Refusal`, which `refused` makes a reply of."""
        operation, in_path = self._find(request.method, request.path)
        check_body(len(request.body), _largest_body(operation, call))
        given = read_inputs(operation.inputs["path"], in_path, is_text=True)
        given |= read_inputs(operation.inputs["query"], request.query, is_text=True)
        if operation.inputs["body"]:
            given |= read_inputs(operation.inputs["body"], _json_object(request, operation))
        given |= {each.name: request.body for each in operation.inputs["file"]}
        key = given.pop(REQUEST_KEY.name, None)
        named = {f"{name}_" if keyword.iskeyword(name) else name: given[name] for name in given}
        run = partial(operation, call, **named)
        if key is None:
            return await _reply(operation.status, await run())
        content = hashlib.sha256(_encoded(request.path) + request.body).digest()
        asked = (key, call.holder, call.is_local, call.teacher, operation.name, content)
        return await _reply(operation.status, await call.app.answers.run(asked, run))

    def largest_body(self, method: str, path: str, call: Call) -> int:
        """For an edition that can refuse a body before it has read it."""
        try:
            return _largest_body(self._find(method, path)[0], call)
        except Refusal:
            return limits.BODY_BYTES

    def _find(self, method: str, path: str) -> tuple[AnyOperation, dict[str, str]]:
        methods = []
        for pattern, operation in self._by_depth.get(path.count("/"), ()):
            if found := pattern.fullmatch(path):
                if operation.method == method:
                    return operation, found.groupdict()
                methods.append(operation.method)
        if methods:
            raise WrongMethod("app.error.no_such_route", methods=methods)
        raise NotFound("app.error.no_such_route")


def refused(refusal: Refusal, language: Language) -> Reply:
    return Reply(status_of(refusal), _encoded({"error": refusal.to_json(language)}))


def check_body(size: int, largest: int) -> None:
    if size > largest:
        raise TooLarge("app.error.body_too_large", kilobytes=largest // 1000)


def _largest_body(operation: AnyOperation, call: Call) -> int:
    return limits.BODY_BYTES if operation.bars(call) else operation.largest_body


def _json_object(request: Request, operation: AnyOperation) -> Mapping[str, object]:
    try:
        given = json.loads(request.body) if request.body else None
    except (ValueError, RecursionError) as error:
        raise Refusal("app.error.bad_request.json") from error
    if given is None and not operation.needs_body:
        return {}
    if not (request.is_json and isinstance(given, dict)):
        raise Refusal("app.error.bad_request.json")
    return given


async def _reply(status: int, answer: Any) -> Reply:
    if answer is None:
        return Reply(204, media_type=None)
    if isinstance(answer, File):
        return Reply(status, answer.content, answer.media_type)
    if isinstance(answer, LegalMoves):
        first = await _some(answer.legal)
        whole = _encoded({"legal": first})
        return Reply(status, whole if len(first) < _LISTED_AT_ONCE else _more(whole, answer.legal))
    return Reply(status, _encoded(answer))


async def _some(items: AsyncIterator[str]) -> list[str]:
    found: list[str] = []
    while len(found) < _LISTED_AT_ONCE and (item := await anext(items, None)):
        found.append(item)
    return found


async def _more(begun: bytes, items: AsyncIterator[str]) -> AsyncIterator[bytes]:
    yield begun.removesuffix(b"]}")
    while some := await _some(items):
        yield b"," + _encoded(some)[1:-1]
    yield b"]}"


def _encoded(value: object) -> bytes:
    # backslashreplace writes half a surrogate pair as the JSON escape that it came from.
    return to_json(value).encode("utf-8", "backslashreplace")
