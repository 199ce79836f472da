"""A variant: a game, its house rules and a name, as a file or a link. See docs/variants.md."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote as escape
from urllib.parse import unquote

from tablee.core.errors import InvalidSetup
from tablee.core.options import whole_number
from tablee.core.text import printable, quote
from tablee.games import find_game

FORMAT = 1
MAX_NAME_LENGTH = 60
MAX_LINK_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Variant:
    """`name` may be empty. `rules` are those that differ from the defaults."""

    name: str
    game: str
    rules: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def read(
        cls, name: str, game: str, rules: Mapping[str, object], players: int | None = None
    ) -> "Variant":
        """Check what someone gave: for `players`, or else for any table that it suits."""
        known = find_game(game)
        refusals = []
        for size in known.players if players is None else [players]:
            try:
                checked = known.read_rules(rules, size)
            except InvalidSetup as refusal:
                refusals.append(refusal)
            else:
                return cls(clean_title(name), known.name, checked)
        # With no table in mind, a wrong number of seats is the last thing to blame.
        raise min(refusals, key=lambda refusal: refusal.key.endswith(".per_seat"))

    @property
    def sizes(self) -> list[int]:
        """The numbers of players that it suits: a head start or a large hand rules some out."""
        game = find_game(self.game)
        return [size for size in game.players if self._suits(size)]

    def _suits(self, players: int) -> bool:
        try:
            find_game(self.game).read_rules(self.rules, players)
        except InvalidSetup:
            return False
        return True

    def check_game(self, game: str) -> None:
        if (asked := find_game(game).name) != self.game:
            raise InvalidSetup("variant.error.other_game", own=self.game, asked=asked)

    def to_toml(self) -> str:
        def lines(table: Mapping[str, object]) -> list[str]:
            return [f"{key} = {json.dumps(v, ensure_ascii=False)}" for key, v in table.items()]

        head = {"format": FORMAT, "name": printable(self.name), "game": self.game}
        return "\n".join([*lines(head), "", "[rules]", *lines(self.rules), ""])


def clean_title(name: str) -> str:
    cleaned = printable(name)
    if len(cleaned) > MAX_NAME_LENGTH:
        raise InvalidSetup("variant.error.name_too_long", limit=MAX_NAME_LENGTH)
    return cleaned


def fitted_title(name: str) -> str:
    """For a name that nobody is there to shorten: one made by a program, or found in a record."""
    cleaned = printable(name[: 8 * MAX_NAME_LENGTH])
    return cleaned if len(cleaned) <= MAX_NAME_LENGTH else cleaned[: MAX_NAME_LENGTH - 1] + "…"


def read_rules(pairs: Iterable[str]) -> dict[str, object]:
    """Rules typed as `goal=50`, for `Game.read_rules` to judge."""
    rules: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidSetup("common.error.bad_rule.no_value", text=quote(pair))
        rules[name.strip().lower()] = value
    return rules


def check_format(value: object) -> None:
    version = whole_number(value)
    if version is None or version < 1:
        raise InvalidSetup("variant.error.bad_variant.format", value=quote(value))
    if version > FORMAT:
        raise InvalidSetup("variant.error.newer_format", found=quote(version), known=FORMAT)


def link_fragment(variant: Variant, players: int | None = None) -> str:
    """From the `#` on, the link that opens the page's set-up with this variant."""
    return _fragment("variant", variant, players)


def print_fragment(variant: Variant, players: int | None = None) -> str:
    """From the `#` on, the link that offers this variant's kit to print."""
    return _fragment("print", variant, players)


def read_link(link: str) -> tuple[Variant, int | None]:
    """The variant of either link, whole or from its `#`, and its number of players if any."""
    if len(link) > MAX_LINK_LENGTH:
        raise InvalidSetup("variant.error.bad_link.long", limit=MAX_LINK_LENGTH)
    # A link inside a sentence is often copied with the punctuation that follows it.
    words = link.partition("#")[2].rstrip("/.,;:!?)>» \r\n").split("/")[2:]
    if words:
        check_format(words[0])
    if len(words) < 2 or "=" in unquote(words[-1]):
        raise InvalidSetup("variant.error.bad_link.cut")
    given: dict[str, str] = {}
    for word in words[1:-1]:
        key, equals, value = unquote(word).partition("=")
        if not equals:
            raise InvalidSetup("common.error.bad_rule.no_value", text=quote(key))
        if given.setdefault(key.lower(), value) != value:
            raise InvalidSetup("variant.error.repeated_key", key=quote(key))
    name, size = given.pop("name", ""), given.pop("players", None)
    players = whole_number(size)
    if size is not None and players is None:
        raise InvalidSetup("variant.error.bad_link.players", value=quote(size))
    return Variant.read(name, unquote(words[-1]), given, players), players


def _fragment(screen: str, variant: Variant, players: int | None) -> str:
    """The game comes last, so that a link cut short is refused, and not played with fewer rules."""
    given = {"name": fitted_title(variant.name) or None, **variant.rules, "players": players}
    words = [f"{key}={escape(_typed(v), safe=',')}" for key, v in given.items() if v is not None]
    return "/".join(["#", screen, str(FORMAT), *words, variant.game])


def _typed(value: object) -> str:
    """As after `--rule`."""
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return json.dumps(value) if isinstance(value, bool) else str(value)
