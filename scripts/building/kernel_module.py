"""Builds one game's kernel, in a process that `kernel` has set up for it."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from building.kernel_code import CODE_SIZE, write_code
from building.kernel_rooms import Rooms
from tablee.games import GAMES
from tablee.kernel.parts import SEARCH
from tablee.pocket.kernel import CODE, DESCRIPTION, TABLES


def main(name: str, out: Path) -> None:
    game = GAMES[name]
    kernel, sizes, slug = SEARCH.require(game), game.players, game.slug
    write_code(kernel, sizes[0], out / f"{slug}{CODE}")
    rooms = Rooms(kernel, sizes, CODE_SIZE)
    described = {
        "layouts": {name: asdict(layout) for name, layout in kernel.layouts.items()},
        "tables": CODE_SIZE,
        "frame": rooms.end,
        "entries": {
            name: {
                "parameters": [(each.kind, each.dtype.itemsize) for each in entry.parameters],
                "rooms": {players: rooms.describe(name, players) for players in sizes},
            }
            for name, entry in kernel.entries.items()
        },
    }
    (out / f"{slug}{TABLES}").write_bytes(rooms.tables)
    (out / f"{slug}{DESCRIPTION}").write_text(json.dumps(described), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
