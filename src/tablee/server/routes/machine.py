"""What is for the server's own machine alone: its games, and its door to the home network."""

from typing import Any

from fastapi import APIRouter

from tablee.server import schemas, seating, snapshots
from tablee.server.codes import holder_of, new_token
from tablee.server.errors import Forbidden
from tablee.server.routes.visit import Visitor
from tablee.server.store import tables

router = APIRouter(prefix="/api/local", tags=["this machine"])


@router.get("/tables")
async def list_unfinished_games(visit: Visitor) -> dict[str, list[dict[str, Any]]]:
    visit.require_local()
    return {
        "tables": [
            {**snapshots.describe_table(table, ()), "moves": moves, "updated": updated}
            | {"status": "playing" if table.version else "waiting"}
            for table, moves, updated in tables.unfinished_local(visit.hall.database)
        ]
    }


@router.post("/tables/{code}/reclaim")
async def reclaim_table(code: str, visit: Visitor) -> schemas.Invitation:
    """A new token for a table that was made here, in place of the one that was lost."""
    visit.require_local()
    room, token = await visit.room(code), new_token()
    async with room.lock:
        if not room.table.local:
            raise Forbidden("server.error.not_host")
        await room.commit(seating.reclaim(room.table, holder_of(token)))
    return schemas.Invitation(code=room.table.code, token=token)


@router.get("/network")
async def see_network(visit: Visitor) -> dict[str, Any]:
    """Whether other devices can come, and at which addresses, the likeliest first."""
    visit.require_local()
    site = visit.site
    urls = await site.listen_on_lan() if site.lan and site.listen_on_lan else []
    urls = [site.public_url, *urls] if site.public_url else urls
    return {"open": site.lan or bool(site.public_url), "urls": urls}


@router.post("/network")
async def open_network(visit: Visitor) -> dict[str, Any]:
    """Opens the server to the home network, until it stops."""
    visit.require_local()
    visit.site.lan = True
    return await see_network(visit)
