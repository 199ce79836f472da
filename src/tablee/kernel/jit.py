"""Compiles with Numba, and keeps the machine code from one run to the next.

Numba notices a change only in the file of a function itself, not in those that it calls. So each
game's code is kept in a folder named after a hash of all the sources that it can depend on.
"""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNEL = Path(__file__).parent
_SHARED = "shared"
_STALE_SECONDS = 7 * 24 * 3600  # another installed version may be using a younger folder


def compiled(function: Function) -> Function:
    """Machine code that may allocate. It releases the interpreter's lock while it runs."""
    return _compile(function, _nrt=True, forceinline=False)


def lean(function: Function) -> Function:
    """For the move loop: it counts no references, and does not compile if it allocates."""
    return _compile(function, _nrt=False, forceinline=False)


def inlined(function: Function) -> Function:
    """A small `lean` function, copied into each of its callers."""
    return _compile(function, _nrt=False, forceinline=True)


@cache
def cache_folder(game: str) -> Path | None:
    """Where the machine code of the package `game` is kept, or `None` if nothing can be written."""
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("tablee", appauthor=False))
    folder = root / "tablee-kernel" / f"{game}-{fingerprint(_KERNEL, game)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None
    _prune(folder.parent)
    return folder


def fingerprint(kernel: Path, game: str) -> str:
    """Covers the shared modules, the game's kernel with its data, and its rules' constants."""
    sources = [
        *kernel.glob("*.py"),
        *(kernel / game).rglob("*"),
        *(kernel.parent / "games" / game).glob("*.py"),
    ]
    digest = hashlib.sha256(f"{numba.__version__} {np.__version__}".encode())
    for path in sorted(sources):
        if "__pycache__" not in path.parts and path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


class _ForgivingCache(FunctionCache):
    """A file cut short, a full disk, or two processes that saved at once only cost a compiling."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            found = super().load_overload(sig, target_context)  # type: ignore[no-untyped-call]
        except Exception:  # unpickling can raise anything
            with suppress(OSError):
                self.flush()  # type: ignore[no-untyped-call]
            return None
        return (
            found
            if found is not None and found.signature.args == getattr(sig, "args", sig)
            else None
        )

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


def _compile(function: Function, **options: bool) -> Function:
    njit: Any = numba.njit
    dispatcher = njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    # No folder's name covers what a script may call, so its code is not kept.
    ours = function.__module__.startswith(f"{__package__}.")
    folder = cache_folder(_game_of(function.__module__)) if ours else None
    config: Any = numba.config
    if folder and not config.DISABLE_JIT:
        # Numba reads this setting once, here; other users of Numba get theirs back.
        previous, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            dispatcher._cache = _ForgivingCache(function)  # type: ignore[no-untyped-call]
        finally:
            config.CACHE_DIR = previous
    return cast(Function, dispatcher)


def _game_of(module: str) -> str:
    package = module.removeprefix(f"{__package__}.").partition(".")[0]
    return package if (_KERNEL / package).is_dir() else _SHARED


def _prune(root: Path) -> None:
    """Each run touches its own folder, so an old one has no user."""
    with suppress(OSError):
        for folder in root.iterdir():
            if time.time() - folder.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
