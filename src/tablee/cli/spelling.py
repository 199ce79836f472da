"""Respells what a terminal's encoding lacks: `Léa : « D♠ »` becomes `Lea : "DS"`."""

import codecs
import io
import sys
import unicodedata

_HANDLER = "tablee.respell"
_STAND_INS = {
    **dict(zip("♣♦♥♠", "CDHS", strict=True)),
    **dict.fromkeys("╭╮╰╯", "+"),
    **dict.fromkeys("«»“”", '"'),
    **dict.fromkeys("─–—−", "-"),
    **dict.fromkeys("›▸→", ">"),
    **dict.fromkeys("★●", "*"),
    "│": "|",
    "━": "=",
    "·": ".",
    "’": "'",
    "×": "x",
    "œ": "oe",
    "Œ": "OE",
    "æ": "ae",
    **dict.fromkeys("\u200c\u200d", ""),
}


def respell_output() -> None:
    """From now on, printing never fails for want of a character."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def respelt(text: str, encoding: str) -> str:
    """`text` as it will be printed, for those who must measure it first."""
    return text.encode(encoding, _HANDLER).decode(encoding)


def _respell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].replace("«\u00a0", "«").replace("\u00a0»", "»")
    return "".join(map(_stand_in, lacking)), error.end


def _stand_in(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    parts = unicodedata.normalize("NFKD", character)
    bare = "".join(part for part in parts if unicodedata.category(part) != "Mn")
    return bare if bare.isascii() else "?"


codecs.register_error(_HANDLER, _respell)
