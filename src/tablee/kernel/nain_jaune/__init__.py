"""Nain Jaune, compiled. Seats and ranks are numbered from 0 here.

- `plain`: cards, moves and positions as numbers, with no need of Numba.
- `cards`: a hand as one machine word.
- `table`: a position, and the way to and from `games`.
- `rules`: `start`, `lay`, `say_sans`, and `play` for a whole move.
- `simple`: the bots that do not search, and `play_out` for rollouts.
"""
