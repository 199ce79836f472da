"""Listening on the home network, and taking that up again after a restart."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tablee.server import network

REOPENS_FOR_SECONDS = 7 * 86_400  # since the last move of a game that has guests


class HomeNetwork:
    """`file` lists the addresses at which the server is open, or was when it stopped."""

    def __init__(
        self, port: int, is_everywhere: bool, file: Path, protocol: Callable[[], asyncio.Protocol]
    ) -> None:
        self._is_everywhere = is_everywhere  # by `--lan`, whose one socket covers every address
        self._port, self._file, self._protocol = port, file, protocol
        self._listeners: dict[str, asyncio.Server] = {}
        self._noted: list[str] = []
        self._lock = asyncio.Lock()

    def was_open_here(self) -> bool:
        """Not once the machine has another address: it may be on a stranger's network."""
        with suppress(OSError):
            noted = self._file.read_text("ascii", "replace").split()
            return any(address in noted for address in network.home_addresses()[:1])
        return False

    async def listen(self) -> list[str]:
        """Listen at each address that the machine has now, and give their URLs."""
        addresses = network.home_addresses()
        if not self._is_everywhere:
            async with self._lock:
                for address in set(addresses) - set(self._listeners):
                    with suppress(OSError):
                        self._listeners[address] = await asyncio.get_running_loop().create_server(
                            self._protocol, sock=network.bind(address, self._port)
                        )
            addresses = [address for address in addresses if address in self._listeners]
        if addresses and addresses != self._noted:
            self._noted = addresses
            with suppress(OSError):
                self._file.write_text("\n".join(addresses), "utf-8")
        return [f"http://{address}:{self._port}/" for address in addresses]

    def stop_listening(self) -> None:
        while self._listeners:
            self._listeners.popitem()[1].close()

    def forget(self) -> None:
        self._noted = []
        with suppress(OSError):
            self._file.unlink()
