"""Reading and writing files, with a refusal in words when the system will not."""

import errno
import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from tablee.core.errors import InvalidRecord
from tablee.core.text import printable
from tablee.locales import Phrase

_FILE_TROUBLES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
}


def read_bounded(path: str | os.PathLike[str], limit: int) -> bytes:
    """One byte past `limit` at most, which is enough to tell that the file is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise file_refusal("unreadable", path, error) from error


def write_atomically(data: bytes, path: str | os.PathLike[str]) -> None:
    """The file holds its old content or its new content, whatever happens meanwhile."""
    target = Path(path).resolve()
    draft = target.parent / f".tablee-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():  # a folder, or a device such as /dev/null
            target.write_bytes(data)
            return
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise file_refusal("unwritable", path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that only reaches the disk's cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def file_refusal(code: str, path: str | os.PathLike[str], error: OSError) -> InvalidRecord:
    """`code` is `unreadable` or `unwritable`."""
    shown = printable(os.fspath(path))
    return InvalidRecord(f"common.error.{code}", path=shown, cause=file_trouble(error))


def file_trouble(error: OSError) -> Phrase:
    trouble = _FILE_TROUBLES.get(error.errno or 0, "other")
    return Phrase(f"common.file.{trouble}", {"detail": error.strerror or type(error).__name__})
