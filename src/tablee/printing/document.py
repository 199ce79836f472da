"""A PDF being written, measured in millimetres from the top left of the page."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from tablee import art
from tablee.art.palette import INK, RED
from tablee.core.errors import InvalidSetup
from tablee.core.text import quote
from tablee.locales import Language, say
from tablee.printing import fonts, vector
from tablee.printing.options import INKS, PAPERS, Ink, Paper

MARGIN = 14
MUTED = "#6b5d55"
RULE = "#b8ab9c"
Align = Literal["left", "centre", "right"]
_ALIGNMENTS: dict[Align, Literal[0, 1, 2]] = {"left": 0, "centre": 1, "right": 2}


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def inset(self, margin: float) -> "Box":
        return Box(
            self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin
        )


def markup(text: str, colour: str | None = None, *, bold: bool = False) -> str:
    """Plain text for a paragraph, with hearts and diamonds in red."""
    marked = re.sub("[♥♦]", rf'<font color="{RED}">\g<0></font>', escape(text))
    marked = f'<font color="{colour}">{marked}</font>' if colour else marked
    return f"<b>{marked}</b>" if bold else marked


def paragraph(marked: str, size: float, align: Align = "left") -> Paragraph:
    style = ParagraphStyle(
        "text",
        fontName=fonts.REGULAR,
        fontSize=size,
        leading=size * 1.22,
        textColor=HexColor(INK),
        alignment=_ALIGNMENTS[align],
    )
    return Paragraph(marked, style)


def size_to_fit(text: str, width: float, size: float) -> float:
    """The largest bold type, up to `size`, in which `text` is one line."""
    return min(size, 0.98 * width * mm / stringWidth(text, fonts.BOLD, 1))


def height_of(text: Paragraph, width: float) -> float:
    return text.wrap(width * mm, 0)[1] / mm


class Document:
    def __init__(self, title: str, language: Language, paper: Paper, ink: Ink) -> None:
        self.language: Language = language
        self.saving = ink == "saving"
        self.width, self.height = PAPERS[paper]
        self.body = Box(0, 0, self.width, self.height).inset(MARGIN)
        self.canvas = Canvas(
            "",
            pagesize=(self.width * mm, self.height * mm),
            invariant=True,
            initialFontName=fonts.REGULAR,  # type: ignore[arg-type]  # the stubs say a number
            lang=language,
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("Tablée")
        self.canvas.setSubject(title)
        self.canvas.setCreator("Tablée")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.redrawn: Mapping[str, str] = {}  # the parts of the art that a variant changes
        self._sizes: dict[str, tuple[float, float]] = {}

    def say(self, key: str, /, **figures: Any) -> str:
        return say(self.language, key, **figures)

    @contextmanager
    def page(self, bookmark: str | None = None) -> Iterator[None]:
        if bookmark:
            key = f"page-{self.canvas.getPageNumber()}"
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(bookmark, key)
        yield
        self.canvas.showPage()

    @contextmanager
    def turned(self) -> Iterator[None]:
        """Turn what is drawn a quarter, about the middle of the page."""
        x, y = self.width / 2 * mm, self.height / 2 * mm
        self.canvas.saveState()
        self.canvas.transform(0, 1, -1, 0, x + y, y - x)
        yield
        self.canvas.restoreState()

    def write(self, marked: str, box: Box, size: float, align: Align = "left") -> float:
        """Write `markup` from the top of `box`, and say where it ends."""
        text = paragraph(marked, size, align)
        return self.place(text, box.x, box.y, box.width)

    def place(self, text: Paragraph, x: float, y: float, width: float) -> float:
        bottom = y + height_of(text, width)
        text.drawOn(self.canvas, x * mm, (self.height - bottom) * mm)
        return bottom

    def line(self, x: float, y: float, to_x: float, to_y: float, colour: str = RULE) -> None:
        self.canvas.setStrokeColor(HexColor(colour))
        self.canvas.setLineWidth(0.5)
        self.canvas.line(x * mm, (self.height - y) * mm, to_x * mm, (self.height - to_y) * mm)

    def panel(
        self, box: Box, tint: str | None = None, radius: float = 2.5, edge: str = RULE
    ) -> None:
        """A rounded frame, or a tinted ground where ink allows."""
        filled = tint is not None and not self.saving
        self.canvas.setFillColor(HexColor(tint or INK))
        self.canvas.setStrokeColor(HexColor(edge))
        self.canvas.setLineWidth(0.6)
        self.canvas.roundRect(*self._points(box), radius * mm, stroke=not filled, fill=filled)

    def squares(self, rows: Sequence[str], box: Box) -> None:
        """A QR code. As one path, it has no seam between its squares."""
        side, path = box.width / len(rows), self.canvas.beginPath()
        for down, row in enumerate(rows):
            for run in re.finditer("1+", row):
                x, y = box.x + run.start() * side, box.y + down * side
                path.rect(*self._points(Box(x, y, len(run[0]) * side, side)))
        self.canvas.setFillColor(HexColor("#000000"))
        self.canvas.drawPath(path, stroke=0, fill=1)

    def picture(self, id: str, box: Box, *, bare: bool = False) -> None:
        """A picture of `art`. A `bare` card has no ground or edge: the cut paper is both."""
        name = f"{id}-bare" if bare else id
        if name not in self._sizes:
            self._store(name, id, bare)
        width, height = self._sizes[name]
        x, y, across, down = self._points(box)
        self.canvas.saveState()
        self.canvas.transform(across / width, 0, 0, -down / height, x, y + down)
        self.canvas.doForm(name)
        self.canvas.restoreState()

    def _store(self, name: str, id: str, bare: bool) -> None:
        """A picture is in the file once, however often it is shown."""
        drawn = art.picture(id, self.language, sparing=self.saving, redrawn=self.redrawn)
        svg = ElementTree.fromstring(drawn)
        if bare:
            del svg[0]
        width, height = map(float, svg.attrib["viewBox"].split()[2:])
        self._sizes[name] = (width, height)
        self.canvas.beginForm(name, 0, 0, width, height)
        vector.draw(self.canvas, svg, self.saving)
        self.canvas.endForm()

    def _points(self, box: Box) -> tuple[float, float, float, float]:
        bottom = self.height - box.y - box.height
        return box.x * mm, bottom * mm, box.width * mm, box.height * mm


@dataclass(frozen=True, slots=True)
class Part:
    """Some pages of a kit. `key` names its line in the contents. `write` bookmarks that line."""

    key: str
    pages: int
    write: Callable[[Document, str], None]


def render(
    title: str, language: Language, paper: Paper, ink: Ink, write: Callable[[Document], None]
) -> bytes:
    if paper not in PAPERS:
        raise InvalidSetup("printing.error.bad_paper", value=quote(paper), known=list(PAPERS))
    if ink not in INKS:
        raise InvalidSetup("printing.error.bad_ink", value=quote(ink), known=list(INKS))
    with fonts.lock:
        fonts.register()
        document = Document(title, language, paper, ink)
        write(document)
        return bytes(document.canvas.getpdfdata())  # type: ignore[no-untyped-call]
