"""The player does the addition. Nothing here tells the total before they have, or have tried."""

from collections.abc import Callable

from tablee.cli.terminal.screen import GOOD, WARNING, Screen
from tablee.cli.terminal.spoken import plain_words, read_number
from tablee.coach.sums import Sum, Working, find_slip, work_out
from tablee.locales import Phrase

_TRIES = 2
_CALCULATOR = {"calc", "calculator", "calculatrice", "calculette"}


def ask_total(
    screen: Screen, ask: Callable[[str], str], addition: Sum, has_calculator: bool
) -> None:
    """Returns once the player knows the total. `ask` puts a question and gives the answer."""
    terms, misses = addition.values, 0
    while misses < _TRIES:
        answer = ask(screen.words("terminal_centim.total.ask", terms=terms))
        if _CALCULATOR.intersection(plain_words(answer).strip("!").split()):
            if has_calculator:
                screen.say("terminal_centim.total.calculator", terms=terms, total=addition.total)
                return
            screen.say("terminal_centim.total.no_calculator", WARNING)
        elif (number := read_number(answer)) is None:
            screen.say("terminal_centim.total.not_a_number", WARNING)
        elif slip := find_slip(addition, number):
            misses += 1
            screen.write(slip.phrase.text(screen.language), WARNING)
        else:
            screen.say("terminal_centim.total.right", GOOD)
            return
    _work_together(screen, ask, work_out(addition))


def _work_together(screen: Screen, ask: Callable[[str], str], working: Working) -> None:
    def tell(phrase: Phrase, style: str = "") -> None:
        screen.write(phrase.text(screen.language), style)

    screen.say("terminal_centim.total.together", "bold")
    for phrase in (*working.reminders, *(pair.phrase for pair in working.pairs)):
        tell(phrase)
    for hop in working.hops:
        # A sum of two terms is the very question that was missed twice.
        asks = len(working.terms) > 2
        if not asks or read_number(ask(hop.question.text(screen.language))) != hop.end:
            tell(hop.phrase)
    if working.carry:
        tell(working.carry.phrase)
    tell(working.conclusion, GOOD)
