"""Listening sockets, and this machine's addresses on the home network."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress

import ifaddr

from tablee.app.errors import AppRefusal
from tablee.server import limits

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_PORTS_TRIED = 20
_VIRTUAL = re.compile(
    r"docker|^br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|hyper-v|wsl|tun|tap|vpn|^wg|tailscale",
    re.IGNORECASE,
)


def bind(address: str, port: int) -> socket.socket:
    # Named TCP, or asyncio leaves Nagle's algorithm on and each answer waits 40 ms.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name != "nt":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # or a peer that never reads is kept for ever
            with suppress(OSError):
                patience = 1000 * limits.REQUEST_SECONDS
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, patience)
        listener.bind((address, port))
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener


def bind_free(address: str, port: int, or_another: bool = True) -> socket.socket:
    """`port`, or else one of the next few, or else any."""
    for candidate in (*range(port, min(port + _PORTS_TRIED, 65_536)), 0):
        try:
            return bind(address, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES) or not candidate:
                raise AppRefusal("server.error.cannot_listen", detail=error.strerror) from error
            if not or_another:
                raise AppRefusal("server.error.port_needed", port=str(port)) from error
    raise AssertionError("port 0 binds or raises")


def home_addresses() -> list[str]:
    """Read from the interfaces: nothing outside is ever contacted to learn them."""
    return likeliest_first(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Real adapters before virtual ones, and the ranges of home routers before the others."""
    ranked = []
    for name, text in interfaces:
        address = ipaddress.ip_address(text)
        if not address.is_loopback and not address.is_link_local:
            doubts = (bool(_VIRTUAL.search(name)), not address.is_private)
            ranked.append(
                (*doubts, not text.startswith("192.168."), not text.startswith("10."), text)
            )
    return list(dict.fromkeys(entry[-1] for entry in sorted(ranked)))
