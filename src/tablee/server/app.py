"""Puts the application together."""

import asyncio
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI

from tablee.server import assets, routes
from tablee.server.answers import explain_failures
from tablee.server.guard import Guard
from tablee.server.hall import Hall
from tablee.server.schemas import REFUSALS
from tablee.server.site import Site
from tablee.server.store.database import Database


def create_app(database: Path, site: Site) -> FastAPI:
    """`database` has been through `store.opening.prepare`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall = app.state.hall = Hall(Database(database))
        tidying = asyncio.create_task(hall.keep_tidy())
        yield
        tidying.cancel()
        await hall.close()

    # FastAPI's own documentation pages load from another host.
    app = FastAPI(
        title="Tablée",
        version="1",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.site = site
    app.add_middleware(Guard, site=site)
    explain_failures(app)
    for module in pkgutil.iter_modules(routes.__path__):
        if router := getattr(import_module(f"{routes.__name__}.{module.name}"), "router", None):
            app.include_router(router, responses=REFUSALS)
    app.include_router(assets.router)
    return app
