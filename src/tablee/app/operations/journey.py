"""The journeys, for the player whose token is sent: the map, and a table for one challenge."""

from dataclasses import replace
from typing import Annotated, Any, TypedDict

from tablee.app.application import Call
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, operation
from tablee.app.errors import Forbidden, NotFound
from tablee.app.learners import require_player, taken_by
from tablee.app.shapes import Example, GameName, Invitation, Name, OfGame
from tablee.app.store import journeys
from tablee.app.store.database import Database
from tablee.app.tables import seating
from tablee.app.tables.seating import SeatWish
from tablee.app.tables.table import Access, Origin, Switches
from tablee.coach import journey
from tablee.core.game import AnyGame
from tablee.core.match import Match
from tablee.core.seats import with_seat
from tablee.core.shuffles import Shuffler
from tablee.core.text import quote
from tablee.games import GAMES, find_game


class JourneyStep(TypedDict):
    id: str
    kind: journey.StepKind
    state: journey.State
    emblem: tuple[str, ...]  # ids of pictures, as `prize` is
    prize: str | None
    goal: journey.Goal | None
    turns: int | None
    solution: list[Annotated[Any, OfGame("move")]]  # one way, for a player who has missed
    puzzles: journey.PuzzleRound | None
    solved: int


class Journey(TypedDict):
    steps: list[JourneyStep]
    next: str | None  # the step to offer


class Journeys(journeys.Prizes):
    journeys: dict[str, Journey]  # by game


@operation("GET /api/journeys", Who.ANYONE)
async def see_journeys(call: Call) -> Journeys:
    """With no token, they are as a new player finds them."""
    database, learner = call.app.database, require_player(call).id if call.holder else ""
    games = (game for game in GAMES.values() if journey.steps(game))
    return {
        **journeys.prizes(database, learner),
        "journeys": {game.name: _journey(database, learner, game) for game in games},
    }


@operation("POST /api/journeys/{game}/{step}", Who.ANYONE, status=201, creates=True)
async def start_challenge(
    call: Call, game: GameName, step: Annotated[str, Example("level1")], name: Name
) -> Invitation:
    """A table for a challenge or a duel. `name` serves a player who has given none."""
    player, rules = require_player(call), find_game(game)
    found = journey.find_step(rules, step)
    if found is None or found.challenge is None:
        raise NotFound("page_journey.error.no_such_challenge", step=quote(step))
    if journeys.states(call.app.database, player.id, rules)[step] == "locked":
        raise Forbidden("page_journey.error.locked")
    challenge, code, token = found.challenge, call.free_code(), new_token()
    wishes = [SeatWish(rival, bot=challenge.bot) for rival in challenge.rivals]
    wishes.insert(challenge.seat - 1, SeatWish(name))
    is_duel, holder = found.kind == "duel", holder_of(token)
    origin = Origin(local=call.is_local and is_duel, challenge=step)  # only a duel is resumed
    # A hint plays to win the game, which is not always the goal.
    switches = Switches(pauses=True, hints=is_duel)
    table = seating.new_table(code, rules, challenge.rules, wishes, holder, origin, switches)
    seat = taken_by(table.seats[challenge.seat - 1], player)
    table = replace(table, seats=with_seat(table.seats, challenge.seat, seat))
    shuffler = Shuffler(rules.read_card, challenge.shuffles(), origin.seed)
    match = Match(rules, table.names, table.rules, shuffler)
    access = Access(holder, holder, holder)
    await call.app.tables.add(replace(table, match=match, version=1, access=access))
    return {"code": code, "token": token}


def _journey(database: Database, learner: str, game: AnyGame) -> Journey:
    state, steps = journeys.states(database, learner, game), journey.steps(game)
    farthest = max((n for n, step in enumerate(steps) if state[step.id] == "done"), default=0)
    # Onward first, and only then back to what was skipped.
    onward = (step.id for step in steps[farthest:] + steps[:farthest] if state[step.id] == "open")
    return {
        "steps": [_describe(database, learner, step, state[step.id]) for step in steps],
        "next": next(onward, None),
    }


def _describe(
    database: Database, learner: str, step: journey.Step, state: journey.State
) -> JourneyStep:
    challenge = step.challenge
    return {
        "id": step.id,
        "kind": step.kind,
        "state": state,
        "emblem": step.emblem,
        "prize": step.prize,
        "goal": challenge.goal if challenge else None,
        "turns": challenge.turns if challenge else None,
        "solution": list(map(challenge.game.parse_move, challenge.solution)) if challenge else [],
        "puzzles": step.puzzles,
        "solved": journeys.solved(database, learner, step.puzzles) if step.puzzles else 0,
    }
