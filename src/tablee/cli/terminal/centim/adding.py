"""The player does the addition. Nothing here tells the total before they have, or have tried."""

from collections.abc import Callable, Sequence

from tablee.cli.terminal.screen import GOOD, WARNING, Screen
from tablee.core.options import whole_number
from tablee.core.text import plain_notation

_TRIES = 2
_CALCULATOR = ("calc", "calculator", "calculatrice", "calculette")


def ask_total(
    screen: Screen, ask: Callable[[str], str], terms: Sequence[int], has_calculator: bool
) -> None:
    """Returns once the player knows the total. `ask` puts a question and gives the answer."""
    misses = 0
    while misses < _TRIES:
        answer = plain_notation(ask(screen.words("terminal_centim.total.ask", terms=terms)))
        number = whole_number(answer.removeprefix("="))
        if number == sum(terms):
            screen.say("terminal_centim.total.right", GOOD)
            return
        if answer in _CALCULATOR and has_calculator:
            screen.say("terminal_centim.total.calculator", terms=terms, total=sum(terms))
            return
        if number is None:
            wording = "no_calculator" if answer in _CALCULATOR else "not_a_number"
            screen.say(f"terminal_centim.total.{wording}", WARNING)
        else:
            misses += 1
            screen.say(
                f"terminal_centim.total.{'again' if misses < _TRIES else 'together'}", WARNING
            )
    _work_out(screen, ask, terms)


def _work_out(screen: Screen, ask: Callable[[str], str], terms: Sequence[int]) -> None:
    total = terms[0]
    for term in filter(None, terms[1:]):
        step = (total, term)
        total += term
        # With two terms, this is the very question that was missed twice.
        question = screen.words("terminal_centim.total.ask", terms=step)
        if len(terms) == 2 or whole_number(ask(question)) != total:
            counted = ", ".join(map(str, range(step[0] + 1, total + 1)))
            screen.say("terminal_centim.total.count_on", start=step[0], count=term, counted=counted)
    screen.say("terminal_centim.total.found", GOOD, terms=terms, total=total)
