"""The operations that are about the server itself."""

from dataclasses import dataclass, field
from typing import TypedDict

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.operations.catalogue import Catalogue, describe_games
from tablee.server.hosting import Hosting


@dataclass(frozen=True, slots=True)
class ServerCall(Call):
    hosting: Hosting = field(kw_only=True)


class ServerInfo(Catalogue):
    own_origins: tuple[str, ...]
    key_port: int


class Network(TypedDict):
    open: bool
    urls: list[str]
    may_close: bool  # it is open to the home network, and not by `--lan`


@operation("GET /api/server", Who.ANYONE)
async def describe_server(call: ServerCall) -> ServerInfo:
    hosting = call.hosting
    return {"own_origins": hosting.own_origins, "key_port": hosting.key_port, **describe_games()}


@operation("GET /api/local/network", Who.LOCAL)
async def see_network(call: ServerCall) -> Network:
    """Whether other devices can come, and at which addresses, the likeliest first."""
    hosting = call.hosting
    urls = await hosting.listen_on_lan() if hosting.lan and hosting.listen_on_lan else []
    urls = [hosting.public_url, *urls] if hosting.public_url else urls
    may_close = hosting.lan and hosting.shut_lan is not None
    return {"open": hosting.lan or bool(hosting.public_url), "urls": urls, "may_close": may_close}


@operation("POST /api/local/network", Who.LOCAL)
async def open_network(call: ServerCall) -> Network:
    """Opens the server to the home network. A restart closes it, unless a game has guests."""
    call.hosting.lan = True
    return await see_network(call)


@operation("DELETE /api/local/network", Who.LOCAL)
async def close_network(call: ServerCall) -> Network:
    """Cuts the other devices off. Under `--lan`, it does nothing."""
    if call.hosting.shut_lan:
        call.hosting.shut_lan()
    return await see_network(call)
