"""The tutorials: a table for one scene, and what the coach says at it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, TypedDict

from tablee.app.application import Call
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, operation
from tablee.app.learners import player_calling, taken_by
from tablee.app.shapes import GameName, Invitation, Name, OfGame
from tablee.app.tables import seating
from tablee.app.tables.seating import SeatWish
from tablee.app.tables.table import Origin, Switches
from tablee.coach import lessons
from tablee.core.plain import fields_of
from tablee.games import find_game
from tablee.locales import Phrase


class Cue(TypedDict):
    move: Annotated[Any, OfGame("move")]
    notes: tuple[lessons.Note, ...]
    prompts: Mapping[str, Phrase]
    unaided: bool


class Scene(TypedDict):
    cues: list[Cue | None]
    closing: Phrase
    is_last: bool
    has_next: bool


@operation("GET /api/lessons/{game}/{number}", Who.ANYONE)
async def read_scene(call: Call, game: GameName, number: int) -> Scene:
    """A cue for each move: the learner's have their notes, prompts and cards.

    After the last scene that teaches, `has_next` tells of an encore.
    """
    scene = lessons.find_scene(find_game(game), number)
    cues: list[Any] = [
        fields_of(cue) | {"move": scene.game.parse_move(cue.move)} if cue.prompts else None
        for cue in scene.cues
    ]
    return {
        "cues": cues,
        "closing": scene.closing,
        "is_last": lessons.teaches_no_more(scene.game, number),
        "has_next": number < len(lessons.scenes(scene.game)),
    }


@operation("POST /api/lessons/{game}/{number}", Who.ANYONE, status=201, creates=True)
async def start_scene(call: Call, game: GameName, number: int, name: Name) -> Invitation:
    """A table at which only the scene's own moves are played. A player's token seats them."""
    scene = lessons.find_scene(find_game(game), number)
    code, token = call.free_code(), new_token()
    wishes = [SeatWish(name), *(SeatWish(rival, bot="easy") for rival in scene.rivals)]
    origin, switches = Origin(lesson=number), Switches(pauses=True, hints=False)
    table = seating.new_table(
        code, scene.game, scene.rules, wishes, holder_of(token), origin, switches
    )
    learner, *rivals = table.seats
    table = replace(table, seats=(taken_by(learner, player_calling(call)), *rivals))
    match = scene.start(table.names[0], origin.seed)
    await call.app.tables.add(replace(table, match=match, version=1))
    return {"code": code, "token": token}
