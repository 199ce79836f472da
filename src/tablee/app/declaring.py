"""How an operation is declared: its address, who may call it, and by its signature, its input
and its answer. The routes, their description and the page's types all come from that."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Annotated, Any, Concatenate, Generic, ParamSpec, TypeVar, cast, get_type_hints

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.classes.locks import is_locked
from tablee.app.errors import Forbidden, NotFound
from tablee.app.reading import REQUIRED, Input, inputs_of
from tablee.app.shapes import Within
from tablee.app.store.classes import Classroom
from tablee.app.tables.live import LiveTable

Inputs = ParamSpec("Inputs")
Answer = TypeVar("Answer")
AnyCall = TypeVar("AnyCall", bound=Call)

# Whoever sends the same key gets the same token, so a key must be as hard to guess.
REQUEST_KEY = Input("request_key", Annotated[str, Within(16, 128)] | None, None)


class Who(Enum):
    ANYONE = "anyone"
    MEMBER = "a token of the table"
    SEAT = "the token that holds `seat`"
    HOST = "the table's host"
    PUPIL = "a pupil's token"
    TABLET = "a tablet's token"
    TEACHER = "the class's teacher, or the machine that has the data"
    LOCAL = "the machine that has the data"


@dataclass(frozen=True)
class Operation(Generic[Inputs, Answer]):
    """Called like the function that it was declared on, with a code for its table or class.

    If it `creates` something, a request for it may carry a `request_key` and be sent twice.
    """

    route: str
    who: Who
    function: Callable[..., Awaitable[Answer]]
    run: Callable[Concatenate[Call, Inputs], Awaitable[Answer]]
    status: int = 200
    creates: bool = False
    largest_body: int = limits.BODY_BYTES

    async def __call__(self, call: Call, /, *args: Inputs.args, **named: Inputs.kwargs) -> Answer:
        if self.bars(call):
            is_local = self.who is Who.LOCAL
            raise Forbidden("app.error.not_local" if is_local else "classes.error.not_local")
        if self.who is Who.PUPIL:
            call.app.classes.pupil(call.holder)
        elif self.who is Who.TABLET:
            call.app.classes.tablet(call.holder)
        return await self.run(call, *args, **named)

    def bars(self, call: Call) -> bool:
        """For want of a key, which is known before any body is read."""
        has_key = call.is_local or (self.who is Who.TEACHER and call.teacher is not None)
        return self.who in (Who.LOCAL, Who.TEACHER) and not has_key

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def method(self) -> str:
        return self.route.partition(" ")[0]

    @property
    def path(self) -> str:
        return self.route.partition(" ")[2]

    @property
    def answer(self) -> Any:
        return get_type_hints(self.function, include_extras=True)["return"]

    @property
    def needs_body(self) -> bool:
        """A PUT replaces, so one whose body was forgotten must not be taken for an empty one."""
        return self.method == "PUT" or any(i.default is REQUIRED for i in self.inputs["body"])

    @cached_property
    def inputs(self) -> dict[str, list[Input]]:
        """By where a request carries them: `path`, `query`, `body`, or as the whole `file`.

        A parameter `class_` is the input `class`.
        """
        _, *given = inputs_of(self.function)
        given = [Input("code", str) if i.type in (LiveTable, Classroom) else i for i in given]
        given = [replace(each, name=each.name.removesuffix("_")) for each in given]
        has_file = any(each.type is bytes for each in given)
        rest = "query" if has_file or self.method in ("GET", "DELETE") else "body"
        places: dict[str, list[Input]] = {"path": [], "query": [], "body": [], "file": []}
        for each in [*given, REQUEST_KEY] if self.creates else given:
            place = "path" if f"{{{each.name}}}" in self.path else rest
            places["file" if each.type is bytes else place].append(each)
        return places


AnyOperation = Operation[..., Any]


def operation(
    route: str,
    who: Who,
    status: int = 200,
    creates: bool = False,
    largest_body: int = limits.BODY_BYTES,
) -> Callable[
    [Callable[Concatenate[AnyCall, Inputs], Awaitable[Answer]]], Operation[Inputs, Answer]
]:
    assert who not in (Who.MEMBER, Who.SEAT, Who.HOST), "those are a table's to check"
    return lambda function: Operation(
        route, who, function, cast(Any, function), status, creates, largest_body
    )


def table_operation(
    route: str, who: Who, status: int = 200, creates: bool = False, locks: bool = True
) -> Callable[
    [Callable[Concatenate[Call, LiveTable, Inputs], Awaitable[Answer]]],
    Operation[Concatenate[str, Inputs], Answer],
]:
    """Unless it only reads, or `locks` is off, nothing else changes the table while it runs."""
    locks = locks and not route.startswith("GET")

    def declare(function: Callable[..., Awaitable[Any]]) -> Any:
        async def run(call: Call, code: str, *args: Any, **named: Any) -> Any:
            live = await call.find_table(code)
            async with live.lock if locks else nullcontext():
                if who is Who.MEMBER:
                    live.table.require_member(call.holder)
                elif who is Who.SEAT:
                    live.table.require_seat(call.holder, args[0] if args else named["seat"])
                elif who is Who.HOST:
                    live.table.require_host(call.holder)
                return await function(call, live, *args, **named)

        return Operation(route, who, function, run, status, creates)

    return declare


def teachers_class(call: Call, code: str, while_locked: bool = False) -> Classroom:
    """Another teacher's is as if it did not exist."""
    classroom = call.app.classes.find(code)
    if not call.is_local and (call.teacher is None or classroom.teacher != call.teacher):
        raise NotFound("classes.error.no_such_class")
    if not while_locked and is_locked(classroom, call.app.edition.clock.now()):
        raise Forbidden("classes.error.locked")
    return classroom


def class_operation(
    route: str,
    creates: bool = False,
    largest_body: int = limits.BODY_BYTES,
    while_locked: bool = False,
) -> Callable[
    [Callable[Concatenate[Call, Classroom, Inputs], Awaitable[Answer]]],
    Operation[Concatenate[str, Inputs], Answer],
]:
    """For the teacher. Nothing else changes a class while it runs."""

    def declare(function: Callable[..., Awaitable[Any]]) -> Any:
        async def run(call: Call, code: str, *args: Any, **named: Any) -> Any:
            async with call.app.classes.lock:
                classroom = teachers_class(call, code, while_locked)
                return await function(call, classroom, *args, **named)

        return Operation(route, Who.TEACHER, function, run, 200, creates, largest_body)

    return declare
