"""A variant from a file, a link or a form: checked, and made ready to hand on."""

from typing import Annotated, TypedDict

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.house_rules import naming_rules
from tablee.app.shapes import Example, GameName, Rules
from tablee.games import find_game
from tablee.games.variant_file import MAX_BYTES, decode_variant
from tablee.games.variants import Variant, link_fragment, read_link
from tablee.narration.house_rules import named_rules
from tablee.printing.sharing import link_at, qr_rows

Link = Annotated[str, Example("#/variant/1/goal=50/centim")]


class VariantInfo(TypedDict):
    name: str
    game: str
    rules: Rules
    in_words: list[str]  # one for each rule
    players: int | None
    sizes: list[int]  # the numbers of players that it suits
    link: str  # from the `#` on
    toml: str


class QrCode(TypedDict):
    rows: list[str]  # from the top, with `1` for a dark square


@operation("POST /api/variants", Who.ANYONE)
async def describe_variant(
    call: Call,
    game: GameName,
    rules: Rules | None = None,
    name: str = "",
    players: int | None = None,
) -> VariantInfo:
    """Nothing is stored: a variant is all in its link, or its file."""
    with naming_rules(find_game(game)):
        return _described(call, Variant.read(name, game, rules or {}, players), players)


@operation("POST /api/variants/file", Who.ANYONE, largest_body=MAX_BYTES)
async def open_variant_file(call: Call, file: bytes) -> VariantInfo:
    call.allowance.spend("heavy_work")
    return _described(call, decode_variant(file), None)


@operation("POST /api/variants/link", Who.ANYONE)
async def open_variant_link(call: Call, link: Link) -> VariantInfo:
    return _described(call, *read_link(link))


@operation("POST /api/variants/qr", Who.ANYONE)
async def draw_variant_link(call: Call, link: Link, address: str) -> QrCode:
    """The code that opens `link` at the page whose `address` this is."""
    whole = link_at(address, link_fragment(*read_link(link)))
    call.allowance.spend("heavy_work")
    return {"rows": await call.app.edition.compute("printing", qr_rows, whole)}


def _described(call: Call, variant: Variant, players: int | None) -> VariantInfo:
    named = named_rules(find_game(variant.game), variant.rules)
    return {
        "name": variant.name,
        "game": variant.game,
        "rules": dict(variant.rules),
        "in_words": [n if isinstance(n, str) else n.text(call.language) for n in named],
        "players": players,
        "sizes": variant.sizes,
        "link": link_fragment(variant, players),
        "toml": variant.to_toml(),
    }
