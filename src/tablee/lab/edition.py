"""Names this very copy of Tablée, so that games played by two different ones are never mixed."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_DECIDING = ("core", "games", "kernel", "bots", "lab")


@cache
def edition() -> str:
    """The version, then a hash of all that decides a result: two checkouts may share a version."""
    files = {
        path.relative_to(_PACKAGE).as_posix(): path
        for layer in _DECIDING
        for path in (_PACKAGE / layer).rglob("*")
        if path.suffix in (".py", ".npy", ".npz")
    }
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name].read_bytes().replace(b"\r\n", b"\n"))
    return f"{version('tablee')}+{digest.hexdigest()[:10]}"
