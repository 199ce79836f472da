"""Hands out the pictures: a whole sheet for the page, or one picture by itself."""

from collections.abc import Callable, Mapping
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tablee.art import centim, common, journey, nain_jaune, secrets
from tablee.art.svg import Sheet, tag
from tablee.locales import Language

_NAMESPACE = "http://www.w3.org/2000/svg"
_SHEETS: Mapping[str, Callable[[Language], Sheet]] = {
    "common": common.sheet,
    "centim": centim.sheet,
    "nain-jaune": nain_jaune.sheet,
    "journey": journey.sheet,
    "secrets": secrets.sheet,
}
SHEETS = tuple(_SHEETS)


def sprite(sheet: str, language: Language) -> str:
    """One `<svg>` of `<symbol>`s. `common` uses some parts of the games' sheets."""
    return tag("svg", _contents(sheet, language), xmlns=_NAMESPACE)


def picture_ids(sheet: str) -> list[str]:
    return list(_SHEETS[sheet]("en").symbols)


def picture(
    id: str, language: Language, *, sparing: bool = False, redrawn: Mapping[str, str] | None = None
) -> str:
    """One symbol as an SVG that refers to nothing else. An unknown id is a `KeyError`.

    With `sparing`, broad areas of colour give way to outlines. `redrawn` gives some parts,
    by id, another body.
    """
    parts = dict(_parts(language, sparing))
    for name, body in (redrawn or {}).items():
        parts[name] = Element(parts[name].tag, parts[name].attrib)
        parts[name].extend(ElementTree.fromstring(tag("g", body)))
    symbol = parts[id]
    if symbol.tag != "symbol":
        raise KeyError(id)
    root = Element("svg", xmlns=_NAMESPACE, viewBox=symbol.attrib["viewBox"])
    root.extend(_inlined(child, parts) for child in symbol)
    return ElementTree.tostring(root, encoding="unicode")


@cache
def _contents(name: str, language: Language, sparing: bool = False) -> str:
    sheet = _SHEETS[name](language)
    lighter = sheet.sparing if sparing else {}
    return tag("defs", sheet.parts) + "".join(
        tag("symbol", lighter.get(id, symbol.body), id=id, viewBox="0 0 {} {}".format(*symbol.size))
        for id, symbol in sheet.symbols.items()
    )


@cache
def _parts(language: Language, sparing: bool) -> Mapping[str, Element]:
    sheets = (_contents(name, language, sparing) for name in SHEETS)
    root = ElementTree.fromstring(tag("svg", *sheets))
    return {element.attrib["id"]: element for element in root.iterfind(".//*[@id]")}


def _inlined(element: Element, parts: Mapping[str, Element]) -> Element:
    """A copy in which each `use` is the thing itself. Symbols are only used at their own size."""
    element = parts.get(element.get("id", ""), element)  # it may have been redrawn
    attributes = {key: value for key, value in element.items() if key not in {"id", "viewBox"}}
    name, children = element.tag, list(element)
    if name == "use":
        children = [parts[attributes.pop("href").removeprefix("#")]]
        attributes.pop("width", None)
        attributes.pop("height", None)
    copy = Element("g" if name in {"use", "symbol"} else name, attributes)
    copy.extend(_inlined(child, parts) for child in children)
    return copy
