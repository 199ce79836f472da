"""The nine things from which a pupil's picture code is made."""

from tablee.art.players import outlined
from tablee.art.svg import SQUARE, Sheet, Symbol, drawings, use
from tablee.locales import Language

SECRETS = ("sun", "house", "apple", "boat", "heart", "tree", "car", "moon", "flower")


def sheet(language: Language) -> Sheet:
    symbols = {f"secret-{name}": Symbol(SQUARE, outlined(use(f"thing-{name}"))) for name in SECRETS}
    return Sheet(drawings("secrets"), symbols)
