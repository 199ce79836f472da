"""A guest leaves, or is replaced by a bot, and gets her seat back."""

import pytest

from tablee.app.errors import Conflict, Forbidden, Unidentified
from tablee.app.operations import returning, seats, tables
from tablee.app.store import guests
from tablee.app.tables.seating import SeatWish
from tests.app.people import at_rest, in_a_loop, move, running, sit, with_token

NOE, STRANGER = "n" * 32, "s" * 32


async def with_a_guest(call, **keys):
    made = await tables.create_table(call, "centim", [SeatWish("Léa"), SeatWish()], **keys)
    seated = await seats.join_table(call, made["code"], "Noé", "show", NOE, "fox")
    return with_token(call, made["token"]), with_token(call, seated["token"]), made["code"]


async def second_seat(call, code):
    return (await tables.see_table(call, code))["table"]["seats"][1]


@in_a_loop
async def test_a_bot_keeps_the_seat_for_its_player_alone(tmp_path):
    async with running(tmp_path) as call:
        lea, noe, code = await with_a_guest(call)
        before = await tables.see_table(noe, code, 2)
        with pytest.raises(Forbidden):
            await returning.take_seat_back(call, code, 2, NOE)  # she has not left
        with pytest.raises(Forbidden):
            await returning.leave_seat(lea, code, 2)
        await returning.leave_seat(noe, code, 2)
        assert (await second_seat(call, code))["kept"]
        with pytest.raises(Unidentified):
            await tables.see_table(noe, code, 2)

        for seat, player in [(2, STRANGER), (1, NOE), (0, NOE), (9, NOE)]:
            with pytest.raises(Forbidden):
                await returning.take_seat_back(call, code, seat, player)
        noe = with_token(call, (await returning.take_seat_back(call, code, 2, NOE))["token"])
        assert await tables.see_table(noe, code, 2) == before


@in_a_loop
async def test_a_host_takes_her_seat_back_with_the_token_that_she_has(tmp_path):
    async with running(tmp_path) as call:
        made = await tables.create_table(
            call, "centim", [SeatWish("Léa"), SeatWish("Noé", player=NOE)]
        )
        lea, code = with_token(call, made["token"]), made["code"]
        await seats.assign_seat(lea, code, 2, bot="easy")
        assert await returning.take_seat_back(lea, code, 2, NOE) == {"token": None}
        assert (await tables.see_table(lea, code))["you"]["seats"] == [1, 2]


@in_a_loop
async def test_leaving_a_lobby_frees_the_seat(tmp_path):
    async with running(tmp_path) as call:
        _, noe, code = await with_a_guest(call, lobby=True)
        await returning.leave_seat(noe, code, 2)
        seat = await second_seat(call, code)
        assert (seat["open"], seat["name"]) == (True, None)


@in_a_loop
async def test_a_rematch_waits_for_her(tmp_path):
    async with running(tmp_path) as call:
        lea, noe, code = await with_a_guest(call, rules={"start": [0, 80]})
        await returning.leave_seat(noe, code, 2)
        while not (table := await at_rest(call, code)).is_over:
            hand = ",".join(map(str, table.match.view(1).hand[:1]))
            await move(lea, code, lambda _, hand=hand: f"discard {hand}")
        with pytest.raises(Conflict):
            await returning.take_seat_back(call, code, 2, NOE)
        again = (await tables.play_again(lea, code))["code"]
        seat = await second_seat(call, again)
        assert (seat["name"], seat["bot"], seat["open"]) == ("Noé", None, True)


@in_a_loop
async def test_only_a_recent_game_with_another_device_awaits_guests(tmp_path):
    async with running(tmp_path) as call:
        database, now = call.app.database, call.app.edition.clock.now()
        await sit(call, people=2, bots=["easy"])
        assert not guests.are_awaited(database, now - 1)
        _, noe, code = await with_a_guest(call)
        assert guests.are_awaited(database, now - 1)
        assert not guests.are_awaited(database, now + 1)
        await returning.leave_seat(noe, code, 2)
        assert not guests.are_awaited(database, now - 1)
