"""Plays either game through the page alone."""

from tests.web import centim_player, nain_jaune_player

# Whatever this screen is waiting for its player to do.
CALLS = {
    "end": ".ending",
    "count": nain_jaune_player.CALLS["count"],
    "pause": f":is({centim_player.CALLS['pause']}, {nain_jaune_player.CALLS['pause']})",
    "curtain": "[data-key=reveal]",
    "centim": centim_player.CALLS["centim"],
    "nain-jaune": nain_jaune_player.CALLS["nain-jaune"],
}


def waiting_for(screen):
    return screen.page.evaluate(
        "calls => Object.keys(calls).find(name => document.querySelector(calls[name]))", CALLS
    )


def step(screen, server, level="yardstick"):
    """Do the one thing that the screen is waiting for, if any, and say what it was."""
    call = waiting_for(screen)
    if call == "count":
        nain_jaune_player.count_cards(screen)
    elif call in ("pause", "curtain"):
        screen.press(screen.page.locator(CALLS[call]))
    elif call == "centim":
        centim_player.take_turn(screen, server, level)
    elif call == "nain-jaune":
        nain_jaune_player.play_nain_jaune_move(screen)
    return call


def play_to_the_end(screen, server, level="yardstick"):
    while True:
        screen.page.locator(", ".join(CALLS.values())).first.wait_for()
        if step(screen, server, level) == "end":
            return
