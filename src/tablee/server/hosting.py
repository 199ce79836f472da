"""Where this server can be reached, and who counts as being on its own machine."""

import ipaddress
import secrets
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from tablee.app.codes import holder_of

# Nobody can register these, so nobody outside can point one at this machine.
_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")
_KEYS_KEPT = 10


@dataclass
class Hosting:
    """A reverse proxy's requests come from loopback too, and no header need betray it. So being
    local is proved by fetching `host_key` from `key_port`, a second loopback port that changes at
    every start and that no proxy forwards to."""

    port: int = 0
    key_port: int = 0
    lan: bool = False
    public_url: str | None = None
    host_key: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    listen_on_lan: Callable[[], Awaitable[list[str]]] | None = None
    shut_lan: Callable[[], None] | None = None  # none under `--lan`
    _earlier_keys: list[str] = field(default_factory=list, init=False)

    @property
    def own_origins(self) -> tuple[str, ...]:
        port = "" if self.port == 80 else f":{self.port}"
        return f"http://127.0.0.1{port}", f"http://localhost{port}"

    @property
    def public_origin(self) -> str | None:
        parts = urlsplit(self.public_url or "")
        return f"{parts.scheme}://{parts.netloc.lower()}" if self.public_url else None

    def answers_to(self, host_header: str) -> bool:
        """False for a name that someone else has pointed here, as in DNS rebinding."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        if name in ("127.0.0.1", "localhost") or _is_address(name):
            return True
        if self.public_url and name == urlsplit(self.public_url).hostname:
            return True
        at_home = "." not in name or name.endswith(_HOME_SUFFIXES)
        return self.lan and (at_home or name == socket.gethostname().lower())

    def is_host_key(self, key: str | None) -> bool:
        return key is not None and holder_of(key) in (holder_of(self.host_key), *self._earlier_keys)

    def honour_earlier_keys(self, file: Path) -> None:
        """A page left open across a restart cannot fetch the new key, as its content security
        policy names the old port. So the hashes of the last few keys are kept in `file`."""
        with suppress(OSError):
            self._earlier_keys = file.read_text("ascii", "replace").split()[:_KEYS_KEPT]
        with suppress(OSError):
            file.write_text("\n".join([holder_of(self.host_key), *self._earlier_keys]), "utf-8")


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
