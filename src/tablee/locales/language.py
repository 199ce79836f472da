"""Chooses between French and English."""

from collections.abc import Iterable

from tablee.locales.catalogue import LANGUAGES, Language


def pick_language(wishes: Iterable[str]) -> Language:
    """The first of `wishes` (`fr_CA.UTF-8`, `en-GB;q=0.8`…) that we speak, or else English."""
    for wish in wishes:
        for language in LANGUAGES:
            if wish.strip().lower().startswith(language):
                return language
    return "en"
