"""`tablee teacher`: who has a key to the classes of a hosted server. It may be running."""

import argparse
import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from tablee.core.text import quote
from tablee.locales import Language, say

if TYPE_CHECKING:
    from sqlite3 import Connection

_PATIENCE_MS = 10_000  # the server may be in the middle of an erasure


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    actions = ("add", "renew", "remove", "list")
    parser.add_argument("action", choices=actions, help=say(language, "cli_teacher.action"))
    parser.add_argument("name", nargs="?", metavar="NAME", help=say(language, "cli_teacher.name"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=say(language, "cli_serve.data"))
    parser.add_argument("--json", action="store_true", help=say(language, "cli_teacher.json"))


def run(options: argparse.Namespace) -> int:
    import platformdirs

    from tablee.app.store.opening import connect, explained, prepare

    language: Language = options.lang
    if (options.name is None) != (options.action == "list"):
        wording = "needs_name" if options.name is None else "takes_no_name"
        options.parser.error(say(language, f"cli_teacher.{wording}", action=options.action))
    folder = options.data or platformdirs.user_data_path("tablee", appauthor=False)
    path = prepare(folder.expanduser())
    with explained(path), closing(connect(path)) as store:
        store.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
        store.execute("BEGIN IMMEDIATE")
        answer, lines = _done(store, options.action, options.name, language)
        store.commit()
    print(json.dumps(answer) if options.json else "\n".join(lines))
    return 0


def _done(
    store: "Connection", action: str, name: str, language: Language
) -> tuple[object, list[str]]:
    """What to print: as JSON, and in words."""
    from tablee.app.store import teachers

    if action == "list":
        every = teachers.every_teacher(store)
        listed = [{"name": each.name, "classes": each.classes} for each in every]
        lines = [say(language, "cli_teacher.line", name=t.name, count=t.classes) for t in every]
        return {"teachers": listed}, lines or [say(language, "cli_teacher.nobody")]
    if action == "remove":
        gone = teachers.remove(store, name)
        lines = [say(language, "cli_teacher.removed", name=gone.name)]
        lines += [say(language, "cli_teacher.left", count=gone.classes)] if gone.classes else []
        return {"name": gone.name, "classes": gone.classes}, lines
    key = (teachers.add if action == "add" else teachers.renew)(store, name)
    return {"key": key}, [say(language, "cli_teacher.key", name=quote(name)), key]
