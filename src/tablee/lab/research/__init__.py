"""The games as research libraries want them. docs/research.md names what is public.

- `episode`: a game in small steps, with its shuffles left to the caller.
- `steps`: what each game's package here must offer.
- `sampling`: deals hidden cards that fit what a seat has seen.
- `pettingzoo`, `openspiel`: the two adapters.
- `batch`: the same steps for many games at once, on the kernel.
"""
