"""Makes the tables on which the Centim expert's solo search ends, from the solver's answers.

python scripts/train_centim_solo.py [--out FILE]
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import (
    MAX_TENS,
    USUAL_GOAL,
    USUAL_HAND,
    cards_showing,
    full_deck,
    without,
)
from tablee.kernel.centim.hands import HANDS, list_hands
from tablee.kernel.centim.plain import cards_of, heap_of
from tablee.kernel.centim.search.alone import ANSWERS, STEPS, first_guess, kind_of
from tablee.kernel.centim.solo.layout import code
from tablee.kernel.centim.solo.moves import code_of
from tablee.kernel.centim.solo.solver import Solved, solve_down_to
from tablee.kernel.chance import Chance, below, new_chance, shuffle
from tablee.kernel.jit import lean

Numbers = NDArray[np.int64]

_SAMPLES = 200_000  # for each score
_LONGEST_PILE = len(full_deck(1)) - USUAL_HAND
_KINDS = (MAX_TENS + 1, MAX_TENS + 1, USUAL_HAND, _LONGEST_PILE + 1)
_HEAPS = np.zeros(HANDS, np.int64)
list_hands(USUAL_HAND, _HEAPS)
_HANDS = [cards_of(hand) for hand in _HEAPS.tolist()]


def learn_lengths(solved: Solved, lengths: NDArray[np.int16]) -> None:
    """A hand that the deck cannot give keeps its 0."""
    deck = without(full_deck(1), cards_showing(solved.score))
    possible = np.array([not without(hand, deck) for hand in _HANDS])
    codes = np.array([code(hand) for hand in _HANDS])[possible]
    lengths[solved.score, possible] = np.round(STEPS * solved.many(codes, 0 * codes))


def learn_delays(solved: Solved, lengths: NDArray[np.int16], delays: NDArray[np.int16]) -> None:
    deck = [heap_of([card]) for card in without(full_deck(1), cards_showing(solved.score))]
    samples, guesses = np.zeros((2 + len(_KINDS), _SAMPLES), np.int64), np.zeros(_SAMPLES)
    _sample(lengths, solved.score, np.array(deck), new_chance(solved.score), samples, guesses)
    kinds = np.ravel_multi_index(tuple(samples[2:]), _KINDS)
    missed = STEPS * solved.many(samples[0], samples[1]) - guesses
    totals, counts = (np.bincount(kinds, weights, delays[0].size) for weights in (missed, None))
    delays[solved.score] = np.round(totals / np.maximum(counts, 1)).reshape(_KINDS)


@lean
def _sample(
    lengths: NDArray[np.int16],
    score: int,
    deck: Numbers,
    chance: Chance,
    samples: Numbers,
    guesses: NDArray[np.float64],
) -> None:
    """Hands with a pile that outlasts the draw: their two codes, their kind, and the guess."""
    for index in range(len(guesses)):
        shuffle(chance, deck, len(deck))
        held = below(chance, USUAL_HAND)
        end = USUAL_HAND + 1 + below(chance, min(held + _LONGEST_PILE, len(deck)) - USUAL_HAND)
        kept = pile = 0
        for place in range(end):
            kept += deck[place] * (place < held)
            pile += deck[place] * (place >= held)
        samples[0, index], samples[1, index] = code_of(kept), code_of(pile)
        for row, number in enumerate(kind_of(kept, pile)):
            samples[2 + row, index] = number
        guesses[index] = first_guess(lengths, score, kept, pile)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--out", type=Path, default=ANSWERS)
    out = parser.parse_args().out
    lengths, delays = (
        np.zeros((USUAL_GOAL, HANDS), np.int16),
        np.zeros((USUAL_GOAL, *_KINDS), np.int16),
    )
    for solved in solve_down_to(0):
        learn_lengths(solved, lengths)
        learn_delays(solved, lengths, delays)
    np.savez_compressed(out, lengths=lengths, delays=delays)


if __name__ == "__main__":
    main()
