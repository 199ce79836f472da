"""Solves puzzles through the page."""

import re

from tablee.coach import puzzles


def solve_puzzle(screen):
    """The coach's own solution only decides what to tap."""
    kind, level, seed = screen.page.locator(".puzzle.open").get_attribute("data-key").split()
    solution = puzzles.solve(puzzles.make_puzzle(kind, int(level), int(seed)))
    for card in solution.cards:
        _touch_hand(screen, card)
    for card in solution.tapped:
        screen.press(_score_card(screen, card))
    if kind != "count":
        screen.press("Valider")
    if kind in ("count", "farthest"):
        screen.enter_number(solution.total)
    screen.page.locator(".puzzle.solved").wait_for()


def _touch_hand(screen, card):
    free = f'.hand [data-card="{card}"][aria-pressed=false]:not(.lent)'
    screen.press(screen.page.locator(free))


def _score_card(screen, card):
    cards = screen.page.locator(".own .score [aria-pressed=false]:not(.lent)")
    return cards.and_(screen.page.get_by_label(re.compile(rf"\s{card}$")))
