"""A Centim turn in a child's words."""

from collections.abc import Iterator
from dataclasses import replace

from tablee.coach.finish import finish_from, spare_cards
from tablee.coach.flags import plant
from tablee.coach.hints.hint import Adviser, Hint
from tablee.coach.reach import Reach
from tablee.games.centim.cards import HIGHEST_SCORE, TEN, cards_showing, without
from tablee.games.centim.choices import advances, move_of, openings, takes
from tablee.games.centim.moves import Move
from tablee.games.centim.notation import format_move, parse_move
from tablee.games.centim.turn import Turn, begin, resolve, terms
from tablee.games.centim.view import View
from tablee.locales import Phrase

_HOME_STRETCH = 30  # points from the goal
CRAMPED = 10  # points from the goal, which few sums make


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


def temper(view: View, move: Move) -> Move:
    """A search may throw away a winning card to draw one more. A child is never told to."""
    turn = resolve(view, move)
    laying = turn.laying
    finish = finish_from(view, laying.score, laying.hand)
    if finish is None or turn.score > laying.score:
        return move
    free = without(laying.hand, finish.keep)
    bid = move.bid if move.bid in free else None
    free = without(free, [bid] if bid else [])
    discard = without(move.discard, without(move.discard, free))
    if not (laying.advances or bid or discard):
        discard = spare_cards(view, laying)  # or the same hand would come round for ever
    take = move.take if move.take in takes(view, laying, bid, discard) else None
    return replace(move, bid=bid, discard=discard, take=take)


def towards(view: View, aim: int) -> Hint | None:
    """The way to the flag on `aim`, or to new cards if that is the score. `None` for any other."""
    moves = {flag.score: flag.move for flag in plant(view).flags}
    before = begin(view).score
    if aim != before and aim not in moves:
        return None
    move = parse_move(moves.get(aim, "pass"))
    move = replace(move, discard=spare_cards(view, resolve(view, move).laying))
    hint = explain(view, move)
    # The aim is the player's own, so nothing says that it beats going farther.
    reasons = tuple(one for one in hint.reasons if "farthest" not in one.figures)
    gap = _say("nudge.gap", gap=aim - before, count=len(move.add + move.tap))
    return replace(hint, nudge=gap if aim > before else hint.nudge, reasons=reasons)


def explain(view: View, move: Move) -> Hint:
    turn, reach = resolve(view, move), Reach(view)
    return Hint(
        move=format_move(move),
        nudge=_nudge(turn, reach),
        pointer=_pointer(move),
        cards=(move.barter.card,) if move.barter else move.add if move.tap else _pointed(move),
        tapped=() if move.barter else move.tap,
        actions=tuple(actions(view, move, "page_hints.centim.do")),
        reasons=tuple(_reasons(view, turn, reach)),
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
        yield say("no_sum") if turn.score > score else say("stand", score=score)
    if move.borrow:
        yield say("borrow", cards=move.borrow)
    if move.bid:
        yield say("bid", card=move.bid)
    if move.discard:
        yield say("discard", cards=move.discard)
    if move.take:
        yield say("take", card=move.take)
    if turn.score > score:
        yield say("rise", before=score, score=turn.score)


def _wording(move: Move) -> str:
    return "add_tap" if move.add and move.tap else "add" if move.add else "tap"


def _pointed(move: Move) -> tuple[int, ...]:
    return move.add or move.discard


def _nudge(turn: Turn, reach: Reach) -> Phrase:
    score = turn.laying.score
    if turn.laying.wins:
        return _say("nudge.win")
    if not turn.laying.advances:
        if turn.score > score:
            return _say("nudge.rise")
        return _say("nudge.wait" if reach.farthest > score else "nudge.stuck")
    if score < 10:
        return _say("nudge.small")
    return _say("nudge.decade", low=score // 10 * 10, high=score // 10 * 10 + 9)


def _pointer(move: Move) -> Phrase:
    if move.barter:
        return _say("pointer.barter", card=move.barter.card)
    if move.add or move.tap:
        return _say(f"pointer.{_wording(move)}", add=move.add, tap=move.tap)
    return _say("pointer.discard", cards=move.discard) if move.discard else _say("pointer.keep")


def _reasons(view: View, turn: Turn, reach: Reach) -> Iterator[Phrase]:
    """Two 10s lay the highest goal; a nearer one takes its tens card and one 10."""
    goal, farthest = view.options.goal, reach.farthest
    left, laid, takes_two_tens = goal - turn.score, cards_showing(goal), goal == HIGHEST_SCORE
    if turn.laying.wins:
        yield _say("reason.win") if takes_two_tens else _say("reason.lay", goal=goal, tens=laid[0])
        return
    if _holds_a_win(view, turn):
        may_be_robbed = view.options.barter and view.players > 1 and turn.score
        yield _say("reason.ready_but_barter" if may_be_robbed else "reason.ready", left=left)
    elif not reach.has_a_sum:
        yield _say("reason.stuck")
    elif turn.score == farthest:
        yield _say("reason.farthest")
    elif card := reach.card_saved(turn):
        if takes_two_tens:
            yield _say("reason.saves_tens", farthest=farthest)
        else:
            yield _say("reason.saves_card", farthest=farthest, card=card, goal=goal)
        return
    elif farthest < goal:
        wording = "room" if goal - farthest <= CRAMPED else "prepares"
        yield _say(f"reason.{wording}", farthest=farthest, left=left, goal=goal)
    kept = without(laid, without(laid, turn.hand))
    if kept and left <= _HOME_STRETCH:
        if takes_two_tens:
            yield _say("reason.tens", count=kept.count(TEN))
        else:
            yield _say("reason.keep", cards=kept, goal=goal, tens=laid[0])


def _holds_a_win(view: View, turn: Turn) -> bool:
    """The cards kept make the goal, whatever is drawn."""
    score = turn.score
    then = replace(turn.opening, score=score, score_cards=cards_showing(score), hand=turn.hand)
    return any(way.wins for way in advances(view, then))


def _say(key: str, /, **figures: object) -> Phrase:
    return Phrase(f"page_hints.centim.{key}", figures)


ADVISER = Adviser(explain, sure_move, temper)
