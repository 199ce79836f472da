"""The tutorials: a table for one scene, and what the coach says at it."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter

from tablee.coach import lessons
from tablee.core.plain import to_plain
from tablee.games import find_game
from tablee.server import schemas, seating
from tablee.server.codes import holder_of, new_token
from tablee.server.routes.visit import Visitor
from tablee.server.table import Seat

router = APIRouter(prefix="/api/lessons/{game}/{number}", tags=["coach"])


@router.get("")
async def read_scene(game: str, number: int) -> dict[str, Any]:
    """A cue for each move: the learner's have their notes, prompts and cards."""
    scene = lessons.find_scene(find_game(game), number)
    return {
        "cues": [
            {**to_plain(cue), "move": to_plain(scene.game.parse_move(cue.move))}
            if cue.prompts
            else None
            for cue in scene.cues
        ],
        "closing": to_plain(scene.closing),
        "is_last": number == len(lessons.scenes(scene.game)),
    }


@router.post("", status_code=201)
async def start_scene(
    game: str, number: int, body: schemas.Guest, visit: Visitor
) -> schemas.Invitation:
    """A table at which only the scene's own moves are played."""
    scene, token = lessons.find_scene(find_game(game), number), new_token()
    visit.hall.rates.new_tables.spend(visit.address)
    wishes = [Seat(body.name), *(Seat(name, bot="easy") for name in scene.rivals)]
    code = visit.hall.free_code(visit.is_local)
    table = seating.new_table(code, scene.game, scene.rules, wishes, holder_of(token))
    match = scene.start(table.names[0], table.seed)
    table = replace(table, lesson=number, match=match, version=1, pauses=True, hints=False)
    await visit.hall.add(table)
    return schemas.Invitation(code=code, token=token)
