"""What becomes of a command whose output can no longer be written."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from tablee.core.files import file_trouble
from tablee.locales import Language, say

_TROUBLES = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def is_output_failure(error: OSError) -> bool:
    """Tablée's own files are refused by name where they are written; a stream has no name."""
    return error.errno in _TROUBLES and error.filename is None


def give_up_output(error: OSError, language: Language) -> None:
    _drop(sys.stdout)
    if error.errno == errno.EPIPE:  # the reader has left, as `head` does
        return
    try:
        print(say(language, "cli.no_output", cause=file_trouble(error)), file=sys.stderr)
    except OSError:
        _drop(sys.stderr)


def _drop(stream: TextIO) -> None:
    """Or Python would try again as it leaves, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
