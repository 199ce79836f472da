"""The page's sources and font, less what a browser does not read: a third of a first load."""

import re
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from tablee.app import page

# No parser is needed while no string holds a `/*`; a test compares what esbuild reads in both.
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_IMPORT = re.compile(r'@import "\./([\w-]+\.css)";')
_WOFF_LENGTH = slice(8, 12)  # where its header gives the file's own length


def source(path: Path) -> bytes:
    """A script with its line numbers kept, or a style sheet with the sheets that it imports."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".css":
        text = _IMPORT.sub(lambda found: path.with_name(found[1]).read_text("utf-8"), text)
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text).encode()


def font() -> bytes:
    """Narrowing it takes half a second, so it is kept in the user's cache, if there is one."""
    kept = user_cache_path("tablee", appauthor=False) / f"fredoka-{version('fontpkg-fredoka')}.woff"
    with suppress(OSError):
        content = kept.read_bytes()
        if content and int.from_bytes(content[_WOFF_LENGTH], "big") == len(content):
            return content
    content = page.font()
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(content)
    return content
