"""The playtest lab, for the server's own machine alone. One study runs at a time."""

import asyncio
import secrets
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter
from fastapi.responses import Response
from pydantic import BaseModel, Field

from tablee.games import GAMES
from tablee.server.errors import Conflict, NotFound
from tablee.server.routes.visit import Visit, Visitor

if TYPE_CHECKING:
    from tablee.lab.study.background import Background

router = APIRouter(prefix="/api/local/lab", tags=["this machine"])

_KEPT_STUDIES = 8
_TYPES = {"html": "text/html", "json": "application/json", "csv": "text/csv"}
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; sandbox"
)


class NewStudy(BaseModel):
    """`reference` and each of `changes` hold house rules, and perhaps `players`."""

    game: str
    reference: dict[str, Any] = {}
    changes: list[dict[str, Any]] | None = None
    bot: str | None = None
    games: int | None = None
    expert_games: int = 0
    seed: Annotated[int, Field(ge=0, lt=2**53)] = 1


@router.get("")
async def see_lab(visit: Visitor) -> dict[str, Any]:
    """What a study may ask for, and the latest studies, the newest first."""
    from tablee.lab.study import design
    from tablee.lab.study.figures import protocols_of

    visit.require_local()
    protocols = {name: protocols_of(game) for name, game in GAMES.items()}
    return {
        "available": find_spec("numba") is not None,
        "fewest_games": design.MIN_GAMES,
        "games": {
            name: {
                "bot": known.default_bot,
                "games": known.default_games,
                "other_games": design.SEARCHING_GAMES,
                "changes": known.usual_changes,
                "ignored_rules": known.ignored_rules,
            }
            for name, known in protocols.items()
        },
        "studies": [_described(visit, id) for id in reversed(_studies(visit))],
    }


@router.post("", status_code=201)
async def start_study(asked: NewStudy, visit: Visitor) -> dict[str, Any]:
    from tablee.lab.study.background import Background
    from tablee.lab.study.design import Study

    visit.require_local()
    study, studies = Study.read(**asked.model_dump()), _studies(visit)
    if any(other.is_running for other in studies.values()):
        raise Conflict("lab.error.busy")
    id = secrets.token_urlsafe(16)
    studies[id] = Background(study, visit.language)
    for old in list(studies)[:-_KEPT_STUDIES]:
        del studies[old]
    return _described(visit, id)


@router.get("/{id}")
async def see_study(id: str, visit: Visitor) -> dict[str, Any]:
    visit.require_local()
    return _described(visit, id)


@router.post("/{id}/cancel")
async def cancel_study(id: str, visit: Visitor) -> dict[str, Any]:
    visit.require_local()
    await asyncio.to_thread(_find(visit, id).cancel)
    return _described(visit, id)


@router.get("/{id}/report.{extension}", response_class=Response)
async def read_report(
    id: str, extension: Literal["html", "json", "csv"], visit: Visitor
) -> Response:
    """A link carries no key. Only this machine is ever told `id`, and it cannot be guessed."""
    files = _find(visit, id).files
    if not files:
        raise NotFound("lab.error.no_such_study")
    headers = {"content-security-policy": _REPORT_POLICY}
    return Response(files[extension], media_type=_TYPES[extension], headers=headers)


def _studies(visit: Visit) -> dict[str, "Background"]:
    state = visit.connection.app.state
    if not hasattr(state, "studies"):
        state.studies = {}
    studies: dict[str, Background] = state.studies
    return studies


def _find(visit: Visit, id: str) -> "Background":
    if id not in _studies(visit):
        raise NotFound("lab.error.no_such_study")
    return _studies(visit)[id]


def _described(visit: Visit, id: str) -> dict[str, Any]:
    found = _find(visit, id)
    return {
        "id": id,
        "game": found.study.game_name,
        "command": found.study.command,
        "status": found.status,
        "games": found.games,
        "total_games": found.study.total_games,
    }
