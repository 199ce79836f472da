"""A Nain Jaune move in a child's words."""

from collections.abc import Iterator

from tablee.coach.hints.hint import Adviser, Hint
from tablee.coach.runs import ends_on_king, run_from, way_out
from tablee.games.nain_jaune.cards import BOARD, Cards
from tablee.games.nain_jaune.moves import Move, playable
from tablee.games.nain_jaune.notation import format_move
from tablee.games.nain_jaune.settling import leftover_terms
from tablee.games.nain_jaune.view import View
from tablee.locales import Phrase


def sure_move(view: View) -> Move | None:
    """The first card of a way to go out in this turn, if there is one."""
    cards = sorted(playable(view), key=lambda card: card not in BOARD)
    card = next((card for card in cards if way_out(view.hand, card)), None)
    return Move(card, announced=card in BOARD) if card else None


def explain(view: View, move: Move) -> Hint:
    done = tuple(actions(view, move, "page_hints.nain_jaune.do"))
    if move.card is None:
        wording = "hold_back" if playable(view) else "sans"
        nudge, pointer, reason = (
            _say(f"{step}.{wording}", need=view.need) for step in ("nudge", "pointer", "reason")
        )
        return Hint(format_move(move), nudge, pointer, (), (), done, (reason,))
    out = way_out(view.hand, move.card)
    run = run_from(view.hand, move.card)
    return Hint(
        move=format_move(move),
        nudge=_nudge(view, run, out),
        pointer=_say("pointer.cards", cards=run, count=len(run)),
        cards=run,
        tapped=(),
        actions=done,
        reasons=tuple(_reasons(view, move, run, out)),
    )


def actions(view: View, move: Move, voice: str) -> Iterator[Phrase]:
    """`voice` is where the sentence's key begins."""
    if move.card is None:
        yield Phrase(f"{voice}.sans", {"need": view.need})
    else:
        yield Phrase(f"{voice}.{'announce' if move.announced else 'lay'}", {"card": move.card})


def takes_box(view: View, move: Move) -> bool:
    return move.card in BOARD and (move.announced or view.options.announce == "automatic")


def _nudge(view: View, run: Cards, out: Cards | None) -> Phrase:
    if out and len(out) > 1:
        return _say("nudge.out")
    if view.need:
        return _say("nudge.follow", need=view.need)
    if any(card in BOARD for card in run):
        return _say("nudge.box")
    if ends_on_king(run):
        return _say("nudge.king")
    return _say("nudge.run", count=len(run)) if len(run) > 1 else _say("nudge.lone")


def _reasons(view: View, move: Move, run: Cards, out: Cards | None) -> Iterator[Phrase]:
    if takes_box(view, move):
        yield _say("reason.box", amount=view.board[run[0]])
    if out:
        yield _say("reason.out", cards=out, count=len(out))
        return
    if ahead := [card for card in run[1:] if card in BOARD]:
        yield _say("reason.towards_box", card=ahead[0], amount=view.board[ahead[0]])
    elif ends_on_king(run):
        yield _say("reason.king")
    elif len(run) > 1:
        yield _say("reason.run", count=len(run))
    elif view.need is None:
        yield _say("reason.lone", count=leftover_terms(run, view.options)[0])
    elif not takes_box(view, move):
        yield _say("reason.follow")


def _say(key: str, /, **figures: object) -> Phrase:
    return Phrase(f"page_hints.nain_jaune.{key}", figures)


ADVISER = Adviser(explain, sure_move)
