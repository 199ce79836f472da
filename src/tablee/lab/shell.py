"""Words of a command that someone will copy into a shell."""

import re
import shlex
import sys


def shell_word(text: str) -> str:
    text = "".join(character if character.isprintable() else "?" for character in text)
    if re.fullmatch(r"[\w./:-]+", text):
        return text
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)
