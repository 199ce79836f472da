"""Chooses between French and English."""

import locale
import os
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress

from tablee.locales.catalogue import LANGUAGES, Language


def pick_language(wishes: Iterable[str]) -> Language:
    """The first of `wishes` (`fr_CA.UTF-8`, `en-GB;q=0.8`…) that we speak, or else English."""
    for wish in wishes:
        for language in LANGUAGES:
            if wish.strip().lower().startswith(language):
                return language
    return "en"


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
