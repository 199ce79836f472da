"""A Centim turn in a child's words."""

from collections.abc import Iterator
from dataclasses import replace

from tablee.coach.hints.hint import Adviser, Hint
from tablee.games.centim.cards import TEN, USUAL_GOAL, cards_showing
from tablee.games.centim.choices import advances, move_of, openings
from tablee.games.centim.moves import Move
from tablee.games.centim.notation import format_move
from tablee.games.centim.turn import Turn, count_tens, resolve, terms
from tablee.games.centim.view import View
from tablee.locales import Phrase

_HOME_STRETCH = 70


def sure_move(view: View) -> Move | None:
    """The shortest turn that wins at once, if there is one."""
    wins = [
        move_of(opening, way)
        for opening in openings(view)
        for way in advances(view, opening)
        if way.wins
    ]
    return min(
        wins, key=lambda move: (bool(move.barter), len(move.add) + len(move.tap)), default=None
    )


def explain(view: View, move: Move) -> Hint:
    turn = resolve(view, move)
    farthest = max((way.score for way in advances(view, turn.opening)), default=None)
    return Hint(
        move=format_move(move),
        nudge=_nudge(turn, farthest),
        pointer=_pointer(move),
        cards=(move.barter.card,) if move.barter else move.add if move.tap else _pointed(move),
        tapped=() if move.barter else move.tap,
        actions=tuple(actions(view, move, "page_hints.centim.do")),
        reasons=tuple(_reasons(view, turn, farthest)),
    )


def actions(view: View, move: Move, voice: str) -> Iterator[Phrase]:
    """One sentence for each step of the turn. `voice` is where their keys begin."""
    turn = resolve(view, move)
    opening, score = turn.opening, turn.laying.score

    def say(key: str, /, **figures: object) -> Phrase:
        return Phrase(f"{voice}.{key}", figures)

    if move.barter:
        rival = view.scores[move.barter.seat - 1]
        yield say("barter", given=move.barter.card, taken=cards_showing(rival)[1], rival=rival)
    if turn.laying.advances:
        written = terms(opening, move.add, move.tap)
        wording = _wording(move) if len(written) > 1 else "single"
        yield say(wording, add=move.add, tap=move.tap, terms=written, total=score)
    else:
        yield say("stand", score=score)
    if move.borrow:
        yield say("borrow", cards=move.borrow)
    if move.bid:
        yield say("bid", card=move.bid)
    if move.discard:
        yield say("discard", cards=move.discard)
    if move.take:
        yield say("take", card=move.take)


def _wording(move: Move) -> str:
    return "add_tap" if move.add and move.tap else "add" if move.add else "tap"


def _pointed(move: Move) -> tuple[int, ...]:
    return move.add or move.discard


def _nudge(turn: Turn, farthest: int | None) -> Phrase:
    score = turn.laying.score
    if turn.laying.wins:
        return _say("nudge.win")
    if not turn.laying.advances:
        return _say("nudge.wait" if farthest else "nudge.stuck")
    if score < 10:
        return _say("nudge.small")
    return _say("nudge.decade", low=score // 10 * 10, high=score // 10 * 10 + 9)


def _pointer(move: Move) -> Phrase:
    if move.barter:
        return _say("pointer.barter", card=move.barter.card)
    if move.add or move.tap:
        return _say(f"pointer.{_wording(move)}", add=move.add, tap=move.tap)
    return _say("pointer.discard", cards=move.discard) if move.discard else _say("pointer.keep")


def _reasons(view: View, turn: Turn, farthest: int | None) -> Iterator[Phrase]:
    score = turn.laying.score
    if turn.laying.wins:
        yield _say("reason.win")
        return
    if _holds_a_win(view, turn):
        yield _say("reason.ready", left=USUAL_GOAL - score)
    elif farthest is None:
        yield _say("reason.stuck")
    elif score == farthest:
        yield _say("reason.farthest")
    elif _keeps_more_tens(view, turn, farthest):
        yield _say("reason.saves_tens", farthest=farthest)
        return
    elif farthest < USUAL_GOAL:
        wording = "room" if farthest >= 90 else "prepares"
        yield _say(f"reason.{wording}", farthest=farthest, left=USUAL_GOAL - score)
    if TEN in turn.hand and score >= _HOME_STRETCH:
        yield _say("reason.tens", count=turn.hand.count(TEN))


def _holds_a_win(view: View, turn: Turn) -> bool:
    """The cards kept make 100, whatever is drawn."""
    score = turn.laying.score
    then = replace(turn.opening, score=score, score_cards=cards_showing(score), hand=turn.hand)
    return any(way.wins for way in advances(view, then))


def _keeps_more_tens(view: View, turn: Turn, farthest: int) -> bool:
    others = [way for way in advances(view, turn.opening) if way.score == farthest]
    kept = count_tens(turn.hand, turn.laying.score)
    return all(count_tens(way.hand, way.score) < kept for way in others)


def _say(key: str, /, **figures: object) -> Phrase:
    return Phrase(f"page_hints.centim.{key}", figures)


ADVISER = Adviser(explain, sure_move)
