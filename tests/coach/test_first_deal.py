"""A newcomer's first deal is one in which every person can do something."""

import pytest

from tablee.app.operations import seats, tables
from tablee.app.tables.seating import SeatWish
from tablee.coach.journey import first_deal
from tablee.core.match import Match
from tablee.games import GAMES
from tests.app.people import at_rest, in_a_loop, move, running, sit


def can_advance(match):
    return any(turn.startswith(("add", "tap")) for turn in match.legal_moves())


def first_turns(match):
    """Each seat's first turn in Centim, if everyone before it stands still."""
    match = match.fork()
    for _ in match.players:
        yield match
        match.play("pass")


@in_a_loop
async def test_every_guest_has_a_score_to_lay_though_they_came_after_the_table_was_made(tmp_path):
    async with running(tmp_path) as call:
        for _ in range(12):  # by chance alone, four in ten such deals would do
            wishes = [SeatWish("Léa"), SeatWish(), SeatWish(), SeatWish()]
            made = await tables.create_table(call, "centim", wishes, first_deal=True)
            for name in ("Noé", "Inès", "Tom"):
                await seats.join_table(call, made["code"], name)
            table = await at_rest(call, made["code"])
            assert all(map(can_advance, first_turns(table.match)))


@in_a_loop
async def test_a_lone_player_of_nain_jaune_lays_a_card_on_her_first_turn(tmp_path):
    async with running(tmp_path) as call:
        for _ in range(20):
            seated, code = await sit(call, "nain-jaune", bots=["easy"] * 7, first_deal=True)
            assert "pass" not in (await at_rest(seated, code)).match.legal_moves()


@in_a_loop
async def test_everyone_in_a_group_lays_a_card_before_anyone_has_a_free_lead(tmp_path):
    async with running(tmp_path) as call:
        for _ in range(10):
            seated, code = await sit(call, "nain-jaune", people=5, first_deal=True)
            match = (await at_rest(seated, code)).match.fork()
            while match.view().need and len(set(match.view().laid_by)) < 5:
                match.play(list(match.legal_moves())[-1])
            assert set(match.view().laid_by) == {1, 2, 3, 4, 5}


@in_a_loop
async def test_it_is_kept_across_a_restart_and_touches_no_numbered_deal_or_rematch(tmp_path):
    async with running(tmp_path) as call:
        seated, code = await sit(call, first_deal=True)
        dealt = (await at_rest(seated, code)).match.shuffles()
        numbered = await at_rest(*await sit(call, deal=7, first_deal=True))
        assert numbered.match.shuffles() == Match.start(GAMES["centim"], ["?"], seed=7).shuffles()

        rules = {"max_deals": 1, "hand": 3}
        seated, short = await sit(call, "nain-jaune", people=2, rules=rules, first_deal=True)
        while not (await move(seated, short, lambda match: next(match.legal_moves()))).is_over:
            pass
        again = await at_rest(seated, (await tables.play_again(seated, short))["code"])
        assert not again.switches.first_deal
    async with running(tmp_path) as call:
        assert (await at_rest(call, code)).match.shuffles() == dealt


@pytest.mark.parametrize("rules", [{"start": (19,), "goal": 20, "hand": 4}, {"start": (99,)}])
def test_rules_under_which_few_deals_will_do_still_get_a_whole_one(rules):
    assert len(first_deal(GAMES["centim"], rules, 1, [1])) == 18
