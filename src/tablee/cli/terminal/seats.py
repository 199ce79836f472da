"""Who sits where: `--seats`, and the record's `bots`."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.bots import find_level, level_or_random
from tablee.bots.personas import PERSONAS, bot_name
from tablee.cli.terminal.screen import WARNING, Screen
from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch
from tablee.core.text import clean_name, quote
from tablee.lab.own_bot import OwnBot, known_bot, names_a_file, read_bot

USUAL_LEVEL = "easy"


@dataclass(frozen=True, slots=True)
class Seat:
    """A person has a name, and a bot has a level."""

    name: str | None = None
    level: str | None = None


def usual_level(game: AnyGame) -> str:
    return level_or_random(game, USUAL_LEVEL)


def read_seats(game: AnyGame, text: str, loads_files: bool = False) -> list[Seat]:
    """Only the command line `loads_files`."""
    seats = []
    for item in text.split(","):
        kind, _, level = item.partition(":")
        is_bot = kind.strip().lower() in ("bot", "robot")
        if is_bot or (loads_files and level and names_a_file(item)):
            bot = (level or usual_level(game)) if is_bot else item
            seats.append(Seat(level=known_bot(game, read_bot(bot) if loads_files else bot)))
        else:
            seats.append(Seat(name=clean_name(item)))
    return seats


def names_of(seats: Sequence[Seat]) -> list[str]:
    people = [seat.name for seat in seats if seat.name]
    names: list[str] = []
    for seat in seats:
        kind = seat.level if seat.level in PERSONAS else USUAL_LEVEL
        names.append(seat.name or bot_name(kind, people + names))
    return names


def saved_levels(match: AnyMatch, screen: Screen) -> list[str | None]:
    """Each seat's level, or `None` for a person. The record may have been edited, or be newer."""
    saved = match.extras.get("bots")
    if not isinstance(saved, list) or len(saved) != len(match.players):
        if saved is not None:
            screen.say("terminal.unreadable_bots", WARNING)
        return [None] * len(match.players)
    levels: list[str | None] = []
    for name, level in zip(match.names, saved, strict=True):
        if isinstance(level, OwnBot):  # from `--seats`: a file gives mere text
            levels.append(level)
            continue
        try:
            levels.append(find_level(match.game, quote(level)) if level else None)
        except InvalidSetup:
            usual = usual_level(match.game)
            other = screen.words(f"common.level.{usual}").lower()
            is_file = isinstance(level, str) and names_a_file(level)
            key = "lab_bot.not_loaded" if is_file else "terminal.stand_in"
            screen.say(key, WARNING, name=name, level=quote(level), other=other)
            levels.append(usual)
    return levels
