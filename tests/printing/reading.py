"""Reads back from a PDF what a printer would put on paper."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

MM = 72 / 25.4
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")


@dataclass(frozen=True)
class Shown:
    """A picture, and its middle in millimetres from the bottom left of the page."""

    id: str
    x: float
    y: float


def pages_of(data):
    return PdfReader(BytesIO(data), strict=True).pages


def text_of(page):
    return " ".join(page.extract_text().split())


def pictures_on(page):
    shown, matrix = [], None
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            matrix = [float(operand) for operand in operands]
        elif operator == b"Do":
            _, _, width, height = page["/Resources"]["/XObject"][operands[0]]["/BBox"]
            x, y = matrix[4] + matrix[0] * width / 2, matrix[5] + matrix[3] * height / 2
            id = re.sub(r"^/FormXob\.|-bare$", "", operands[0])
            shown.append(Shown(id, x / MM, y / MM))
    return shown


def rendered(data, page, dots_per_mm):
    command = ["pdftoppm", "-r", str(dots_per_mm * 25.4), "-f", str(page), "-l", str(page), "-"]
    done = subprocess.run(command, input=data, capture_output=True, check=True)
    assert done.stderr == b""
    return Image.open(BytesIO(done.stdout)).convert("L")
