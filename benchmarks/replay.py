"""CPU time of `tablee replay`, which must be linear in the number of moves up to the limit."""

import io
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import tablee
from tablee import cli
from tablee.core.match import AnyMatch
from tablee.games.centim.cards import cards_showing, full_deck, without

MOST_GROWTH = 2  # of the time a move, from the smallest record to the largest


def long_centim() -> AnyMatch:
    """Nobody adds and everybody discards, up to the limit, so reshuffles are frequent."""
    match = tablee.new_match("centim", list("ABCD"), seed=1)
    while not match.is_over:
        match.play("discard " + " ".join(map(str, match.view(match.to_move).hand[:3])))
    return match


def long_nain_jaune() -> AnyMatch:
    """Eight rich players hold back all but the board cards, whose boxes would ruin them."""
    rules = {"hold_back": True, "dead_end": "skip", "chips": 1000, "leftovers": "count"}
    match = tablee.new_match("nain-jaune", list("ABCDEFGH"), rules | {"opera": "unanswered"}, 1)
    while not match.is_over:
        match.play(min(match.legal_moves(), key=lambda move: ("!" not in move, move != "pass")))
    return match


def widest_position() -> AnyMatch:
    """Every house rule on, six different cards in hand, and every value in the discard pile."""
    start = [12, 95, 86, 77]
    top = [1, 2, 3, 4, 5, 10] * 2 + [6, 7, 8, 9, 10, 4] + [1, 2, 3, 6, 8, 9]
    rest = without(full_deck(4), [*top, *(card for s in start for card in cards_showing(s))])
    discards = [" ".join(map(str, top[seat * 6 : seat * 6 + 6])) for seat in (1, 2, 3)]
    return tablee.load(
        {
            "format": 1,
            "game": "centim",
            "players": list("ABCD"),
            "rules": {"start": start, "barter": True, "salvage": True, "catch_up": True},
            "shuffles": [[*top, *rest]],
            "moves": ["pass", *(f"discard {cards}" for cards in discards)],
        }
    )


def seconds(path: Path, *flags: str) -> float:
    began = time.process_time()
    with redirect_stdout(io.StringIO()):
        if cli.main(["replay", str(path), *flags]):
            raise SystemExit("The record was refused.")
    return time.process_time() - began


def main(path: Path) -> int:
    growths = []
    for whole in (long_centim(), long_nain_jaune()):
        costs = []
        for size in (whole.move_count // 100, whole.move_count // 10, whole.move_count):
            match = whole.rewound(size)
            match.save(path)
            checked, told = seconds(path, "--json"), seconds(path)
            costs.append(checked / size)
            print(f"{match.game.name}, {size} moves: --json {checked:.2f} s, in words {told:.2f} s")
        growths.append(costs[-1] / costs[0])
    match = widest_position()
    match.save(path)
    listed = seconds(path, "--json", "--legal")
    print(f"--legal, {sum(1 for _ in match.legal_moves())} moves: {listed:.1f} s")
    return int(max(growths) > MOST_GROWTH)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(main(Path(folder, "record.json")))
