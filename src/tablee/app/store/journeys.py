"""How far each player has come on each journey, and what that has earned."""

from contextlib import suppress
from typing import TypedDict

from tablee.app.errors import Unidentified
from tablee.app.store import progress
from tablee.app.store.database import Database, Statement
from tablee.app.tables.challenges import step_passed
from tablee.app.tables.table import Table
from tablee.coach import journey
from tablee.core.game import AnyGame
from tablee.games import GAMES


class Prizes(TypedDict):
    faces: list[str]
    backs: list[str]


def changes(database: Database, old: Table, new: Table) -> list[Statement]:
    """They go with the move that passes a step, so that neither is kept without the other."""
    step = step_passed(new) if new.move_count > old.move_count else None
    player = next((seat.player for seat in new.seats if seat.player and not seat.bot), None)
    if step and player:
        row = (player, new.game.name, step)
        with suppress(Unidentified):  # erased meanwhile
            admitted = progress.admission(database, player, new.origin.local)
            return [*admitted, ("INSERT OR IGNORE INTO journey_steps VALUES (?, ?, ?)", row)]
    return []


def solved(database: Database, learner: str, wanted: journey.PuzzleRound) -> int:
    """Wherever they were solved: free practice counts too."""
    query = "SELECT count(*) FROM puzzles WHERE learner = ? AND kind = ? AND level >= ? AND solved"
    count: int = database.read(query, learner, wanted.kind, wanted.level)[0][0]
    return min(count, wanted.count)


def states(database: Database, learner: str, game: AnyGame) -> dict[str, journey.State]:
    query = "SELECT step FROM journey_steps WHERE learner = ? AND game = ?"
    done = {step for (step,) in database.read(query, learner, game.name)}
    for step in journey.steps(game):
        if step.puzzles and solved(database, learner, step.puzzles) == step.puzzles.count:
            done.add(step.id)
    return journey.states(game, done)


def prizes(database: Database, learner: str) -> Prizes:
    earned: list[str] = []
    for game in GAMES.values():
        state = states(database, learner, game)
        earned += (s.prize for s in journey.steps(game) if s.prize and state[s.id] == "done")
    return {
        "faces": [id.removeprefix("face-") for id in earned if id.startswith("face-")],
        "backs": [id.removeprefix("back-") for id in earned if id.startswith("back-")],
    }
