"""A Centim turn, step by step or on one line. `turn` and `choices` judge every answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rich.text import Text

from tablee.cli.terminal.centim.adding import ask_total
from tablee.cli.terminal.centim.drawing import draw_hand, draw_laying
from tablee.cli.terminal.centim.speech import in_notation, is_notation
from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.screen import ACCENT, QUIET
from tablee.cli.terminal.spoken import plain_words
from tablee.coach.sums import turn_sum
from tablee.core.errors import MalformedMove, Refusal
from tablee.games.centim import choices, turn
from tablee.games.centim.cards import Cards
from tablee.games.centim.moves import Move
from tablee.games.centim.notation import format_move, parse_move
from tablee.games.centim.view import View

_BACK = ("back", "undo", "retour", "annule", "annuler", "<")
_STAGES = ("add", "lay", "bid", "discard", "draw")
# Each question's stage and rule.
_QUESTIONS = {
    "barter": ("add", "barter"),
    "add": ("add", "C4"),
    "tap": ("add", "C4"),
    "total": ("lay", "C5"),
    "borrow": ("lay", "catch_up"),
    "bid": ("bid", "C7"),
    "discard": ("discard", "C8"),
    "take": ("draw", "salvage"),
}


class _Back(Exception):
    """The player takes their last answer back."""


class _WholeTurn(Exception):
    def __init__(self, move: Move) -> None:
        self.move = move


class Guide:
    """Each step takes the turn so far and gives it back, with its own clause if it has one."""

    def __init__(self, keyboard: Keyboard, view: View, names: Sequence[str]) -> None:
        self._keyboard = keyboard
        self._screen = keyboard.screen
        self._view = view
        self._names = names
        self._answered: list[tuple[int, Move]] = []  # the steps that `back` returns to
        self._asked = False
        self._stage = ""
        self._sums_done: set[tuple[int, ...]] = set()

    def ask_move(self) -> str:
        steps: tuple[Callable[[Move], Move], ...] = (
            *(self._barter, self._add, self._tap, self._total),
            *(self._lay, self._bid, self._discard, self._take),
        )
        index, move = 0, Move()
        while index < len(steps):
            self._asked = False
            try:
                grown = steps[index](move)
            except _Back:
                index, move = self._answered.pop() if self._answered else (0, Move())
            except _WholeTurn as typed:
                if self._accepts(typed.move):
                    return format_move(typed.move)
            except Refusal as refusal:  # the sum cannot be laid: choose other cards
                self._screen.refuse(refusal)
                index, move = steps.index(self._add), Move(move.barter)
                self._answered = [answer for answer in self._answered if answer[0] < index]
                self._show_hand(move)
            else:
                if self._asked and steps[index] != self._total:
                    self._answered.append((index, move))
                index, move = index + 1, grown
        return format_move(move)

    def _accepts(self, move: Move) -> bool:
        try:
            turn.check_picks(self._opening(move), move.add, move.tap)
            self._total(move)
            turn.resolve(self._view, move)
        except Refusal as refusal:
            self._screen.refuse(refusal)
        except _Back:
            pass
        else:
            return True
        return False

    def _barter(self, move: Move) -> Move:
        rivals = {o.barter.seat for o in choices.openings(self._view) if o.barter}
        if not rivals:
            return move
        self._enter("add")
        for seat in sorted(rivals):
            units = self._view.score_cards[seat - 1][1]
            name = self._names[seat - 1]
            self._screen.say("terminal_centim.rival", seat=seat, name=name, card=units)
        move = self._ask("barter", move, self._opening)
        if move.barter:
            self._show_hand(move)
        return move

    def _add(self, move: Move) -> Move:
        if not self._can_advance(move):
            self._screen.say("terminal_centim.stuck", "bold")
            return move
        return self._ask("add", move, self._check_picks)

    def _tap(self, move: Move) -> Move:
        cards = self._opening(move).score_cards
        if not cards or not self._can_advance(move):
            return move
        return self._ask("tap", move, self._check_picks, cards=cards)

    def _total(self, move: Move) -> Move:
        addition = turn_sum(self._opening(move).score, move.add, move.tap)
        terms = addition.values
        if len(terms) > 1 and terms not in self._sums_done:
            has_calculator = self._view.first == self._view.seat
            ask_total(
                self._screen, lambda prompt: self._line("total", prompt), addition, has_calculator
            )
            self._sums_done.add(terms)
        return move

    def _lay(self, move: Move) -> Move:
        loans = [
            " ".join(map(str, laying.borrowed))
            for laying in choices.advances(self._view, self._opening(move))
            if (laying.add, laying.tap) == (move.add, move.tap) and laying.borrowed
        ]
        if loans:
            move = self._ask("borrow", move, self._laying, loans=loans)
        laying = self._laying(move)
        if laying.advances:
            draw_laying(self._screen, self._view, laying)
        return move

    def _bid(self, move: Move) -> Move:
        if choices.bids(self._view, self._laying(move)) == [None]:
            return move
        return self._ask("bid", move, self._check_all)

    def _discard(self, move: Move) -> Move:
        cards = self._discardable(move)
        if not cards:
            return move
        options = self._view.options
        if options.discard_adds and self._laying(move).score < options.goal - 1:
            self._enter("discard")
            self._screen.say("terminal_centim.discard_adds")
        return self._ask("discard", move, self._check_all, cards=cards)

    def _take(self, move: Move) -> Move:
        cards = choices.takes(self._view, self._laying(move), move.bid, move.discard)[1:]
        if not cards:
            return move
        self._enter("draw")
        self._screen.say("terminal_centim.salvageable", cards=cards)
        return self._ask("take", move, self._check_all)

    def _ask(
        self, clause: str, move: Move, check: Callable[[Move], object], **figures: Any
    ) -> Move:
        prompt = self._screen.words(f"terminal_centim.ask.{clause}", **figures)
        while True:
            try:
                answer = self._read(clause, self._line(clause, prompt), move)
                grown = replace(move, **{clause: getattr(answer, clause)})
                check(grown)
            except Refusal as refusal:
                self._screen.refuse(refusal)
            else:
                return grown

    def _read(self, clause: str, line: str, move: Move) -> Move:
        """An answer is some cards, with or without the step's word. An early one may be a turn."""
        # `add 6 9` is a whole turn, while `I add six and nine` only answers the question.
        is_written_turn = clause == "add" and is_notation(line)
        line = in_notation(line, clause)
        if not line:
            return Move()
        if clause == "discard" and line.removeprefix("discard ") == "all":
            return Move(discard=self._discardable(move))
        if clause == "tap":
            line = " ".join("10" if word == "0" else word for word in line.split())
        typed = parse_move(line if line[0].isalpha() else f"{clause} {line}")
        only_this = typed == Move(**{clause: getattr(typed, clause)})
        is_turn = not only_this or typed == Move() or is_written_turn
        if is_turn and (clause == "add" or not self._answered):
            raise _WholeTurn(replace(typed, barter=typed.barter or move.barter))
        if not only_this:
            raise MalformedMove("terminal_centim.error.other_step")
        return typed

    def _line(self, question: str, prompt: str) -> str:
        stage, rule = _QUESTIONS[question]
        self._enter(stage)
        self._asked = True
        help = f"terminal_centim.help.{question}"
        answer = self._keyboard.ask(prompt, help, rule, hand=self._view.options.hand)
        if plain_words(answer).strip("! ") in _BACK:
            raise _Back
        return answer

    def _enter(self, stage: str) -> None:
        """Show the steps in their order, with the current one marked."""
        if stage == self._stage:
            return
        first, self._stage = not self._stage, stage
        steps = []
        for name in _STAGES:
            word = self._screen.words(f"terminal_centim.stage.{name}")
            if name != "bid" or self._view.players > 1:
                steps.append(Text(f"[{word}]", ACCENT) if name == stage else Text(word, QUIET))
        bar = Text.assemble((" · ", QUIET)).join(steps)
        if bar.cell_len >= self._screen.width:
            bar = Text(" ").join(steps)
        self._screen.show([Text(), Text.assemble(" ", bar)])
        if first and self._view.round == 1:
            self._screen.say("terminal_centim.tip", QUIET)

    def _show_hand(self, move: Move) -> None:
        draw_hand(self._screen, replace(self._view, hand=self._opening(move).hand))

    def _opening(self, move: Move) -> turn.Opening:
        return turn.begin(self._view, move.barter)

    def _laying(self, move: Move) -> turn.Laying:
        return turn.lay(self._view, self._opening(move), move.add, move.tap, move.borrow)

    def _can_advance(self, move: Move) -> bool:
        return any(choices.advances(self._view, self._opening(move)))

    def _discardable(self, move: Move) -> Cards:
        return max(choices.discards(self._laying(move), move.bid), key=len)

    def _check_picks(self, move: Move) -> None:
        turn.check_picks(self._opening(move), move.add, move.tap)

    def _check_all(self, move: Move) -> None:
        turn.resolve(self._view, move)
