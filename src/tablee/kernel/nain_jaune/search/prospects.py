"""A seat's chance of winning the game, from the purses after a settling."""

from math import exp, sqrt
from typing import Any

from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import count_bits
from tablee.kernel.nain_jaune.cards import BOX_COUNT
from tablee.kernel.nain_jaune.plain import FIRST_TURN
from tablee.kernel.nain_jaune.rules import final_winners
from tablee.kernel.nain_jaune.search.network import Network, output, squashed
from tablee.kernel.nain_jaune.table import Table

_FAR = 1 << 20  # stands for the purse of a rival who is not there
_MEAN_CARD = 6.5
_LEFTOVERS, _BOXES = 1.7, 1.3  # how far each moves a purse in a deal: fitted on yardsticks' games
_HOPELESS = 50.0


@inlined
def swing(table: Table) -> float:
    """Roughly how many chips change hands in a deal."""
    return 25.0 if table.counts_leftovers else 50.0


@lean
def describe_purses(table: Table, seat: int, skill: float, inputs: Any) -> None:
    """`skill` is that of the rivals: 0 for yardsticks, 1 for those who choose every lead."""
    first = second = third = -_FAR
    poorest = next_poorest = _FAR
    others = richest_seat = 0
    for other in range(table.players):
        purse = table.chips[other]
        if other != seat:
            others += purse
            richest_seat = other if purse > first else richest_seat
            third = max(third, min(second, purse))
            second = max(second, min(first, purse))
            first = max(first, purse)
            next_poorest = min(next_poorest, max(poorest, purse))
            poorest = min(poorest, purse)
    board = 0
    for box in range(BOX_COUNT):
        board += table.board[box]

    mine, step = table.chips[seat], swing(table)
    deals_left = table.max_deals - table.deal
    margin = (min(mine, poorest) - table.full_stake) / step
    horizon = min(float(deals_left), 1 + 2 * margin + margin * margin)
    spread = 2 * step * sqrt(horizon)
    for place, rival in enumerate((first, second, third, others // (table.players - 1))):
        inputs[place] = squashed((mine - rival) / spread)
        inputs[4 + place] = squashed((mine - rival) / step)
    inputs[8] = max(-8.0, min((mine - first) / spread, 8.0)) / 2
    for place, purse in enumerate((mine, poorest, next_poorest)):
        inputs[9 + place] = 1 / (1 + (purse - table.full_stake) / step)
        inputs[12 + place] = 1 / (1 + (purse - table.full_stake) / table.full_stake)
    inputs[15] = 1 / horizon
    inputs[16] = sqrt(horizon) / 5
    inputs[17] = 1 / deals_left
    inputs[18] = squashed(board / spread)
    inputs[19] = squashed(board / 200)
    wait = (seat - table.deal) % table.players  # deals until this seat opens
    inputs[20] = wait == 0
    inputs[21] = wait == 1
    inputs[22] = wait / table.players
    inputs[23] = table.deal % table.players == richest_seat
    inputs[24] = table.counts_leftovers
    inputs[25] = table.skips_dead_ends
    inputs[26] = table.opera == FIRST_TURN
    inputs[27] = skill
    inputs[28] = (1 - skill) * sqrt(horizon) / 5
    inputs[29] = table.players / 4 - 1
    inputs[30] = 2 / table.players
    inputs[31] = 1


@lean
def _reckoned_chance(table: Table, seat: int) -> float:
    """With no weights: each purse wanders until the last deal, or a likely ruin."""
    poorest = table.chips[0]
    for other in range(table.players):
        poorest = min(poorest, table.chips[other])
    card = 1.0 if table.counts_leftovers else _MEAN_CARD
    step = _LEFTOVERS * card * sqrt(table.hand_size) + _BOXES * table.full_stake
    margin = (poorest - table.full_stake) / step
    spread = step * sqrt(min(float(table.max_deals - table.deal), 1 + margin + margin * margin))
    odds = 0.0
    for other in range(table.players):
        odds += exp(min((table.chips[other] - table.chips[seat]) / spread, _HOPELESS))
    return 1 / odds


@lean
def chance_of_winning(table: Table, seat: int, skill: float, network: Network) -> float:
    """Exact if the game ends here, with a shared win split."""
    winners = final_winners(table)
    if winners:
        return (winners >> seat & 1) / count_bits(winners)
    if not table.is_usual_deal:
        return _reckoned_chance(table, seat)
    describe_purses(table, seat, skill, network.inputs)
    return 1 / (1 + exp(-output(network)))
