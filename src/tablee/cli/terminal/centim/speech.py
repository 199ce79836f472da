"""A Centim turn as it is said at the table: `j'ajoute six et neuf`, `I add two sixes, no bid`."""

import re
from contextlib import suppress

from tablee.cli.terminal.spoken import CARD_NUMBERS, SMALL_TALK, plain_words, plural
from tablee.core.errors import MalformedMove
from tablee.games.centim.notation import parse_move
from tablee.games.centim.view import View

_VERBS = {
    "barter": "troc|troquer?|echanger?|swap|trade",
    "add": "r?ajouter?|additionner?|adding",
    "tap": "incliner?|taper?|tapping",
    "borrow": "emprunter?|emprunt|borrowing",
    "bid": "miser?|bidding|bet",
    "discard": "jette|jeter|defausser?|discarding|throw(?: away)?",
    "take": "recup|recuperer?|prends|prendre|taking",
    "pass": "passer?(?: mon tour)?|pass my turn",
}
_VERB = "|".join(verb for verb in _VERBS if verb != "pass")
_DECLINED = re.compile(
    rf"\b(?:(?:no|not|don t|do not|won t|pas d|pas de|sans) ({_VERB})(?: anything| any)?"
    rf"|(?:ne? )?({_VERB}) (?:pas|rien|aucune|nothing|none|no))\b"
)
_NOTHING = re.compile(
    r"|-|no|non|none|nothing|rien|rien du tout|aucune?|(?:garde|keep)(?: them)?(?: all)?"
)
_NUMBER = "|".join(CARD_NUMBERS)
_CARD = rf"(?:{_NUMBER}|\d+)"
_SINGULARS = {plural(word): word for word in CARD_NUMBERS}
_COUNT = "(deux|trois|quatre|two|three|four)"
# French numbers have no plural: `deux six` is a 2 and a 6, and `mes deux six` is a pair.
_SEVERAL = re.compile(
    rf"\b(?:[lmc]es {_COUNT} ({_CARD})|(deux|trois|quatre|[234]) fois (?:le )?({_CARD})"
    rf"|{_COUNT} ({'|'.join(_SINGULARS)}|\d+s))\b"
)
# `un six` is one card, but `un six neuf` lists three.
_ARTICLE = re.compile(rf"(?<!le )\bun (?={_CARD}\b(?! (?!un\b){_CARD}\b))")
_SEAT = "(?:place|joueur|seat|player)"


def read_move(view: View, line: str) -> str:
    """A whole turn, on a piped line."""
    return line if is_notation(line) else in_notation(line, "add") or "pass"


def is_notation(line: str) -> bool:
    with suppress(MalformedMove):
        parse_move(line)
        return True
    return False


def in_notation(line: str, step: str) -> str:
    """What was said at `step`; empty if it was declined. Unknown words stay, to be refused."""
    said = plain_words(line.replace("!", " ").replace("&", ","))
    for verb, spellings in _VERBS.items():
        said = re.sub(rf"\b(?:{spellings})\b", verb, said)
    said = _SEVERAL.sub(_each_card, re.sub(r"\b(?:toutes|everything|(?<!du )tout)\b", "all", said))
    said = re.sub(rf"\b(?:{_NUMBER})\b", _digits, _ARTICLE.sub("", said))
    words = re.sub(rf"\b(?:{SMALL_TALK}|plus)\b|,", " ", said).split()
    if line.strip() and not words:
        return line.strip()
    said = " ".join(words)
    if step == "barter" or "barter" in words:
        said = re.sub(rf"(\d+) (?:avec |with )?{_SEAT} (\d+)", r"\2 \1", said)
        said = re.sub(rf"{_SEAT} (?=\d+ \d)", "", said)
    else:
        said = " ".join(word for word in words if word not in ("avec", "with"))
    declined = {"".join(verbs) for verbs in _DECLINED.findall(said)}
    # In `je ne jette pas le 5`, the 5 must not join the clause before.
    rest = said if re.search(rf"{_DECLINED.pattern} \d", said) else _DECLINED.sub("", said).strip()
    if declined and not rest and step not in declined:
        raise MalformedMove("terminal_centim.error.other_step")
    return "" if _NOTHING.fullmatch(rest) else rest


def _each_card(found: re.Match[str]) -> str:
    count, card = filter(None, found.groups())
    card = _SINGULARS.get(card, card.removesuffix("s") if card[0].isdigit() else card)
    return ", ".join([card] * int(CARD_NUMBERS.get(count, count)))


def _digits(found: re.Match[str]) -> str:
    return str(CARD_NUMBERS[found[0]])
