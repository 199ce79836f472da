"""The language of whoever runs the command."""

import locale
import os
import subprocess
import sys
from contextlib import suppress

from tablee.locales import Language, pick_language


def system_language() -> Language:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return pick_language(value.split(":"))
    return pick_language([_desktop_locale()])


def _desktop_locale() -> str:
    if sys.platform == "darwin":
        with suppress(OSError):
            command = ["defaults", "read", "-g", "AppleLocale"]
            return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    with suppress(ValueError):
        return locale.getlocale()[0] or ""  # "French_France" on Windows
    return ""
