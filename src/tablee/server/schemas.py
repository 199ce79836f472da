"""The application's types as JSON Schema."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from tablee.app.games import at_table
from tablee.app.reading import REQUIRED, Input, inputs_of
from tablee.app.shapes import Example, OfGame, OneOf, Within
from tablee.app.tables.snapshots import UndealtView
from tablee.core.events import Event
from tablee.games import GAMES
from tablee.locales import Phrase

Schema = dict[str, Any]

_SIMPLE: dict[object, Schema] = {
    Any: {},
    object: {},
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    date: {"type": "string", "format": "date"},
}
_BOUNDS = {"integer": ("minimum", "maximum"), "string": ("minLength", "maxLength")}


class Schemas:
    """Each class is described once, in `named`."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        self._classes: dict[str, type] = {}

    def of(self, kind: Any, is_input: bool = False) -> Schema:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._marked(self.of(parts[0], is_input), parts[1:])
        if origin is Literal:
            return {"enum": list(parts)}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(part, is_input) for part in parts]}
        if origin and issubclass(origin, Mapping):
            return {"type": "object", "additionalProperties": self.of(parts[1], is_input)}
        if origin:  # a list, a tuple of one type, an iterator
            return {"type": "array", "items": self.of(parts[0], is_input)}
        return dict(_SIMPLE[kind]) if kind in _SIMPLE else self._reference(kind, is_input)

    def of_input(self, given: Input) -> Schema:
        has_default = isinstance(given.default, int | str)
        return self.of(given.type, True) | ({"default": given.default} if has_default else {})

    def of_inputs(self, inputs: Iterable[Input]) -> Schema:
        properties = {each.name: self.of_input(each) for each in inputs}
        required = [each.name for each in inputs if each.default is REQUIRED]
        return {"type": "object", "properties": properties, "required": required}

    def _marked(self, schema: Schema, marks: Iterable[object]) -> Schema:
        for mark in marks:
            if isinstance(mark, Within):
                names = _BOUNDS.get(schema["type"], ("minItems", "maxItems"))
                schema |= dict(zip(names, (mark.lowest, mark.highest), strict=True))
            elif isinstance(mark, OneOf):
                schema["enum"] = list(mark.values)
            elif isinstance(mark, Example):
                schema["examples"] = [mark.value]
            elif isinstance(mark, OfGame):
                schema = self._of_any_game(mark.part)
        return schema

    def _of_any_game(self, part: str) -> Schema:
        """`CentimEvent` is any of that game's, and `GameEvent` any game's."""
        choices = [self.of(UndealtView)] if part == "view" else []
        for game in GAMES.values():
            own = [self.of(kind) for kind in at_table(game).types.get(part, ())]
            many = len(own) > 1
            choices += [self._name(_title(game.slug, part), {"anyOf": own})] if many else own
        return self._name(_title("game", part), {"anyOf": choices})

    def _reference(self, kind: type, is_input: bool) -> Schema:
        """A game's own classes bear its name, and what is sent may leave out what has a default."""
        slugs = [game.slug for game in GAMES.values() if game.slug in kind.__module__.split(".")]
        name = "".join(map(_title, slugs)) + kind.__name__ + ("Input" if is_input else "")
        assert self._classes.setdefault(name, kind) is kind, f"two classes are called {name}"
        schema = self.of_inputs(inputs_of(kind)) if is_input else self._of_answer(kind)
        return self._name(name, schema)

    def _of_answer(self, kind: Any) -> Schema:
        types = get_type_hints(kind, include_extras=True)
        if is_dataclass(kind):
            types = {field.name: types[field.name] for field in fields(kind)}
        optional = getattr(kind, "__optional_keys__", ())
        properties = {
            name: self.of(get_args(hint)[0] if get_origin(hint) is NotRequired else hint)
            for name, hint in types.items()
        }
        if issubclass(kind, Event):  # as the log tells it
            properties = {"kind": {"enum": [kind.kind]}, **properties, "say": self.of(list[Phrase])}
        required = [name for name in properties if name not in optional]
        return {"type": "object", "properties": properties, "required": required}

    def _name(self, name: str, schema: Schema) -> Schema:
        self.named[name] = schema
        return {"$ref": f"#/components/schemas/{name}"}


def _title(*words: str) -> str:
    return "".join(word.title().replace("_", "") for word in words)
