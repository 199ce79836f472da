"""Writes the page's list of routes, and its types, from the list of operations."""

import json
from pathlib import Path
from typing import Any

from tablee.app.declaring import REQUEST_KEY, AnyOperation
from tablee.app.page import WEB
from tablee.server.openapi import describe
from tablee.server.translating import ROUTER

Schema = dict[str, Any]

_HEADER = "/** Written by scripts/write_page_types.py. */\n\n"
_SIMPLE = {"integer": "number", None: "unknown"}


def files() -> dict[Path, str]:
    description, operations = describe(ROUTER.operations), ROUTER.operations
    named = description["components"]["schemas"]
    types = "".join(f"export type {name} = {_type(schema)};\n" for name, schema in named.items())
    calls = "".join(_call(each, description["paths"]) for each in operations)
    routes = "".join(f'  {each.name}: "{each.route}",\n' for each in operations)
    repeatable = "".join(f'  "{each.name}",\n' for each in operations if each.creates)
    return {
        WEB / "transport" / "operations.d.ts": (
            f"{_HEADER}{types}\nexport interface Operations {{\n{calls}}}\n"
        ),
        WEB / "transport" / "routes.js": (
            f"{_HEADER}export const ROUTES = {{\n{routes}}};\n\n"
            f"export const REPEATABLE = [\n{repeatable}];\n"
        ),
    }


def _call(operation: AnyOperation, paths: Schema) -> str:
    route = paths[operation.path][operation.method.lower()]
    body = route.get("requestBody", {}).get("content", {}).get("application/json", {})
    given = {each["name"]: each["schema"] for each in route["parameters"]}
    given |= body.get("schema", {}).get("properties", {})
    given |= {each.name: {"type": "Blob"} for each in operation.inputs["file"]}
    given.pop(REQUEST_KEY.name, None)
    required = [each["name"] for each in route["parameters"] if each["required"]]
    required += [*body.get("schema", {}).get("required", ()), "file"]
    inputs = _type({"type": "object", "properties": given, "required": required})
    return f"  {operation.name}: {{ input: {inputs}; answer: {_answer(route)} }};\n"


def _answer(route: Schema) -> str:
    """A file has no schema of its own."""
    content = next(iter(route["responses"].values())).get("content")
    if content is None:
        return "null"
    schema = content.get("application/json", {}).get("schema", {})
    return _type(schema) if "$ref" in schema else "Blob"


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "enum" in schema and "type" not in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "anyOf" in schema:
        return " | ".join(map(_type, schema["anyOf"]))
    if "items" in schema:
        item = _type(schema["items"])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if "additionalProperties" in schema:
        return f"Record<string, {_type(schema['additionalProperties'])}>"
    if "properties" in schema:
        members = (
            f"{name}{'' if name in schema['required'] else '?'}: {_type(part)}"
            for name, part in schema["properties"].items()
        )
        return f"{{ {'; '.join(members)} }}"
    return _SIMPLE.get(schema.get("type")) or str(schema["type"])


if __name__ == "__main__":
    for path, text in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
