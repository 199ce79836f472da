"""Who is calling, and about which table."""

import ipaddress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from tablee.core.match import AnyMatch
from tablee.locales import Language
from tablee.server import limits, replaying
from tablee.server.answers import language_of
from tablee.server.codes import holder_of
from tablee.server.errors import Forbidden
from tablee.server.hall import Hall
from tablee.server.room import Room
from tablee.server.site import Site
from tablee.server.table import Table

HOST_KEY_HEADER = "x-tablee-key"


@dataclass(frozen=True, slots=True)
class Visit:
    connection: HTTPConnection
    holder: str | None

    @property
    def hall(self) -> Hall:
        hall: Hall = self.connection.app.state.hall
        return hall

    @property
    def site(self) -> Site:
        site: Site = self.connection.app.state.site
        return site

    @property
    def language(self) -> Language:
        return language_of(self.connection.headers)

    @property
    def address(self) -> str:
        """What rates are counted by. With IPv6, one device may use a whole /64."""
        address = self.connection.client.host if self.connection.client else ""
        if ":" not in address:
            return address
        try:
            parsed = ipaddress.IPv6Address(address)
        except ValueError:
            return address
        return str(parsed.ipv4_mapped or parsed.packed[:8].hex())

    @property
    def is_local(self) -> bool:
        key = self.connection.headers.get(HOST_KEY_HEADER)
        return self.site.is_host_key(key)

    def require_local(self) -> None:
        if not self.is_local:
            raise Forbidden("server.error.not_local")

    def spend_heavy_work(self, cost: int = 1) -> None:
        self.hall.rates.heavy_work.spend(self.address, cost)

    async def rewind(self, table: Table, moves: int) -> AnyMatch:
        """The match as it stood after `moves` moves. Going far into a long game is heavy work."""
        if limits.LONG_GAME <= moves < table.dealt().move_count:
            self.spend_heavy_work(moves // limits.LONG_GAME)
        return await replaying.rewound(self.hall.pacer, table, moves)

    async def room(self, code: str) -> Room:
        return await self.hall.find(code, self.holder, self.address)


def visit_of(request: Request) -> Visit:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    token = token.strip() if scheme.lower() == "bearer" else ""
    return Visit(request, holder_of(token) if token else None)


class _Visitor(HTTPBearer):
    """An `HTTPBearer` so that OpenAPI names the token; one dependency, as each has a cost."""

    async def __call__(self, request: Request) -> Visit:  # type: ignore[override]
        return visit_of(request)


Visitor = Annotated[Visit, Depends(_Visitor(scheme_name="token", auto_error=False))]
