"""Draws the art's SVG on a PDF canvas. It knows only the flat shapes that `art` uses."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from reportlab.lib.colors import Color, HexColor, white
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from tablee.art.palette import DWARF_YELLOW, INK

_DEFAULTS = {"fill": "#000", "stroke": "none", "stroke-width": "1"}
_CAPS = {"butt": 0, "round": 1}
_JOINS = {"miter": 0, "round": 1}
_KEPT = {INK, DWARF_YELLOW}  # even when saving ink
_RULES = {"evenodd": 0, "nonzero": 1}
_PALE = 0.82


def draw(
    canvas: Canvas, element: Element, saving: bool, inherited: Mapping[str, str] = _DEFAULTS
) -> None:
    """Draw in the SVG's own units, y downwards."""
    paint = {**inherited, **element.attrib}
    canvas.saveState()
    _transform(canvas, element.get("transform", ""))
    shape = element.tag.rpartition("}")[2]
    if shape in {"svg", "g"}:
        for child in element:
            draw(canvas, child, saving, paint)
    else:
        _paint(canvas, _outline(canvas, shape, element), paint, saving)
    canvas.restoreState()


def _transform(canvas: Canvas, text: str) -> None:
    for name, figures in re.findall(r"(\w+)\((.*?)\)", text):
        match name, [float(figure) for figure in figures.split()]:
            case "translate", [x, y]:
                canvas.translate(x, y)
            case "scale", factors:
                canvas.scale(factors[0], factors[-1])
            case "rotate", [angle]:
                canvas.rotate(angle)
            case "rotate", [angle, x, y]:
                canvas.translate(x, y)
                canvas.rotate(angle)
                canvas.translate(-x, -y)
            case "matrix", matrix:
                canvas.transform(*matrix)
            case _:
                raise ValueError(f"Unknown transform: {text}")


def _outline(canvas: Canvas, shape: str, element: Element) -> PDFPathObject:
    def size(name: str) -> float:
        return float(element.get(name, 0))

    path = canvas.beginPath()
    if shape == "rect":
        path.roundRect(size("x"), size("y"), size("width"), size("height"), size("rx"))
    elif shape in {"circle", "ellipse"}:
        across, down = size("r") or size("rx"), size("r") or size("ry")
        path.ellipse(size("cx") - across, size("cy") - down, 2 * across, 2 * down)
        path.close()
    else:
        _trace(path, element.attrib["d"])
    return path


def _trace(path: PDFPathObject, data: str) -> None:
    pen = RecordingPen()
    parse_path(data, pen)
    x = y = 0.0
    for step, points in pen.value:
        match step, points:
            case "moveTo", [(x, y)]:
                path.moveTo(x, y)
            case "lineTo", [(x, y)]:
                path.lineTo(x, y)
            case "curveTo", [(x1, y1), (x2, y2), (x, y)]:
                path.curveTo(x1, y1, x2, y2, x, y)
            case "qCurveTo", [(pull_x, pull_y), end]:  # PDF has cubic curves only
                first = ((x + 2 * pull_x) / 3, (y + 2 * pull_y) / 3)
                x, y = end
                path.curveTo(*first, (x + 2 * pull_x) / 3, (y + 2 * pull_y) / 3, x, y)
            case "closePath", _:
                path.close()


def _paint(canvas: Canvas, path: PDFPathObject, paint: Mapping[str, str], saving: bool) -> None:
    fill, stroke = paint["fill"], paint["stroke"]
    if fill != "none":
        colour = _colour(fill)
        # To save ink, outlined figures become a colouring book, and pale grounds go.
        if saving and fill not in _KEPT and (stroke == INK or _lightness(colour) > _PALE):
            colour = white
        canvas.setFillColor(colour)
    if stroke != "none":
        canvas.setStrokeColor(_colour(stroke))
        canvas.setLineWidth(float(paint["stroke-width"]))
        canvas.setLineCap(_CAPS[paint.get("stroke-linecap", "butt")])
        canvas.setLineJoin(_JOINS[paint.get("stroke-linejoin", "miter")])
    rule = _RULES[paint.get("fill-rule", "nonzero")]
    canvas.drawPath(path, stroke=stroke != "none", fill=fill != "none", fillMode=rule)


def _colour(text: str) -> Color:
    return HexColor(re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", text))


def _lightness(colour: Color) -> float:
    return float(colour.red + colour.green + colour.blue) / 3
