"""Python for the browser: the standard library that we use, Tablée, and what printing adds.

All of it is bytecode, since compiling is most of what a bare Pyodide spends on starting.
"""

import io
import re
import shutil
import tarfile
import zipfile
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from building import node
from building.kernel import ROOT, build_kernel
from tablee.printing.fonts import fixed_fonts

_UNUSED = re.compile(
    r"(__hello__|__phello__|_pydatetime|_pyio|_pyrepl|_threading_local|antigravity|argparse|bdb"
    r"|cProfile|cmd|code|compileall|concurrent/interpreters|configparser|ctypes|doctest"
    r"|filecmp|fileinput|ftplib|getopt|getpass|graphlib|imaplib|mailbox|modulefinder"
    r"|multiprocessing|netrc|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pty|pyclbr"
    r"|pydoc|rlcompleter|sched|shelve|smtplib|socketserver|symtable|tabnanny|tarfile|this"
    r"|trace|tracemalloc|tty|unittest|wave|wsgiref|xmlrpc|zipapp|zoneinfo|logging/(config|handlers)"
    r"|encodings/(?!__init__|aliases|ascii|cp1252|cp437|latin_1|mac_roman|utf_|.*unicode_escape)"
    r"\w+)(/|\.py$)"
)
_FOR_PRINTING = re.compile(r"(email|html|http|xml)/")
_PACKAGE = ROOT / "src" / "tablee"
_NOT_IN_A_BROWSER = ("cli", "lab", "server", "web", "processes.py", "__main__.py")
_KEPT_DATA = (".py", ".toml", ".svg")
_LIBRARIES = {
    "reportlab": ("*.py", "lib/*.py", "pdfbase/*.py", "pdfgen/*.py", "platypus/*.py"),
    "segno": ("__init__.py", "consts.py", "encoder.py", "utils.py", "writers.py"),
    "fontTools": ("__init__.py", "misc/*.py", "pens/*.py", "svgLib/**/*.py"),
}


def python_parts(work: Path) -> dict[str, bytes]:
    library, own, printing = (work / name for name in ("library", "own", "printing"))
    with zipfile.ZipFile(node.PYODIDE / "python_stdlib.zip") as standard:
        for name in standard.namelist():
            if name.endswith(".py") and not _UNUSED.match(name):
                standard.extract(name, printing if _FOR_PRINTING.match(name) else library)
    for path in _PACKAGE.rglob("*"):
        place = path.relative_to(_PACKAGE)
        if path.suffix in _KEPT_DATA and place.parts[0] not in _NOT_IN_A_BROWSER:
            _copy(path, own / "tablee" / place)
    for name, patterns in _LIBRARIES.items():
        installed = Path(str(files(name)))
        for path in (path for pattern in patterns for path in installed.glob(pattern)):
            _copy(path, printing / name / path.relative_to(installed))
    node.run("compile", folder=work)

    build_kernel(own / "kernel")
    (printing / "tablee" / "printing").mkdir(parents=True)
    for name, font in fixed_fonts().items():
        (printing / "tablee" / "printing" / f"{name}.ttf").write_bytes(font)
    return {
        "pyodide.asm.wasm": (node.PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": _zip(library),
        "tablee.tar": _tar(own),
        "printing.tar": _tar(printing),
    }


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    """With no date or owner, so that the same sources make the same release."""
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        yield path.relative_to(folder).as_posix(), path.read_bytes()


def _zip(folder: Path) -> bytes:
    """Not compressed file by file: the whole packs better, and an import has nothing to unpack."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in _contents(folder):
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def _tar(folder: Path) -> bytes:
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name, content in _contents(folder):
            assert len(name) < 100, "the worker reads no longer name"
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()
