"""The way through home's door, and round the set-up's table. In French."""

import re

from tests.web.company import pick_player


def open_tool(screen, name):
    """From home."""
    screen.press("Classe et outils")
    screen.press(name)


def unfold_rules(screen):
    screen.press("Règles maison")
    return screen


def seat_character(screen, name="Pompon"):
    screen.press("Ajouter")
    screen.press(re.compile(f"^{name} "))


def seat_newcomer(screen, name):
    screen.press("Ajouter")
    screen.press("Quelqu’un d’autre")
    pick_player(screen, name)


def tap_place(screen, number, then):
    screen.press(re.compile(f"^Place {number}\\s"))
    screen.press(then)
