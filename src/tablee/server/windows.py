"""An event loop for Windows that goes on listening when a visitor hangs up too soon.

asyncio's own closes the listening socket at the first failed `accept`, and then serves nobody. Its
other loop fails past 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

# The many ways in which Windows says that a connection was lost, aborted or reset.
_HUNG_UP = frozenset({59, 64, 1236, 10053, 10054, 10057})
_BREATH_SECONDS = 0.1  # after any other failure, such as a lack of memory


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._next_visitor(listener))

    async def _next_visitor(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError as error:
                if listener.fileno() == -1:
                    raise
                if not _is_hanging_up(error):
                    await asyncio.sleep(_BREATH_SECONDS)


def event_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_Proactor())
    loop.set_exception_handler(_report)
    return loop


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not _is_hanging_up(context.get("exception")):
        loop.default_exception_handler(context)


def _is_hanging_up(error: object) -> bool:
    return isinstance(error, OSError) and error.winerror in _HUNG_UP
