"""What people say in any game, in French or English: punctuation, small talk and numbers."""

import re

from tablee.core.options import whole_number
from tablee.core.text import plain_notation


def _counting(words: str, first: int = 0, step: int = 1) -> dict[str, int]:
    return {word: first + step * place for place, word in enumerate(words.split())}


NUMBERS = {
    **_counting("zero un deux trois quatre cinq six sept huit neuf dix"),
    **_counting("onze douze treize quatorze quinze seize", 11),
    **_counting("vingt trente quarante cinquante soixante septante huitante nonante cent", 20, 10),
    **_counting("zero one two three four five six seven eight nine ten eleven twelve"),
    **_counting("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13),
    **_counting("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10),
}
CARD_NUMBERS = {word: number for word, number in NUMBERS.items() if number <= 10}

# Words that change no move, as a pattern. A negation is never one of them.
SMALL_TALK = (
    "je|j|moi|veux|vais|voudrais|alors|bon|ben|euh|et|puis|ensuite|voici|voila|merci"
    "|joue|jouer|mets|mettre|le|la|l|les|une|mon|ma|mes|ce|cette|cartes?"
    "|i|ll|m|am|will|want|would|like|to|so|well|ok|um|and|then|please|thanks"
    "|play|playing|put|the|a|an|my|cards?"
)
# Between two digits it is no punctuation: 4.5 is not 4 and 5.
_PUNCTUATION = re.compile(r"""[«»"“”'’‘`()?;:]|(?<!\d)\.|\.(?!\d)""")
_PLEASE = re.compile(r"\bs il (?:te|vous) plait\b|\bs[tv]p\b")
_BEFORE_A_TOTAL = re.compile(
    rf"(?:(?:{SMALL_TALK}|ca|cela|c|est|fait|font|egale?|it|that|s|is|makes?|equals?) |= ?)*+"
)


def plain_words(line: str) -> str:
    """`« J'ajoute 6. »` is `j ajoute 6`. Commas and `!` are left, as they can mean something."""
    words = " ".join(_PUNCTUATION.sub(" ", plain_notation(line)).split())
    return _PLEASE.sub("", words).strip(" ,")


def plural(word: str) -> str:
    return "sixes" if word == "six" else f"{word}s"


def read_number(line: str) -> int | None:
    """`48`, `= 48`, `ça fait quarante-huit !` or `forty eight`, up to 199 in words."""
    said = plain_words(line).strip("! ")
    if opening := _BEFORE_A_TOTAL.match(said):
        said = said[opening.end() :]
    if not said[:1].isalpha():
        return whole_number(said)
    said = re.sub(r"quatre vingts?|octante", "huitante", said.replace("-", " "))
    total, room = 0, 101
    for word in said.replace("one hundred", "hundred").split():
        if word in ("et", "and"):
            continue
        value = NUMBERS.get(word, room)
        if value >= room:  # `four eight` is not 12
            return None
        total += value
        room = {100: 100, 80: 20, 60: 20}.get(value, 0 if value % 10 else 10)
    return total if room <= 100 else None
