"""The server's worker processes."""

import asyncio
import os
import time
from contextlib import closing

import pytest

from tablee.app.errors import Unavailable
from tablee.bots import searches
from tablee.server.edition import ServerEdition
from tests.app.people import in_a_loop
from tests.server.visitors import accepted, host, states


@in_a_loop
async def test_one_kind_of_work_never_waits_for_another_and_a_dead_worker_is_replaced():
    with closing(ServerEdition()) as edition:
        endless = [
            asyncio.create_task(edition.compute("review", time.sleep, 3600)) for _ in range(9)
        ]
        with pytest.raises(Unavailable, match="stopped unexpectedly"):
            await edition.compute("printing", os._exit, 1)
        assert await edition.compute("printing", abs, -1) == 1
        assert not any(review.done() for review in endless)
    await asyncio.gather(*endless, return_exceptions=True)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_the_strongest_bot_really_searches_at_a_table(client, monkeypatch, game):
    pytest.importorskip("numba")
    monkeypatch.setattr(searches, "PATIENCE_SECONDS", 600)
    lea = host(client, game, [{"bot": "expert"}, {"name": "Léa"}, {}], lobby=True)
    lea.join("Noé")
    with lea.socket() as socket:
        states(socket)
        accepted(lea.post("/start"))
        entries = [socket.receive_json()["entry"] for _ in range(2)]
    assert (entries[1]["seat"], "stand_in" in entries[1]) == (1, False)
