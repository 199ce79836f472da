"""One sitting: turns go round until the game ends or the players leave."""

from collections.abc import Sequence
from contextlib import closing, nullcontext
from itertools import chain

from tablee.bots import bot_move, levels
from tablee.cli.terminal.bots import WatchedBots
from tablee.cli.terminal.game_table import table_of
from tablee.cli.terminal.keyboard import Keyboard, Quit
from tablee.cli.terminal.saving import SaveFile
from tablee.cli.terminal.screen import ACCENT, FEAST, QUIET, Line
from tablee.core.errors import Refusal
from tablee.core.match import AnyMatch
from tablee.core.options import whole_number
from tablee.core.record import MAX_MOVES
from tablee.core.text import display_names
from tablee.lab.own_bot import BotFailed, OwnBot, bot_title
from tablee.locales import has_catalogue
from tablee.narration import title_of
from tablee.narration.house_rules import amendments, named_rules

_SECONDS_A_LINE = 0.35


class Session:
    def __init__(
        self, match: AnyMatch, bots: Sequence[str | None], keyboard: Keyboard, file: SaveFile
    ) -> None:
        self._match = match
        self._bots = bots
        self._keyboard = keyboard
        self._screen = keyboard.screen
        self._file = file
        self._table = table_of(match.game)
        self._names = display_names([self._screen.fit(name) for name in match.players])
        people = [seat for seat, level in enumerate(bots, 1) if level is None]
        self._watched = keyboard.interactive and bool(people)
        self._curtained = keyboard.interactive and len(people) > 1
        self._reader = people[0] if len(people) == 1 else None  # whose secrets the story may tell
        keyboard.game, keyboard.rules = match.game, match.rules
        # Piped moves wait for the compiler, so that a seed always gives the same game.
        self._watched_bots = WatchedBots(match, filter(None, bots)) if self._watched else None
        self._has_told_of_stand_in = False

    def play(self) -> None:
        try:
            with closing(self._watched_bots) if self._watched_bots else nullcontext():
                self._introduce()
                while not self._match.is_over:
                    self._turn()
            self._conclude()
        except (Quit, KeyboardInterrupt):
            self._file.save()
        except BotFailed as failure:
            raise failure.saved_in(self._file.path) if self._file.path else failure from None
        self._file.say_where()

    def _introduce(self) -> None:
        screen, match = self._screen, self._match
        slug = match.game.slug
        screen.heading(title_of(match.game, screen.language), "Tablée")
        if has_catalogue(slug):
            pitch = amendments(match.game, match.rules, screen.language).pitch
            screen.write(pitch or screen.words(f"{slug}.pitch"), "bold")
            screen.say(f"{slug}.credit", QUIET)
        screen.say("terminal.seated", names=self._names)
        for level in dict.fromkeys(filter(None, self._bots)):
            names = [
                name for name, its in zip(self._names, self._bots, strict=True) if its == level
            ]
            strength = bot_title(level, screen.language)
            strength = strength if isinstance(level, OwnBot) else strength.lower()
            screen.say("terminal.bots", names=names, count=len(names), level=strength)
        if match.rules:
            screen.say("terminal.house_rules", rules=named_rules(match.game, match.rules))
        if self._watched:
            screen.say(f"{self._table.catalogue}.intro")
            screen.say("terminal.commands", QUIET)
        screen.skip_line()
        if match.move_count and not match.is_over:
            screen.say("terminal.resumed", count=match.move_count)
        for line in self._story(match.move_count):
            self._write(line)

    def _conclude(self) -> None:
        self._table.draw_table(self._screen, self._match.view(), self._names)
        self._screen.skip_line()
        if winners := [self._names[seat - 1] for seat in self._match.winners]:
            self._screen.say("terminal.bravo", FEAST, names=winners)
        elif self._match.to_move is None:
            self._screen.say("terminal.no_winner")
        else:
            self._screen.say("common.error.move_limit", limit=MAX_MOVES)

    def _turn(self) -> None:
        seat, first = self._match.to_move, self._match.move_count + 1
        assert seat is not None
        if level := self._bots[seat - 1]:
            self._bot_turn(seat, level)
        elif self._curtained:
            self._curtained_turn(seat)
        else:
            self._person_turn(seat)
            first = self._match.move_count  # the earlier moves were told as they were made
        self._screen.skip_line()
        self._tell(first, paced=self._watched)

    def _bot_turn(self, seat: int, level: str) -> None:
        slow = not isinstance(level, OwnBot) and levels(self._match.game)[level].searches
        with self._screen.thinking(self._names[seat - 1]) if slow else nullcontext():
            while self._play(seat, self._bot_move(level)):
                pass

    def _bot_move(self, level: str) -> str:
        seed = whole_number(self._match.extras.get("seed"))
        if isinstance(level, OwnBot):
            return level.move(self._match, seed)
        if self._watched_bots is None:
            return bot_move(self._match, level, seed)
        move, by_stand_in = self._watched_bots.choose(level, seed)
        if by_stand_in and not self._has_told_of_stand_in:
            self._screen.say("terminal.waking", QUIET)
            self._has_told_of_stand_in = True
        return move

    def _curtained_turn(self, seat: int) -> None:
        self._screen.skip_line()
        self._keyboard.forget_typed_ahead()  # a line too many must not lift the next curtain
        self._screen.say("terminal.curtain", ACCENT, name=self._names[seat - 1])
        self._keyboard.wait("terminal.lift_curtain")
        with self._screen.in_private():
            self._person_turn(seat)

    def _person_turn(self, seat: int) -> None:
        def draw() -> None:
            self._table.draw_table(self._screen, self._match.view(seat), self._names)
            self._table.draw_hand(self._screen, self._match.view(seat))

        draw()
        self._keyboard.redraw = draw
        while True:
            try:
                if not self._play(seat, self._ask_move(seat)):
                    break
            except Refusal as refusal:
                self._screen.refuse(refusal)
            else:
                self._tell(self._match.move_count, paced=False)
                self._table.draw_hand(self._screen, self._match.view(seat))
        self._keyboard.redraw = None

    def _ask_move(self, seat: int) -> str:
        view = self._match.view(seat)
        if self._keyboard.interactive:
            return self._table.ask_move(self._keyboard, view, self._names)
        line = ""
        while not line:
            line = self._keyboard.ask(self._names[seat - 1], f"{self._table.catalogue}.help.line")
        return self._table.read_move(view, line)

    def _play(self, seat: int, move: str) -> bool:
        """Play and save, and say whether the turn goes on."""
        match = self._match
        match.play(move)
        self._file.save()
        if match.is_over or match.to_move != seat:
            return False
        return not self._table.ends_turn(match.events(since=match.move_count)[0])

    def _story(self, since: int) -> list[Line]:
        events = list(chain.from_iterable(self._match.events(self._reader, since)))
        return list(self._table.story(events, self._names))

    def _tell(self, since: int, paced: bool) -> None:
        for line in self._story(since):
            self._write(line)
            if paced and line.waits and not self._match.is_over:
                self._screen.skip_line()
                self._keyboard.wait("terminal.go_on")
                self._screen.skip_line()
            elif paced:
                self._keyboard.pause(_SECONDS_A_LINE)

    def _write(self, line: Line) -> None:
        if line.opens:
            self._screen.skip_line()
        self._screen.write(line.phrase.text(self._screen.language), line.style, "   ")
