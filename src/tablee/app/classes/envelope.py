"""Data as short text, fit for a link, a QR code or an e-mail: `P1.` or `R1.`, then JSON, deflated
and in base64url. The letter is its kind and the number its version. Nothing in it is trusted."""

import base64
import json
import re
import zlib
from typing import Literal, TypeVar

from tablee.app.reading import inputs_of, read_inputs
from tablee.core.errors import Refusal
from tablee.core.plain import to_json

Kind = Literal["P", "R"]
Content = TypeVar("Content")

VERSION = 1
UNPACKED_BYTES = 16_384
_SEALED = re.compile(r"(?<![A-Za-z0-9])([PR])([0-9]{1,3})\.(e[A-Za-z0-9_-]*)")
_NOT_FOUND = {"P": "classes.error.not_pack", "R": "classes.error.not_results"}


def sealed(kind: Kind, content: object) -> str:
    packed = zlib.compress(to_json(content).encode(), 9)
    return f"{kind}{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def found_in(text: str, kind: Kind) -> list[str]:
    """Each one's body, whatever stands around it: the rest of a link, or a parent's greetings."""
    found = _SEALED.findall(text)
    wanted = [(int(version), body) for letter, version, body in found if letter == kind]
    if not wanted:
        wording = "swapped" if found else "other"
        raise Refusal(f"{_NOT_FOUND[kind]}.{wording}")
    if any(version > VERSION for version, _ in wanted):
        raise Refusal("classes.error.newer")
    return [body for _, body in wanted]


def opened(body: str, shape: type[Content]) -> Content:
    """zlib's checksum shows a text that was cut or mistyped."""
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(base64.urlsafe_b64decode(body + "=="), UNPACKED_BYTES)
        content = json.loads(data)
        if not (unpacker.eof and isinstance(content, dict)):
            raise damaged()
        return shape(**read_inputs(inputs_of(shape), content))  # type: ignore[arg-type]
    except (ValueError, zlib.error, RecursionError, Refusal) as error:
        raise damaged() from error


def damaged() -> Refusal:
    return Refusal("classes.error.damaged")
