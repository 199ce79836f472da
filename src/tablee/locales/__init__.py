"""Every sentence that a person reads, in French and English."""

from tablee.locales.catalogue import LANGUAGES, Language, catalogue, domains, has_catalogue
from tablee.locales.language import pick_language
from tablee.locales.phrase import Phrase, say

__all__ = [
    "LANGUAGES",
    "Language",
    "Phrase",
    "catalogue",
    "domains",
    "has_catalogue",
    "pick_language",
    "say",
]
