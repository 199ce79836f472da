"""The command, and a process that is killed or runs out of disk."""

import random
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

import tablee
from tablee.app.store.opening import FILE_NAME
from tablee.cli import main
from tablee.core.plain import to_plain
from tablee.server import network
from tests.server.running import Server
from tests.server.visitors import accepted, eventually, host, refusal
from tests.tables import NAMES


def browser(server):
    return httpx.Client(base_url=server.url, timeout=60, trust_env=False)


def refused_start(capsys, folder, *words):
    assert main(["serve", "--no-browser", "--lang", "en", "--data", str(folder), *words]) == 1
    return capsys.readouterr().err


def test_a_taken_port_gives_way_to_a_free_one_on_loopback():
    with network.bind(network.LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        with network.bind_free(network.LOOPBACK, port) as other:
            assert other.getsockname()[1] != port


def test_the_server_listens_on_loopback_alone(shared_server):
    psutil = pytest.importorskip("psutil")
    sockets = psutil.Process(shared_server.process.pid).net_connections()
    assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}


def test_a_host_key_outlives_a_restart_and_is_stored_hashed(tmp_path):
    with Server(tmp_path) as server, browser(server) as client:
        key = server.host_key()
        server.restart()
        accepted(client.get("api/local/tables", headers={"x-tablee-key": key}))
        stored = (tmp_path / "host-keys.txt").read_text("ascii")
        assert key not in stored
        for stolen in stored.split():
            answer = client.get("api/local/tables", headers={"x-tablee-key": stolen})
            assert refusal(answer) == (403, "not_local")


ENDLESS_WORK = """
import sys, time
from tablee.cli import main
from tablee.server.edition import ServerEdition
usual = ServerEdition.compute
def compute(self, work, *_):
    print("working", flush=True)
    return usual(self, work, time.sleep, 3600)
ServerEdition.compute = compute
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it is stopped without warning there")
def test_stopping_refuses_whoever_waits_for_slow_work_and_prints_no_traceback(tmp_path):
    with (
        Server(tmp_path, program=("-c", ENDLESS_WORK)) as server,
        browser(server) as client,
        ThreadPoolExecutor() as visitors,
    ):
        waiting = visitors.submit(client.get, "api/games/centim/print")
        eventually(lambda: "working" in server.output())
        server.stop()
        assert refusal(waiting.result()) == (503, "worker_died")
    assert "Traceback" not in server.output()


def test_a_public_address_keeps_its_port_or_does_not_start(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        words = ["--port", str(taken.getsockname()[1]), "--public-url", "https://school.example/"]
        assert "is taken" in refused_start(capsys, tmp_path, *words)


@pytest.mark.parametrize("url", ["school.example", "http://[", "http://a:b/", "ftp://a/"])
def test_a_public_url_that_is_not_one_is_misuse(capsys, url):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--lang", "en", "--public-url", url])
    assert "is not an address" in capsys.readouterr().err


def test_a_second_server_on_the_same_folder_points_to_the_first(shared_server, capsys):
    assert shared_server.url in refused_start(capsys, shared_server.data_dir, "--port", "0")


@pytest.mark.parametrize("name", [FILE_NAME, "serving.lock"])
def test_a_damaged_file_stops_the_command_with_its_name(tmp_path, capsys, name):
    (tmp_path / name).write_bytes(b"noise" * 1000)
    assert name in refused_start(capsys, tmp_path, "--port", "0")
    assert (tmp_path / name).read_bytes() == b"noise" * 1000


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a running process")
def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(tmp_path):
    import resource

    with Server(tmp_path) as server, browser(server) as client:
        lea = host(client, seats=[{"name": "Léa"}, {"bot": "yardstick"}])
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        full = (tmp_path / f"{FILE_NAME}-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full + 100, usual[1]))
        before = lea.sight()
        for _ in range(3):
            answer = lea.move("pass", request_id=1)
            assert refusal(answer) == (503, "disk_full")
        assert lea.sight() == before
        assert server.output().count("The database refused") == 1

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        accepted(lea.move("pass", request_id=1))
        after = lea.my_turn()
        server.kill()
        server.start()
        assert (lea.sight(), after["table"]["moves"]) == (after, 2)


class Player:
    """Holds every seat of a table, keeps each answer, and asks again when it got none."""

    def __init__(self, client, game):
        self.client, self.game, self.played = client, game, []
        self.open()

    def open(self):
        self.table = host(self.client, self.game, [{"name": name} for name in NAMES[:3]])
        self.answers, self.unanswered = [], None
        self.played.append((self.table, self.answers))

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            self.check_nothing_was_lost()
            while True:
                self.play()

    def check_nothing_was_lost(self):
        stored = self.table.table["moves"] - len(self.answers)
        assert stored == 0 or (stored == 1 and self.unanswered)
        if self.answers:
            body, answer = self.answers[-1]
            assert accepted(self.table.post("/moves", **body)) == answer

    def play(self):
        if self.unanswered is None:
            seat = self.table.sight()["view"]["to_move"]
            if seat is None:
                return self.open()
            if self.game == "centim":  # whole hands go, so that reshuffles come often
                hand = accepted(self.table.get(seat=seat))["view"]["hand"]
                move = f"discard {' '.join(map(str, hand))}"
                if len(self.answers) > 60:
                    return self.open()
            else:
                move = accepted(self.table.get("/legal", seat=seat))["legal"][0]
            number = len(self.answers) + 1
            self.unanswered = {"seat": seat, "version": number, "move": move, "request_id": number}
        answer = accepted(self.table.post("/moves", **self.unanswered))
        self.answers.append((self.unanswered, answer))
        self.unanswered = None
        return None


@pytest.mark.slow
def test_a_hundred_kills_lose_no_answered_move_and_count_none_twice(tmp_path):
    moments = random.Random(1)
    with Server(tmp_path) as server, browser(server) as client, ThreadPoolExecutor(6) as pool:
        players = [Player(client, game) for game in ("centim", "nain-jaune") * 3]
        bots = []

        def answered():
            return sum(len(answers) for player in players for _, answers in player.played)

        for _ in range(100):
            bots.append(host(client, "nain-jaune", [{"bot": "easy"}] * 3, rules={"max_deals": 3}))
            enough = answered() + 6
            games = [pool.submit(player.play_until_cut_off) for player in players]
            eventually(lambda: answered() >= enough or any(game.done() for game in games))  # noqa: B023
            time.sleep(moments.uniform(0, 0.15))
            server.kill()
            for game in games:
                game.result()
            server.start()

        for player in players:
            player.play()
            for table, answers in player.played:
                record = accepted(table.get("/record"))
                assert record["moves"] == [body["move"] for body, _ in answers]
                match = tablee.load(record)
                for body, answer in answers:  # so a restart dealt no other card
                    view = match.rewound(body["version"]).view(body["seat"])
                    assert to_plain(view) == answer["view"]
        for table in bots:
            eventually(lambda table=table: table.sight()["view"]["winners"])
        assert answered() >= 600
        assert "Traceback" not in server.output()
