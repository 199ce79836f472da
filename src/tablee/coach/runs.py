"""What a Nain Jaune hand can lay by itself, with nobody else's card (N5, N8)."""

from collections.abc import Iterable

from tablee.games.nain_jaune.cards import BOARD, Cards, in_order, rank_above, rank_of


def run_from(hand: Iterable[str], first: str) -> Cards:
    """`first`, then one card of each next rank that `hand` holds: a board card if there is one."""
    held = sorted(in_order(hand), key=lambda card: card not in BOARD)
    run = [first]
    while following := [card for card in held if rank_of(card) == rank_above(rank_of(run[-1]))]:
        run.append(following[0])
    return tuple(run)


def runs(hand: Iterable[str]) -> list[Cards]:
    """The run that each rank of `hand` would begin, longest first."""
    cards = in_order(hand)
    leads = {rank_of(card): card for card in sorted(cards, key=lambda card: card in BOARD)}
    found = [run_from(cards, card) for card in in_order(leads.values())]
    return sorted(found, key=lambda run: -len(run))


def ends_on_king(run: Cards) -> bool:
    return rank_above(rank_of(run[-1])) is None


def way_out(hand: Iterable[str], first: str | None = None) -> Cards | None:
    """An order that lays all of `hand` in one turn: every run but the last ends on a king."""
    cards = in_order(hand)
    for run in [run_from(cards, first)] if first else runs(cards):
        left = [card for card in cards if card not in run]
        if not left:
            return run
        if ends_on_king(run) and (rest := way_out(left)):
            return run + rest
    return None
