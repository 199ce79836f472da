"""Centim, compiled. Seats are numbered from 0 here.

- `plain`: cards and house rules as numbers, with no need of Numba.
- `cards`: any heap of cards as one machine word, and its subset sums.
- `hands`: a number for every hand.
- `table`: a position, and the way to and from `games`.
- `rules`: `start`, `barter` and `play`.
- `choices`: what the mover may do.
- `simple`: the bots that do not search.
- `bulk`, `measures`, `batch`: many games, for `simulate`, the lab and training.
"""
