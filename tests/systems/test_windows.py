"""The Windows download, under Wine. One long visit, since unzipping and compiling are slow."""

import json
import shutil
import socket
import struct

import httpx
import pytest
from websockets.sync.client import connect

from tests.systems.wine import DoubleClicked
from tests.web.browser import PHONE, Screen, new_table
from tests.web.company import play_together, sit_down
from tests.web.looking import look

pytestmark = pytest.mark.slow

RESET = struct.pack("ii", 1, 0)  # to linger for no time is to reset
COMPILE = "from tablee.bots.searches import rehearse; rehearse('centim', 'expert', 3)"
TWO_STARTS_ON_A_SHARE = r"""
from pathlib import Path
from tablee.app.store.opening import prepare

print([prepare(Path(r"\\ecole\partage\Jeux é")).name for start in range(2)])
"""


def reset_connections(port, count):
    peers = [socket.socket() for _ in range(count)]
    for peer in peers:
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET)
        peer.connect(("127.0.0.1", port))
        peer.close()


def play_against_the_expert(browser, server):
    """Léa and Noé, each in a browser. Gives the table's code, and what a spectator heard."""
    invitation = new_table(server, "centim", [{"name": "Léa"}, {}, {"bot": "expert"}])
    code, lea = invitation["code"], Screen(browser, server.url).sit(invitation)
    noe = sit_down(Screen(browser, server.url, size=PHONE, by="touch").visit(f"t/{code}"), "Noé")
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket", proxy=None) as watcher:
        watcher.send('{"token": null}')
        play_together([lea, noe], server)
        last, heard = look(lea, server)["version"], [json.loads(watcher.recv(60))]
        while heard[-1].get("version") != last:
            heard.append(json.loads(watcher.recv(60)))
    for screen in (lea, noe):
        screen.close()
    return code, [message["entry"] for message in heard if message.get("entry")]


def test_it_is_unzipped_double_clicked_played_and_replaced(windows, download, browser):
    assert download.stat().st_size < 150_000_000
    windows.unzip(download)
    windows.python("-c", COMPILE)
    with DoubleClicked(windows) as server:
        window = " ".join(server.output().split())
        for words in ("pare-feu", "firewall", "édition de poche", "fermez", "close the black"):
            assert words in window

        for _ in range(3):
            reset_connections(server.port, 40)
            assert httpx.get(f"{server.url}/healthz", timeout=60).status_code == 200
        code, entries = play_against_the_expert(browser, server)
        experts = [entry for entry in entries if entry["seat"] == 3]
        assert len(experts) > 1
        assert [entry for entry in experts if entry.get("stand_in")] == []
        record = httpx.get(f"{server.url}/api/tables/{code}/record").raise_for_status().json()

        server.stop()
        shutil.rmtree(windows.home)
        windows.unzip(download)
        server.start()
        assert httpx.get(f"{server.url}/api/tables/{code}/record", timeout=60).json() == record
        assert "Traceback" not in server.output()
    assert list(windows.prefix.glob("drive_c/users/*/AppData/Local/tablee/tablee.sqlite3"))

    (windows.prefix / "dosdevices/unc/ecole/partage").mkdir(parents=True)
    assert windows.python("-c", TWO_STARTS_ON_A_SHARE).count("tablee.sqlite3") == 2
