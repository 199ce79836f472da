"""`Server(folder, program=AT_HOME)` has a home network that never leaves loopback."""

HOME_ADDRESS = "127.0.0.2"

_SCRIPT = f"""
import sys
from tablee.cli import main
from tablee.server import network

network.home_addresses = lambda: ["{HOME_ADDRESS}"]
network.EVERYWHERE = "{HOME_ADDRESS}"  # so with --lan, it listens there alone
sys.exit(main())
"""
AT_HOME = ("-c", _SCRIPT)
