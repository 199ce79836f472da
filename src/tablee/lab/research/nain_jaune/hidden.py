"""Shuffles that would have shown one seat the very same game."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from tablee.core.seats import clockwise_from
from tablee.games.nain_jaune.cards import DECK, rank_of
from tablee.games.nain_jaune.events import DealBegan, Laid, WentOut
from tablee.games.nain_jaune.moves import Move
from tablee.games.nain_jaune.view import View
from tablee.lab.research.sampling import Unknowns
from tablee.lab.research.steps import Seen


def imagine(
    view: View, seen: Seen, moves: Sequence[Move], random: Random
) -> tuple[list[list[str]], list[Move]]:
    deals: list[dict[int, list[str]]] = []  # the hands, opener first
    for event in chain.from_iterable(seen):
        if isinstance(event, DealBegan):
            deals.append({seat: [] for seat in clockwise_from(event.opener, view.players)})
        elif isinstance(event, Laid):
            deals[-1][event.seat].append(event.card)
        elif isinstance(event, WentOut):
            for seat, hand in enumerate(event.hands, 1):
                deals[-1][seat] += hand
    if view.to_move is not None:
        for seat, cards in _present_hands(view, random).items():
            deals[-1][seat] += cards
    return [_deck(list(hands.values()), random) for hands in deals], list(moves)


def _present_hands(view: View, random: Random) -> dict[int, list[str]]:
    unseen = [number for number, card in enumerate(DECK) if card not in view.hand + view.laid]
    unknowns = Unknowns([unseen])
    rivals = [seat for seat in range(1, view.players + 1) if seat != view.seat]
    for seat in rivals:
        lot = unknowns.add_lot(view.hand_sizes[seat - 1])
        for number in unseen:
            if rank_of(DECK[number]) in view.said_sans[seat - 1] and not view.options.hold_back:
                unknowns.require([lot], number, most=0)
    unknowns.add_lot(view.talon_size)
    dealt = unknowns.deal(random)
    hands = {seat: [DECK[number] for number in dealt[lot]] for lot, seat in enumerate(rivals)}
    return {**hands, view.seat or 0: list(view.hand)}


def _deck(hands: list[list[str]], random: Random) -> list[str]:
    talon = [card for card in DECK if not any(card in hand for hand in hands)]
    return [card for block in (*hands, talon) for card in random.sample(block, len(block))]
