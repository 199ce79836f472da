"""Mishaps at taps drawn by lot, in either edition."""

from random import Random

import tablee

RULES = {"centim": {"start": [50, 50]}, "nain-jaune": {"hand": 8, "max_deals": 2}}
SEATS = [{"name": "Léa"}, {"bot": "yardstick"}]
TAPS_FOR_A_MISHAP = 4


def reload(screen, tap):
    screen.page.reload()
    tap()


def roughen(screen, *kinds):
    """Gives the list of mishaps, which grows as they happen."""
    press, mishaps, chance = screen.press, [], Random(1)

    def rough_press(target):
        if chance.randrange(TAPS_FOR_A_MISHAP):
            return press(target)
        (screen.button(target) if isinstance(target, str) else target).first.wait_for()
        mishaps.append(kinds[len(mishaps) % len(kinds)])
        return mishaps[-1](screen, lambda: press(target))

    screen.press = rough_press
    return mishaps


def assert_no_tap_was_lost_or_doubled(record):
    """The page's player is the yardstick, so every move is known."""
    match = tablee.load(record | {"moves": []})
    for move in record["moves"]:
        assert move == tablee.bot_move(match, "yardstick"), match.move_count
        match.play(move)
    assert match.is_over
