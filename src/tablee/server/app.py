"""Puts the application together."""

import asyncio
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from fastapi import FastAPI

from tablee.server import assets, routes
from tablee.server.answers import explain_failures
from tablee.server.guard import Guard
from tablee.server.hall import Hall
from tablee.server.schemas import REFUSALS, Refused
from tablee.server.school.office import Office
from tablee.server.shortcut import Shortcut
from tablee.server.site import Site
from tablee.server.store.database import Database


def create_app(database: Path, site: Site) -> FastAPI:
    """`database` has been through `store.opening.prepare`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall = app.state.hall = Hall(Database(database))
        app.state.office = Office(hall)
        tidying = asyncio.create_task(hall.keep_tidy())
        yield
        tidying.cancel()
        await hall.close()

    # FastAPI's own documentation pages load from another host.
    app = _Application(
        title="Tablée",
        version="1",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.site = site
    app.add_middleware(Shortcut)
    app.add_middleware(Guard, site=site)
    explain_failures(app)
    for module in pkgutil.iter_modules(routes.__path__):
        if router := getattr(import_module(f"{routes.__name__}.{module.name}"), "router", None):
            app.router.routes += router.routes  # `include_router` would build each one again
    app.router.routes += assets.router.routes
    return app


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Any route may refuse, and all do so in one shape."""
        description = super().openapi()
        schemas, place = description["components"]["schemas"], "#/components/schemas/{model}"
        refused = Refused.model_json_schema(ref_template=place)
        schemas |= refused.pop("$defs") | {"Refused": refused}
        for unused in ("HTTPValidationError", "ValidationError"):
            schemas.pop(unused, None)
        content = {"application/json": {"schema": {"$ref": place.format(model="Refused")}}}
        for path in description["paths"].values():
            for operation in path.values():
                for status, meaning in REFUSALS.items():
                    operation["responses"][str(status)] = {
                        "description": meaning,
                        "content": content,
                    }
        return description
