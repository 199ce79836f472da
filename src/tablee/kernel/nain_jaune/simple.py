"""The twins of the bots that do not search. Given the same draws, they make the same moves."""

from tablee.kernel.chance import Chance, below, uniform
from tablee.kernel.jit import inlined, lean
from tablee.kernel.levels import EASY, YARDSTICK
from tablee.kernel.machine import count_bits, lowest_bit
from tablee.kernel.nain_jaune.cards import BOARD_CARDS, best_of_rank, nth_card, rank_of
from tablee.kernel.nain_jaune.plain import NOBODY, SANS, SILENT
from tablee.kernel.nain_jaune.rules import end_deal, lay, may_pass, playable, say_sans, settle
from tablee.kernel.nain_jaune.table import Table

_FORGET_CHANCE = 0.15
_WHIM_CHANCE = 0.3


@inlined
def yardstick(table: Table) -> int:
    cards = playable(table)
    return best_of_rank(cards, rank_of(lowest_bit(cards))) if cards else SANS


@inlined
def beginner(table: Table, chance: Chance) -> int:
    cards = playable(table)
    if not cards:
        return SANS
    place = below(chance, count_bits(cards)) if uniform(chance) < _WHIM_CHANCE else 0
    card = best_of_rank(cards, rank_of(nth_card(cards, place)))
    forgets = BOARD_CARDS >> card & 1 and uniform(chance) < _FORGET_CHANCE
    return card + SILENT if forgets else card


@inlined
def at_random(table: Table, chance: Chance) -> int:
    cards = playable(table)
    place = below(chance, count_bits(cards) + count_bits(cards & BOARD_CARDS) + may_pass(table))
    while cards:
        card = lowest_bit(cards)
        ways = 1 + (BOARD_CARDS >> card & 1)  # silent first, then announced
        if place < ways:
            return card if place == ways - 1 else card + SILENT
        place -= ways
        cards &= cards - 1
    return SANS


@lean
def choose(table: Table, level: int, chance: Chance) -> int:
    """The move of the bot `level`, of `kernel.levels`, for `rules.play`."""
    if level == YARDSTICK:
        return yardstick(table)
    return beginner(table, chance) if level == EASY else at_random(table, chance)


@lean
def finish_deal(table: Table) -> None:
    """Let yardsticks play until one goes out, and settle."""
    while True:
        card = yardstick(table)
        if card == SANS:
            say_sans(table)
        elif lay(table, card, True):
            break
    settle(table)


@lean
def play_out(table: Table) -> None:
    """Let yardsticks finish the game."""
    while table.to_move != NOBODY:
        finish_deal(table)
        end_deal(table)
