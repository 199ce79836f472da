"""Table codes, which people read aloud, and tokens, which nobody should guess."""

import hashlib
import re
import secrets

from tablee.core.text import plain_notation

CODE_LENGTH = 6
# No vowel, so no word; nothing that looks like a digit or like another letter of the set.
CODE_LETTERS = "CDFHJKMNPRTVX"
# Consonants alone still spell insults, in French text messages above all.
_RUDE = re.compile("FDP|NTM|PD|PTN|MRD|CNT|FCK|FK|DCK|KK|XXX|TMR|CNR|HH|PRN|DTC|MF|NKT|CM")


def new_code(length: int = CODE_LENGTH) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(length))
        if not _RUDE.search(code):
            return code


def read_code(typed: str) -> str:
    """`cdf hjk` and `CDF-HJK` are `CDFHJK`."""
    code = typed[:64]
    if not (code.isascii() and code.isalnum()):
        code = "".join(c for c in plain_notation(code) if c.isascii() and c.isalnum())
    return code.upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def player_of(holder: str) -> str:
    """What a player's results are kept under. It is too long to be taken for a first name."""
    return f"player:{holder[:32]}"


def is_player(learner: str) -> bool:
    return bool(re.fullmatch("player:[0-9a-f]{32}", learner))


def holder_of(token: str) -> str:
    """The only form in which a token is kept. It is random, so a fast hash is enough."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
