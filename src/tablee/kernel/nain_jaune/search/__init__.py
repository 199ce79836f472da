"""How the strong bots weigh a move: they imagine the hidden cards, and play the deal out.

- `first_deal`, `deals`: hidden cards that fit the evidence.
- `leads`: a quick choice of lead, for the players of an imagined deal.
- `prospects`: the chance of winning the game, once a deal is settled.
- `network`: the small neural network behind those two. `scripts/train_nain_jaune.py` trains it.
- `rollouts`: puts them together.
- `entries`: what the bots may call.
"""
