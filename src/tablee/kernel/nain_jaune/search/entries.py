"""All that Nain Jaune's bots may call. The browser edition gets these, and nothing else."""

import numpy as np

from tablee.kernel.nain_jaune.search import deals, rollouts
from tablee.kernel.nain_jaune.search.deals import HIDDEN
from tablee.kernel.nain_jaune.table import TABLE
from tablee.kernel.native import NUMBER, SCRATCH, Entry, NativeKernel, items, record

_POSITION = (record(TABLE), record(HIDDEN), NUMBER, items(np.float64))
_MOVES = (items(np.int64), items(np.float64), items(np.float64))

KERNEL = NativeKernel(
    {"table": TABLE, "hidden": HIDDEN},
    Entry(deals.forget_first_deal, lambda players: (), (record(HIDDEN),)),
    Entry(rollouts.weigh, rollouts.new_room, (*_POSITION, *_MOVES, SCRATCH)),
)
