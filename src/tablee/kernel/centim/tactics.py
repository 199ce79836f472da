"""Ways of bidding that the lab imposes on a bot, to learn what bids are worth. Needs no Numba."""

USUAL, NEVER_BIDS, ALWAYS_BIDS = range(3)
