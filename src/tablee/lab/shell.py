"""Words of a command that someone will copy into a shell."""

import shlex
import sys


def shell_word(text: str) -> str:
    text = "".join(character if character.isprintable() else "?" for character in text)
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)
