"""What the Windows download runs. Its window explains itself, since nobody typed a command."""

import sys
import textwrap
from contextlib import suppress

from tablee.cli import main
from tablee.cli.parser import with_default_command
from tablee.cli.spelling import respell_output
from tablee.locales import LANGUAGES, say

_WIDTH = 78


def run(arguments: list[str]) -> int:
    if with_default_command(arguments)[0] != "serve":
        return main(arguments)
    respell_output()
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleTitleW("Tablée")
    for language in LANGUAGES:
        for key in ("what", "stop", "firewall", "no_rights"):
            sentence = say(language, f"download.{key}")
            print(textwrap.fill(sentence, _WIDTH, initial_indent="* ", subsequent_indent="  "))
        print()
    status = main(arguments)
    if status == 1 and sys.stdin and sys.stdin.isatty():  # or the window would close on the error
        with suppress(EOFError, KeyboardInterrupt):
            input(" / ".join(say(language, "download.close") for language in LANGUAGES))
    return status


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
