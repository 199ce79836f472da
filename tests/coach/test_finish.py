"""The end of a Centim race: what winning takes, and that following the hand gets there."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

import tablee
from tablee.app.operations import hints
from tablee.coach.finish import cards_to_keep, finish_from, spare_cards
from tablee.coach.flags import plant
from tablee.coach.hints import advise
from tablee.coach.hints.centim import towards
from tablee.games.centim import CENTIM
from tablee.games.centim.cards import cards_showing, merged, without
from tablee.games.centim.turn import resolve
from tests.app.people import in_a_loop, open_match, running
from tests.coach.games import seeded_match
from tests.coach.test_flags import positions, scores_to_lay
from tests.coach.test_hints import check_hint
from tests.tables import centim, with_other_hidden_cards


def by_the_hand(view):
    """The advised flag, if any, and then the spare cards."""
    planted = plant(view)
    moves = {flag.score: flag.move for flag in planted.flags}
    move = CENTIM.parse_move(moves.get(planted.advised, "pass"))
    spare = spare_cards(view, resolve(view, move).laying)
    return CENTIM.format_move(replace(move, discard=spare))


def to_the_farthest_flag(view):
    """With no flag, it keeps only the cards that write the goal."""
    flags = plant(view).flags
    spare = without(view.hand, cards_showing(view.options.goal))
    return flags[-1].move if flags else f"discard {' '.join(map(str, spare))}"


def gaps_on_the_way(match, follower):
    """For each turn of seat 1, how far it began from the goal."""
    gaps = []
    while not match.is_over:
        assert len(gaps) < 40, match.record()
        view = match.view(match.to_move)
        if view.seat == 1:
            gaps.append(view.options.goal - view.scores[0])
        match.play(follower(view))
    return gaps


def solo(seed, **rules):
    return tablee.new_match("centim", ["Léa"], rules, seed)


@pytest.mark.parametrize("count", [30, pytest.param(600, marks=pytest.mark.slow)])
def test_followers_of_the_hand_finish_under_any_house_rules(count):
    for seed in range(count):
        match = seeded_match("centim", seed)
        gaps_on_the_way(match, by_the_hand)
        assert max(match.view(1).scores) == match.view(1).options.goal


@pytest.mark.parametrize("seed", [14, 110, 119])
def test_a_small_hand_does_not_wait_on_70_to_save_its_zero(seed):
    assert gaps_on_the_way(solo(seed, hand=4), by_the_hand).count(30) < 10


@pytest.mark.slow
def test_the_hand_finishes_sooner_than_the_farthest_flag_and_hardly_waits_by_the_goal():
    def measure(follower):
        games = [gaps_on_the_way(solo(seed), follower) for seed in range(200)]
        return mean(map(len, games)), mean(sum(gap <= 10 for gap in game) for game in games)

    assert measure(by_the_hand) == pytest.approx((7.7, 0.6), abs=0.1)
    assert measure(to_the_farthest_flag) == pytest.approx((8.8, 3.6), abs=0.1)


@pytest.mark.parametrize(
    ("score", "hand", "flags", "advised"),
    [
        (24, [1, 5, 6, 6, 8, 9], [29, 41, 54], 41),  # 54 takes five cards
        (92, [1, 2, 4, 8, 10, 10], [94, 98, 100], 100),
        (91, [2, 3, 7, 8, 9, 10], [97, 98, 99], 91),  # from 91, only a 10 is missing
    ],
)
def test_the_advised_flag_is_easy_and_spares_the_finish(score, hand, flags, advised):
    planted = plant(centim([score, 57], [hand]).view(1))
    assert ([flag.score for flag in planted.flags], planted.advised) == (flags, advised)


@pytest.mark.parametrize(
    ("score", "hand", "rules", "keep", "spare"),
    [
        (99, [1, 3, 4, 6, 7, 10], {}, (1, 10), (3, 4, 6, 7)),
        (92, [1, 3, 4, 8, 10, 10], {}, (8, 10, 10), ()),
        (42, [1, 3, 5, 7, 8, 9], {"goal": 50}, (5, 8), (1, 3, 7, 9)),
        (92, [3, 4, 4, 5, 8, 10], {}, (8, 10), (3, 4, 4, 5)),
        (92, [3, 4, 4, 5, 8, 10], {"discard_adds": True}, (10,), (3, 4, 4, 5, 8)),
    ],
)
def test_the_cards_that_win_are_kept(score, hand, rules, keep, spare):
    view = centim([score], [hand], **rules).view(1)
    laying = resolve(view, CENTIM.parse_move("pass")).laying
    assert (cards_to_keep(view, laying), spare_cards(view, laying)) == (keep, spare)


def test_a_finish_wins_once_its_missing_cards_are_drawn():
    lacking = set()
    for match in (match for seed in range(80) for match in positions(seed)):
        view = match.view(match.to_move)
        if finish := finish_from(view, view.scores[view.seat - 1], view.hand):
            assert not without(finish.keep, view.hand)
            hand = merged(finish.keep, finish.to_add, finish.to_lay)
            assert len(hand) <= view.options.hand
            assert view.options.goal in scores_to_lay(view, hand)
            lacking.add(finish.missing)
    assert lacking >= {0, 1, 2}


@pytest.mark.parametrize(
    ("move", "advised"),
    [
        ("discard 1 3 4 6 7", "discard 3 4 6 7"),
        ("bid 10 discard 3", "discard 3"),
        ("discard 1", "discard 3 4 6 7"),
    ],
)
def test_a_hint_never_gives_up_a_card_that_wins(move, advised):
    view = centim([99, 57], [[1, 3, 4, 6, 7, 10]]).view(1)
    assert advise(CENTIM, view, move).move == advised


def test_hints_to_a_flag_and_tempered_ones_are_true_and_blind_to_hidden_cards():
    for seed in range(10):
        for match in positions(seed):
            seat = match.to_move
            view, twin = match.view(seat), match.fork()
            twin._state = with_other_hidden_cards(CENTIM, match._state, seat, Random(seed))
            planted = plant(view)
            assert plant(twin.view(seat)) == planted
            for aim in (view.scores[seat - 1], *(flag.score for flag in planted.flags)):
                check_hint(match, given := towards(view, aim))
                assert resolve(view, CENTIM.parse_move(given.move)).laying.score == aim
            check_hint(match, advise(CENTIM, view, tablee.bot_move(match, "random", seed)))


@pytest.mark.usefixtures("without_numba")
@in_a_loop
async def test_a_hint_leads_to_the_aim_only_if_it_is_a_flag(tmp_path):
    async with running(tmp_path) as local:
        call, code = await open_match(local, centim([24, 0], [[1, 5, 6, 6, 8, 9]]))
        aimed = await hints.ask_for_hint(call, code, 1, 1, 29)
        assert aimed.move == "add 5"
        assert aimed.nudge.text("en") == "You need 5 more: one card will do."
        unaimed = await hints.ask_for_hint(call, code, 1, 1)
        assert await hints.ask_for_hint(call, code, 1, 1, -3) == unaimed
