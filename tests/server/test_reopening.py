"""After a restart, the home network opens again for a game's guests, and for nothing else."""

import httpx
import pytest

from tests.server.at_home import AT_HOME, HOME_ADDRESS, at_home, needs_home_network
from tests.server.running import Server
from tests.server.visitors import accepted, host

pytestmark = [pytest.mark.slow, needs_home_network]


def client(url):
    return httpx.Client(base_url=url, timeout=60, trust_env=False)


def network(server, method="GET"):
    with client(server.url) as own:
        key = {"x-tablee-key": server.host_key()}
        return accepted(own.request(method, "api/local/network", headers=key))


def restart(server):
    server.kill()
    server.start()


def test_guests_get_back_in_until_the_host_closes_the_network(tmp_path):
    with Server(tmp_path, program=AT_HOME) as server:
        network(server, "POST")
        restart(server)
        assert not network(server)["open"]  # nobody had come

        network(server, "POST")
        with client(server.url) as own:
            lea = host(own, seats=[{"name": "Léa"}, {}])
            lea.join("Noé")
        restart(server)
        with client(f"http://{HOME_ADDRESS}:{server.port}") as phone:
            accepted(phone.get(f"api/tables/{lea.code}"))
            assert network(server)["may_close"]
        server.kill()

    with Server(tmp_path, program=at_home("127.0.0.3")) as elsewhere:
        assert not network(elsewhere)["open"]

    with (
        Server(tmp_path, program=AT_HOME) as server,
        client(f"http://{HOME_ADDRESS}:{server.port}") as phone,
    ):
        assert network(server)["open"]
        accepted(phone.get("healthz"))
        assert network(server, "DELETE") == {"open": False, "urls": [], "may_close": False}
        with pytest.raises(httpx.TransportError):
            phone.get("healthz")
        restart(server)
        assert not network(server)["open"]
