"""How the strong Centim bots think. docs/bots.md tells it in words.

- `advances`: the sums worth making with a hand.
- `odds`: the chance of laying the goal within so many turns, for a player with no memory.
- `forecast`: those odds and a rival's, worked out once for each goal, hand and table size.
- `race`: turns those odds into a chance of winning, against these rivals and in this order.
- `turns`: the best few turns by that measure. `normal` plays the first.
- `worlds`: deals that fit all that a seat has seen.
- `clues`, `network`: a learnt correction to the race, from what the seat remembers.
- `expert`: ranks the turns with the network, then tries the best on those deals.
- `alone`: the expert's solo search, which ends on values learnt from the solver.
- `entries`: what the bots may call.
"""
