"""Source Sans 3 (SIL Open Font License), which has the accents and the four suits."""

import threading
import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase import pdfmetrics, ttfonts

REGULAR = "Tablee-Regular"
BOLD = "Tablee-Bold"
# Pupils' first names need the Latin letters of all Europe and of Vietnam.
_LATIN = (range(0x20, 0x7F), range(0xA0, 0x17F), range(0x218, 0x21C), range(0x1EA0, 0x1EFA))
CHARACTERS = frozenset(chr(code) for block in _LATIN for code in block) | set(
    "ƠơƯư‘’“”–—…•−→♠♣♥♦\u202f"
)
WEIGHTS = {REGULAR: 400, BOLD: 700}
# Its licence forbids the name "Source" to a changed font, and ReportLab tells fonts apart by name.
_NAMES = (1, 3, 4, 6, 16, 25)  # the name table's entries that say what a font is called

# ReportLab's fonts are global, and keep their place in their file while a document is written.
lock = threading.Lock()


def drawable(text: str) -> str:
    """Someone's own text, less what the font lacks: `ǎ` becomes `a`, and an emoji goes."""
    parts = (c if c in CHARACTERS else unicodedata.normalize("NFKD", c) for c in text)
    return " ".join("".join(c for part in parts for c in part if c in CHARACTERS).split())


@cache
def register() -> None:
    for name in WEIGHTS:
        ready = Path(__file__).with_name(f"{name}.ttf")  # the pocket edition has them made
        data = ready.read_bytes() if ready.exists() else fixed_fonts()[name]
        pdfmetrics.registerFont(ttfonts.TTFont(name, BytesIO(data)))
    pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)


@cache
def fixed_fonts() -> dict[str, bytes]:
    """The font comes as one variable file, and a PDF needs fixed weights."""
    from fontTools import subset, ttLib
    from fontTools.varLib.instancer import instantiateVariableFont

    source = files("fontpkg_source_sans_3") / "files" / "SourceSans3[wght].ttf"
    font = ttLib.TTFont(BytesIO(source.read_bytes()), recalcTimestamp=False)
    # Fixing a weight costs by the glyph, so drop the other alphabets first.
    options = subset.Options()
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(CHARACTERS))
    subsetter.subset(font)
    fonts = {}
    for name, weight in WEIGHTS.items():
        fixed = instantiateVariableFont(font, {"wght": weight})
        for record in fixed["name"].names:
            if record.nameID in _NAMES:
                record.string = name
        fixed.save(data := BytesIO())
        fonts[name] = data.getvalue()
    return fonts
