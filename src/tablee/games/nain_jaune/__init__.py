"""Nain Jaune, the traditional game of runs and stakes. Clauses N1 to N14 are in the rulebook."""

from tablee.core.game import Game
from tablee.games.nain_jaune import moves, notation, options, rules, state, view

NAIN_JAUNE: Game[state.State, view.View, moves.Move] = Game(
    name="nain-jaune",
    players=range(2, 9),
    house_rules=options.HOUSE_RULES,
    start=rules.start,
    apply=rules.apply,
    view=view.view_of,
    check=moves.check,
    legal_moves=moves.legal_moves,
    parse_move=notation.parse_move,
    format_move=notation.format_move,
    read_card=notation.read_card,
    position=state.position,
    limits=options.limits,
)
