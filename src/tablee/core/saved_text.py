"""What editors and messages do to a text: other encodings, odd spaces and code fences."""

import codecs
import json
import re

from tablee.core.errors import InvalidRecord

ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000\ufeff]")
FENCE = re.compile(r"^[ \t]*+(?:`{3,}+|~{3,}+)[\w \t]*+|(?<!`)`{3,}+(?=\s*+\Z)", re.MULTILINE)


def decode_text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # Not final: a file cut in the middle of a letter is cut, not in another encoding.
        return codecs.getincrementaldecoder(encoding)().decode(data, final=False)
    except UnicodeError as error:
        if not encoding.startswith("utf-8"):
            raise InvalidRecord("common.error.not_text") from error
    return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def blanked(text: str) -> str:
    """Nothing to read, on as many lines."""
    return "\n" * text.count("\n") or " "
