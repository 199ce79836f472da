"""The terminal table. `game_table.py` says what each game's package here must offer."""

import argparse
from contextlib import suppress
from dataclasses import replace

from tablee.cli.arguments import chosen_rules, chosen_variant
from tablee.cli.terminal import seats, welcome
from tablee.cli.terminal.keyboard import Keyboard, Quit
from tablee.cli.terminal.saving import SaveFile
from tablee.cli.terminal.screen import Screen
from tablee.cli.terminal.session import Session
from tablee.core.errors import InvalidSetup
from tablee.core.match import AnyMatch, Match
from tablee.core.record_file import read_record
from tablee.games import find_game


def play(options: argparse.Namespace) -> None:
    keyboard = Keyboard(Screen(options.lang))
    with suppress(Quit):  # before the deal, there is nothing to lose
        resumed = options.resume is not None
        match = _resume(options) if resumed else _deal(options, keyboard)
        file = SaveFile.open(match, keyboard, options.save, options.resume)
        Session(match, seats.saved_levels(match, keyboard.screen), keyboard, file).play()


def _deal(options: argparse.Namespace, keyboard: Keyboard) -> AnyMatch:
    variant = chosen_variant(options)
    rules = chosen_rules(options, variant)
    options.game = variant.game if variant else options.game
    game = welcome.ask_game(keyboard) if options.game is None else find_game(options.game)
    keyboard.game = game
    if options.seats is not None:
        seated = seats.read_seats(game, options.seats, loads_files=True)
    elif keyboard.interactive or options.game is None:
        seated = welcome.ask_seats(keyboard, game)
    else:  # the piped lines are moves, not answers
        seated = welcome.usual_seats(keyboard, game)
    game.read_rules(rules, len(seated))  # first, as there are only so many names for bots
    match = Match.start(game, seats.names_of(seated), rules, options.seed)
    match.extras["bots"] = [seat.level for seat in seated]
    if variant and variant.name:
        match.extras["variant"] = variant.name
    return match


def _resume(options: argparse.Namespace) -> AnyMatch:
    record = read_record(options.resume)
    game = find_game(record.game)
    if options.game is not None and find_game(options.game) is not game:
        raise InvalidSetup("terminal.error.other_game", game=game.name)
    extras = dict(record.extras)
    if options.seed is not None:
        extras["seed"] = options.seed
    if options.seats is not None:
        seated = seats.read_seats(game, options.seats, loads_files=True)
        if len(seated) != len(record.players):
            raise InvalidSetup("terminal.error.seat_count", count=len(record.players))
        extras["bots"] = [seat.level for seat in seated]
        names = [seat.name or name for seat, name in zip(seated, record.players, strict=True)]
        record = replace(record, players=names)
    return Match.replay(game, replace(record, extras=extras))
