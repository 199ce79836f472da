"""The licences of all that the pocket edition bundles, as one text."""

import json
import textwrap
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

# The release whose contents are listed below. Another may hold other libraries, or other versions.
PYODIDE = "314.0.8"

# Each file is its makers' own text, word for word.
KEPT = Path(__file__).resolve().with_suffix("")
_ROOT = KEPT.parents[2]
_WIDTH = 80


class Part(NamedTuple):
    title: str
    home: str
    licence: str
    remark: str = ""


def notice() -> str:
    return "\n\n".join(map(_section, [_tablee(), *_runtime(), *_packages()]))


def _section(part: Part) -> str:
    rule = "=" * _WIDTH
    heading = "\n".join(filter(None, [rule, part.title, part.home, rule]))
    remark = textwrap.fill(part.remark, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return "\n\n".join(filter(None, [heading, remark, part.licence.strip("\n")])) + "\n"


def _tablee() -> Part:
    return Part(
        f"Tablée {distribution('tablee').version}",
        "",
        (_ROOT / "LICENSE").read_text("utf-8"),
        "Centim is a game by Nydhyana, published on the Tric Trac forum. Nain Jaune is "
        "traditional. Tablée's code and art are under this licence. The rest of this text is "
        "about the work of others, which this edition carries with it.",
    )


def _runtime() -> list[Part]:
    """Pyodide, and what is compiled into it. Its npm package has none of these texts."""
    return [
        Part(
            f"Pyodide {PYODIDE}",
            "https://pyodide.org",
            _kept("mpl-2.0"),
            f"Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}. Tablée bundles "
            "its scripts with its own, and leaves out parts of its Python standard library.",
        ),
        Part(
            f"hiwire, as in Pyodide {PYODIDE}",
            "https://github.com/pyodide/hiwire",
            "",
            "Under the Mozilla Public License 2.0, above. Its source is at that address.",
        ),
        Part(
            f"StackFrame and error-stack-parser, as in Pyodide {PYODIDE}",
            "https://www.stacktracejs.com",
            _kept("stackframe"),
        ),
        Part(
            "CPython 3.14.2",
            "https://www.python.org",
            _kept("cpython") + "\n\n" + _kept("cpython-incorporated"),
            "With Pyodide's patches, which make it run in a browser, and without the parts of "
            "the standard library that Tablée does not use.",
        ),
        Part(
            "mpdecimal 2.5.1",
            "https://www.bytereef.org/mpdecimal/",
            "",
            'Its licence is among those of CPython, above, under "libmpdec".',
        ),
        Part("HACL*, as in CPython 3.14.2", "https://hacl-star.github.io", _kept("hacl")),
        Part("Expat 2.7.3", "https://libexpat.github.io", _kept("expat")),
        Part(f"libffi, as in Pyodide {PYODIDE}", "https://sourceware.org/libffi/", _kept("libffi")),
        Part("SQLite 3.39.0", "https://www.sqlite.org", _kept("sqlite")),
        Part("zlib 1.3.1", "https://zlib.net", _kept("zlib")),
        Part("bzip2 1.0.6", "https://sourceware.org/bzip2/", _kept("bzip2")),
        Part("XZ Utils 5.2.2 (liblzma alone)", "https://tukaani.org/xz/", _kept("xz")),
        Part("Zstandard 1.5.7", "https://facebook.github.io/zstd/", _kept("zstd")),
        Part("Emscripten 5.0.3", "https://emscripten.org", _kept("emscripten")),
        Part("musl, as in Emscripten 5.0.3", "https://musl.libc.org", _kept("musl")),
        Part(
            "MiniLZ4, as in Emscripten 5.0.3",
            "https://github.com/pierrec/node-lz4",
            _kept("mini-lz4"),
        ),
        Part(
            "LLVM's libc++, libc++abi, libunwind and compiler-rt, as in Emscripten 5.0.3",
            "https://llvm.org",
            _kept("llvm"),
        ),
    ]


def _packages() -> list[Part]:
    return [
        _installed("reportlab", "ReportLab", "https://www.reportlab.com"),
        _installed("fonttools", "fontTools", "https://github.com/fonttools/fonttools"),
        _installed("segno", "Segno", "https://github.com/heuer/segno"),
        _installed("fontpkg-fredoka", "Fredoka", "https://github.com/hafontia/Fredoka-One"),
        _installed(
            "fontpkg-source-sans-3", "Source Sans 3", "https://github.com/adobe-fonts/source-sans"
        ),
        _from_npm("uqr", "https://github.com/unjs/uqr"),
        _from_npm("zxing-wasm", "https://github.com/Sec-ant/zxing-wasm"),
        Part(
            "ZXing-C++, as in zxing-wasm",
            "https://github.com/zxing-cpp/zxing-cpp",
            _kept("apache-2.0"),
        ),
    ]


def _kept(name: str) -> str:
    return (KEPT / f"{name}.txt").read_text("utf-8")


def _from_npm(package: str, home: str) -> Part:
    folder = _ROOT / "node_modules" / package
    version = json.loads((folder / "package.json").read_text("utf-8"))["version"]
    return Part(f"{package} {version}", home, (folder / "LICENSE").read_text("utf-8"))


def _installed(package: str, name: str, home: str) -> Part:
    found = distribution(package)
    files = sorted(file for file in found.files or () if file.parent.name == "licenses")
    if not files:
        raise FileNotFoundError(f"{package} {found.version} came without its licence")
    texts = (file.read_text("utf-8") for file in files)
    return Part(f"{name} {found.version}", home, "\n\n".join(texts))
