"""Centim, an addition game by Nydhyana. Clauses C1 to C14 are in the rulebook."""

from tablee.core.game import Game
from tablee.games.centim import choices, moves, notation, options, rules, state, turn, view

CENTIM: Game[state.State, view.View, moves.Move] = Game(
    name="centim",
    players=range(1, 5),
    house_rules=options.HOUSE_RULES,
    start=rules.start,
    apply=rules.apply,
    view=view.view_of,
    check=turn.resolve,
    legal_moves=choices.legal_moves,
    parse_move=notation.parse_move,
    format_move=notation.format_move,
    read_card=notation.read_card,
    position=state.position,
    limits=options.limits,
)
