"""Each set of rules as a variant: to play, to print, or to keep as a file."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from tablee.games.variants import MAX_NAME_LENGTH, Variant, link_fragment, print_fragment
from tablee.lab.study.design import RuleSet
from tablee.lab.study.wording import Wording


@dataclass(frozen=True, slots=True)
class Offer:
    play: str
    print: str
    file: str
    toml: str

    @property
    def download(self) -> str:
        return f"data:application/toml;charset=utf-8,{quote(self.toml, safe='')}"


def offer_of(words: Wording, rule_set: RuleSet, address: str, name: str = "") -> Offer:
    """`address` is the page's, or empty for a report that the page itself serves."""
    game = words.results.study.game_name
    name = name or words.settings(rule_set, rule_set.rules)
    if len(name) > MAX_NAME_LENGTH:  # the file would be refused
        name = name[: MAX_NAME_LENGTH - 1] + "…"
    variant = Variant(name, game, rule_set.rules)
    stem = re.sub(r"\W+", "-", f"{game} {rule_set.text.replace('=true', '')}".strip())
    return Offer(
        f"{address}/{link_fragment(variant, rule_set.players)}",
        f"{address}/{print_fragment(variant, rule_set.players)}",
        f"{stem}.toml",
        variant.to_toml(),
    )
