"""Centim, compiled. Seats are numbered from 0 here.

- `cards`: any heap of cards as one machine word, and its subset sums.
- `table`: a position, and the way to and from `games`.
- `rules`: `start`, `barter` and `play`.
- `choices`: what the mover may do.
- `simple`: the bots that do not search, and `play_out` for rollouts.
"""
