"""The home network, proxies, and the commands of docs/hosting.md."""

import json
import shutil
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.sync.client import connect

from tablee.server.network import likeliest_first
from tests.server.at_home import AT_HOME, HOME_ADDRESS, needs_home_network
from tests.server.proxy import behind_nginx, documented, free_port, nginx
from tests.server.running import Server
from tests.server.visitors import (
    SHORT_GAME,
    accepted,
    eventually,
    host,
    party,
    play_on,
    refusal,
)
from tests.tables import centim_record


def browser(url, **options):
    return httpx.Client(base_url=url, timeout=60, trust_env=False, **options)


def test_the_likeliest_home_address_comes_first():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Network", "192.168.56.1"),
        ("eth0", "10.0.0.4"),
        ("eth1", "169.254.3.3"),
        ("Wi-Fi", "192.168.1.20"),
    ]
    assert likeliest_first(interfaces) == ["192.168.1.20", "10.0.0.4", "192.168.56.1", "172.17.0.1"]


@needs_home_network
def test_the_home_network_is_shut_until_the_own_machine_opens_it(tmp_path):
    with Server(tmp_path, program=AT_HOME) as server, browser(server.url) as own:
        local, url = {"x-tablee-key": server.host_key()}, f"http://{HOME_ADDRESS}:{server.port}/"
        with browser(url) as phone:
            assert refusal(own.post("api/local/network")) == (403, "not_local")
            assert accepted(own.get("api/local/network", headers=local))["urls"] == []
            with pytest.raises(httpx.ConnectError):
                phone.get("healthz")
            for _ in range(2):
                assert accepted(own.post("api/local/network", headers=local))["urls"] == [url]
            lea = host(own, seats=[{"name": "Léa"}, {}])
            lea.client = phone
            noe = lea.join("Noé")
            with connect(f"ws{url[4:]}api/tables/{noe.code}/socket", proxy=None) as screen:
                screen.send(json.dumps({"token": noe.token}))
                assert json.loads(screen.recv(60))["you"]["seats"] == [2]
            assert refusal(phone.get("api/local/tables")) == (403, "not_local")
            with pytest.raises(httpx.ConnectError):
                phone.get(f"http://{HOME_ADDRESS}:{phone.get('api/server').json()['key_port']}/")


@pytest.mark.slow
@needs_home_network
def test_lan_serves_the_home_network_from_the_start(tmp_path):
    with Server(tmp_path, "--lan", program=AT_HOME) as server:
        url = f"http://{HOME_ADDRESS}:{server.port}/"
        eventually(lambda: url in server.output())
        with browser(url) as phone:
            accepted(phone.get("healthz", headers={"host": f"salon.local:{server.port}"}))


@pytest.mark.parametrize("tls", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_whole_game_under_a_prefix_behind_nginx(tmp_path, tls):
    with behind_nginx(tmp_path, tls=tls) as site:
        trust = ssl.create_default_context(cafile=site.certificate) if tls else None
        origin = site.url.removesuffix("/ecole/jeux/")
        with browser(site.url, verify=trust or False, headers={"origin": origin}) as client:
            assert "<html" in client.get(site.url[:-1], follow_redirects=True).text
            local = {"x-tablee-key": site.server.host_key()}
            assert client.get("api/local/network", headers=local).json()["urls"] == [site.url]
            assert refusal(client.get("api/local/tables")) == (403, "not_local")
            assert "<svg" in client.get("qr.svg", params={"link": site.url}).text
            padded = json.dumps(centim_record([0], [[1]])).ljust(1_500_000)
            assert refusal(client.post("api/tables", content=padded)) == (413, "body_too_large")

            people = party(client, "nain-jaune", bots=1, rules=SHORT_GAME)
            url = f"ws{site.url[4:]}api/tables/{people[0].code}/socket"
            with connect(url, ssl=trust, origin=origin, proxy=None, max_queue=None) as screen:
                screen.send(json.dumps({"token": people[1].token}))
                play_on(people)
                while not json.loads(screen.recv(60))["views"][0]["winners"]:
                    pass
        assert not any(p.token in (tmp_path / "access.log").read_text() for p in people)


@pytest.mark.slow
@needs_home_network
def test_behind_the_proxy_rates_go_by_the_visitors_true_address(tmp_path):
    elsewhere = httpx.HTTPTransport(local_address=HOME_ADDRESS)
    with (
        behind_nginx(tmp_path) as site,
        browser(site.url) as pupil,
        browser(site.url, transport=elsewhere) as guesser,
    ):
        code = host(pupil).code
        guesses = (
            guesser.get("api/tables/AAAAAA", headers={"x-forwarded-for": f"127.0.1.{n % 250}"})
            for n in range(1000)
        )
        assert any(guess.status_code == 429 for guess in guesses)
        assert refusal(guesser.get(f"api/tables/{code}")) == (429, "too_many")
        accepted(pupil.get(f"api/tables/{code}"))


def test_a_bare_proxy_on_the_machine_does_not_make_its_visitors_local(tmp_path, shared_server):
    port = free_port()
    site = f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {shared_server.url}; }} }}"
    with nginx(tmp_path, port, site), browser(f"http://127.0.0.1:{port}") as visitor:
        lea = host(visitor)
        key_port = accepted(visitor.get("api/server"))["key_port"]
        for claim in ({}, {"host": f"127.0.0.1:{key_port}"}, {"x-forwarded-for": "127.0.0.1"}):
            assert shared_server.host_key() not in visitor.get("/", headers=claim).text
            for answer in (
                visitor.get("api/local/tables", headers=claim),
                visitor.post(f"api/local/tables/{lea.code}/reclaim", headers=claim),
                visitor.get("api/local/network", headers=claim),
            ):
                assert refusal(answer) == (403, "not_local")
            assert refusal(lea.stranger().ask("DELETE", headers=claim)) == (401, "no_token")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("sqlite3"), reason="the sqlite3 shell is not installed")
def test_the_documented_backup_works_under_play_and_restores_after_a_crash(tmp_path):
    def run(heading):
        script = documented("sh", heading).replace("/var/lib/tablee", str(tmp_path / "data"))
        script = script.replace("/var/backups", str(tmp_path))
        lines = [line for line in script.splitlines() if "systemctl" not in line]
        script = "\n".join(line.removeprefix("sudo ") for line in lines)
        subprocess.run(["sh", "-e", "-c", script], check=True)

    with Server(tmp_path / "data") as server, browser(server.url) as client:
        lea = host(client)
        accepted(lea.move("pass"))
        with ThreadPoolExecutor(1) as pool:
            backup = pool.submit(run, "Backup")
            while not backup.done():
                accepted(lea.move("pass"))
            backup.result()
        later = host(client)
        last = accepted(lea.move("pass"))["version"]
        server.kill()
        run("Restore")
        server.start()
        assert 2 <= lea.version < last
        assert refusal(later.get()) == (404, "no_such_table")
        accepted(lea.move("pass"))
