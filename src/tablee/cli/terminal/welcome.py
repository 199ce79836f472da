"""Asks what to play, and with whom."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from tablee.bots import find_level, is_available, levels
from tablee.cli.terminal.game_table import table_of
from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.screen import QUIET
from tablee.cli.terminal.seats import USUAL_LEVEL, Seat, read_seats, usual_level
from tablee.core.errors import InvalidSetup, Refusal
from tablee.core.game import AnyGame
from tablee.core.options import whole_number
from tablee.games import GAMES, find_game
from tablee.locales import has_catalogue
from tablee.narration import title_of

Answer = TypeVar("Answer")
_OFFERED_LEVELS = (USUAL_LEVEL, "normal", "expert")


def ask_game(keyboard: Keyboard) -> AnyGame:
    screen = keyboard.screen
    screen.heading("Tablée", screen.words("terminal.welcome.aside"))
    screen.skip_line()
    for number, game in enumerate(GAMES.values(), 1):
        screen.write(title_of(game, screen.language), "bold", f"  {number}  ")
        if has_catalogue(game.slug):
            screen.write(screen.words(f"{game.slug}.pitch"), QUIET, "     ")
    screen.skip_line()
    return _ask(keyboard, "game", "1", lambda text: find_game(_numbered(text, list(GAMES))))


def usual_seats(keyboard: Keyboard, game: AnyGame) -> list[Seat]:
    bots = [Seat(level=usual_level(game))] * (table_of(game).usual_players - 1)
    return [Seat(keyboard.screen.words("terminal.welcome.player")), *bots]


def ask_seats(keyboard: Keyboard, game: AnyGame) -> list[Seat]:
    def read_people(text: str) -> list[Seat]:
        seats = read_seats(game, text.strip(", "))
        game.read_rules({}, max(len(seats), game.players[0]))
        return seats

    def read_count(text: str) -> int:
        count = whole_number(text)
        if count is None or not fewest <= count <= most:
            raise InvalidSetup("terminal.error.not_between", lowest=fewest, highest=most)
        return count

    people = _ask(keyboard, "people", keyboard.screen.words("terminal.welcome.player"), read_people)
    fewest, most = max(game.players[0] - len(people), 0), game.players[-1] - len(people)
    usual = str(max(table_of(game).usual_players - len(people), 0))
    count = _ask(keyboard, "bots", usual, read_count, lowest=fewest, highest=most) if most else 0
    return people + [Seat(level=_ask_level(keyboard, game))] * count if count else people


def _ask_level(keyboard: Keyboard, game: AnyGame) -> str:
    known = levels(game)
    offered = [name for name in _OFFERED_LEVELS if name in known and is_available(known[name])]
    if len(offered) < 2:
        return offered[0] if offered else usual_level(game)
    for number, level in enumerate(offered, 1):
        keyboard.screen.write(keyboard.screen.words(f"common.level.{level}"), lead=f"  {number}  ")
    return _ask(keyboard, "level", "1", lambda text: find_level(game, _numbered(text, offered)))


def _ask(
    keyboard: Keyboard, topic: str, usual: str, read: Callable[[str], Answer], **figures: int
) -> Answer:
    prompt = keyboard.screen.words(f"terminal.welcome.{topic}", usual=usual, **figures)
    while True:
        try:
            return read(keyboard.ask(prompt, f"terminal.help.{topic}") or usual)
        except Refusal as refusal:
            keyboard.screen.refuse(refusal)


def _numbered(text: str, names: Sequence[str]) -> str:
    number = whole_number(text)
    if number is not None and not 1 <= number <= len(names):
        raise InvalidSetup("terminal.error.not_between", lowest=1, highest=len(names))
    return text if number is None else names[number - 1]
