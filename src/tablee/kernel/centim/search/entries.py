"""All that Centim's bots may call. The browser edition gets these, and nothing else."""

from tablee.kernel.centim.search import expert, forecast, turns
from tablee.kernel.centim.search.expert import VERDICT
from tablee.kernel.centim.search.turns import TURN
from tablee.kernel.centim.search.worlds import BELIEF
from tablee.kernel.centim.table import TABLE
from tablee.kernel.native import NUMBER, SCRATCH, Entry, NativeKernel, items, record

_WEIGHING = (record(TABLE), items(TURN), items(TURN), items(VERDICT))

KERNEL = NativeKernel(
    {"table": TABLE, "belief": BELIEF, "turn": TURN, "verdict": VERDICT},
    Entry(forecast.fill_forecast, forecast.forecast_room, (NUMBER,) * 4, forecast.forecast_for),
    Entry(
        turns.best_turn,
        lambda *setting: (turns.new_mind(*setting),),
        (record(TABLE), record(TURN)),
    ),
    Entry(expert.weigh, expert.table_room, (*_WEIGHING, record(BELIEF), NUMBER, SCRATCH)),
    Entry(expert.weigh_alone, expert.alone_room, _WEIGHING),
)
