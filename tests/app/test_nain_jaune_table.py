"""What the application tells a Nain Jaune page: who is counting, and which « sans » is forced."""

import pytest

from tablee.app.operations import hints, play, players, progress, seats, tables
from tests.app.people import in_a_loop, move, open_match, running, with_token
from tests.tables import nain_jaune

# Léa goes out at once. Noé and Inès are left with three cards each.
HANDS = ["2C 3C 4C", "9C 9D KS", "5C 6C JH"]


async def settled(call, bots=(None, None, None)):
    match = nain_jaune(3, HANDS, hand=3, opening="free")
    call, code = await open_match(call, match, bots=list(bots))
    for card in HANDS[0].split():
        await move(call, code, lambda _, card=card: card)
    return call, code


async def seen(call, code):
    table = (await tables.see_table(call, code))["table"]
    return table["counting"], table["waiting"]


@in_a_loop
async def test_each_person_counts_until_they_say_so_even_through_a_restart(tmp_path):
    async with running(tmp_path) as local:
        call, code = await settled(local)
        assert await seen(call, code) == ((2, 3), (1, 2, 3))
        await play.say_ready(call, code, 2, counted=True)
    async with running(tmp_path) as local:
        assert await seen(local, code) == ((3,), (1, 2, 3))


@pytest.mark.parametrize(("help", "marks"), [("find", (1, 0)), ("show", (0, 1))])
@in_a_loop
async def test_a_count_is_helped_by_being_shown_and_not_by_the_winner_s_hint(
    tmp_path, without_numba, help, marks
):
    async with running(tmp_path) as local:
        call, code = await open_match(local, nain_jaune(3, HANDS, hand=3, opening="free"))
        await players.save_player(local, token := "n" * 24, "lion", "Noé")
        await seats.assign_seat(call, code, 2, "Noé", player=token)
        await seats.choose_who_adds(call, code, 2, help=help)
        for card in HANDS[0].split():
            await hints.ask_for_hint(call, code, 1, (await tables.see_table(call, code))["version"])
            await move(call, code, lambda _, card=card: card)
        assert (await play.count_cards(call, code, 2, 3, 28))["right"]
        sums = (await progress.see_progress(with_token(local, token))).sums
        assert [(tally.right, tally.helped) for tally in sums if tally.tried] == [marks]


@pytest.mark.parametrize("how", ["skip", "ready", "add for me"])
@in_a_loop
async def test_a_count_never_holds_the_table_for_good(tmp_path, how):
    async with running(tmp_path) as local:
        call, code = await settled(local, bots=(None, None, "easy"))
        assert await seen(call, code) == ((2,), (1, 2))
        if how == "skip":
            await play.skip_the_wait(call, code)
        elif how == "ready":
            await play.say_ready(call, code, 2)
        else:
            await seats.choose_who_adds(call, code, 2, adds=False)
        assert (await seen(call, code))[0] == ()


@in_a_loop
async def test_one_card_is_nothing_to_count(tmp_path):
    match = nain_jaune(2, ["2C 5C 6C", "3C 4C KS"], hand=3, opening="free")
    async with running(tmp_path) as local:
        call, code = await open_match(local, match)
        for text in ("2C", "pass", "3C", "4C", "pass", "5C", "6C"):
            await move(call, code, lambda _, text=text: text)
        assert await seen(call, code) == ((), (1, 2))


@pytest.mark.parametrize(("hold_back", "forced"), [(False, "pass"), (True, None)])
@in_a_loop
async def test_a_forced_sans_is_told_to_its_own_seat_alone(tmp_path, hold_back, forced):
    match = nain_jaune(2, ["2C 5C 6C", "3C 4C KS"], hand=3, opening="free", hold_back=hold_back)
    async with running(tmp_path) as local:
        call, code = await open_match(local, match)
        told = []
        for text in ("2C", "pass", "3C"):
            told.append((await tables.see_table(call, code))["you"]["forced"])
            assert (await tables.see_table(local, code))["you"]["forced"] is None
            await move(call, code, lambda _, text=text: text)
        assert told == [None, forced, None]


@pytest.mark.parametrize(
    ("card", "then"),
    [("6C", "7C 7D 7D!"), ("7C", "pass"), ("KS", "6C 7C 7D 7D!")],
)
@in_a_loop
async def test_a_draft_says_what_could_follow_a_held_card(tmp_path, card, then):
    match = nain_jaune(2, ["6C 7C 7D KS"], hand=4, opening="free")
    async with running(tmp_path) as local:
        call, code = await open_match(local, match)
        assert (await play.preview_move(call, code, 1, card))["next"] == tuple(then.split())
