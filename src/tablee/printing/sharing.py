"""A link as a QR code, for paper and for a page that has no server to draw it."""

import re

from tablee.core.errors import InvalidSetup
from tablee.core.text import quote

MAX_ADDRESS_LENGTH = 200


def link_at(address: str, fragment: str) -> str:
    """`address` is that of a page of Tablée."""
    page = address.strip().partition("#")[0]
    if len(page) > MAX_ADDRESS_LENGTH or not re.fullmatch(r"https?://[!-~]+", page):
        raise InvalidSetup("printing.error.bad_address", value=quote(address))
    return page + fragment


def qr_rows(link: str) -> list[str]:
    """Top to bottom, with `1` for a dark square, and no margin."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(link, error="l").matrix]
