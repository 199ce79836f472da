"""`Server(folder, program=AT_HOME)` has a home network that never leaves loopback."""

import socket

import pytest

HOME_ADDRESS = "127.0.0.2"

_SCRIPT = """
import sys
from tablee.cli import main
from tablee.server import network

network.home_addresses = lambda: {addresses!r}
network.EVERYWHERE = {addresses[0]!r}  # so with --lan, it listens there alone
sys.exit(main())
"""


def at_home(*addresses):
    return "-c", _SCRIPT.format(addresses=list(addresses))


def _has_home_address():
    try:
        socket.create_server((HOME_ADDRESS, 0)).close()
    except OSError:
        return False
    return True


AT_HOME = at_home(HOME_ADDRESS)
needs_home_network = pytest.mark.skipif(
    not _has_home_address(), reason="this system has only one loopback address"
)
