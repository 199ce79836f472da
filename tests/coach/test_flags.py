"""Show me where: each flag can be reached, and "there is none" is true, under any house rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import tablee
from tablee.app.operations import hints, play, tables
from tablee.coach.flags import plant
from tablee.core.errors import Refusal
from tablee.games.centim import CENTIM
from tablee.games.centim.moves import Barter
from tablee.games.centim.turn import begin, resolve
from tests.app.people import at_rest, in_a_loop, move, open_match, running, sit
from tests.coach.brute_force import subsets
from tests.tables import NAMES, centim, random_rules


def scores_to_lay(view, hand):
    """Straight from clauses C3 to C5, C10 and `catch_up`. It shares no code with the coach."""
    score, own = view.scores[view.seat - 1], view.score_cards[view.seat - 1]
    found = set()
    for add in subsets(hand):
        for tap in subsets(own):
            total = score + sum(add) + sum(card % 10 for card in tap)
            if not score < total <= view.options.goal:
                continue
            shown = Counter(int(digit) or 10 for digit in f"{total:03}"[1:])
            wanted, left = shown - (Counter(own) - Counter(tap)), Counter(hand) - Counter(add)
            may_borrow = view.options.catch_up and total <= max(view.scores)
            for lent in map(Counter, subsets(list(wanted.elements()) if may_borrow else [])):
                mine = wanted - lent
                tens = (left - mine)[10] + shown[10]
                if not lent - Counter(view.discard) and not mine - left and tens <= 2:
                    found.add(total)
    return found


def positions(seed):
    random = Random(seed)
    players = random.randint(1, 4)
    match = tablee.Match.start(CENTIM, NAMES[:players], random_rules(CENTIM, players, random), seed)
    while not match.is_over and match.move_count < 12:
        yield match
        match.play(tablee.bot_move(match, "level1"))


def assert_true_flags(match, barter):
    view = match.view(match.to_move)
    opening, planted = begin(view, barter), plant(view, barter)
    possible, scores = scores_to_lay(view, opening.hand), [flag.score for flag in planted.flags]
    assert scores == sorted(possible & set(scores))
    assert len(scores) == min(3, len(possible))
    assert max(scores, default=None) == max(possible, default=None)
    for flag in planted.flags:
        assert match.check(flag.move) is None
        laying = resolve(view, CENTIM.parse_move(flag.move)).laying
        assert laying.score == flag.score == opening.score + flag.gap
        assert sum(flag.add) + sum(card % 10 for card in flag.tap) == flag.gap
        assert sorted(flag.reused + flag.borrowed + flag.from_hand) == sorted(flag.cards)
    return planted


@pytest.mark.parametrize(
    "seeds", [range(25), pytest.param(range(25, 300), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_flags_agree_with_brute_force_under_random_house_rules(seeds):
    met = Counter()
    for seed in seeds:
        for match in positions(seed):
            view = match.view(match.to_move)
            swaps = [Barter(seat, card) for seat in range(1, 5) for card in set(view.hand)]
            swaps = [one for one in swaps if not match.check(f"barter {one.seat} {one.card}")]
            planted = assert_true_flags(match, None)
            met["flags" if planted.flags else "none"] += 1
            met["borrowing"] += any(flag.borrowed for flag in planted.flags)
            if not planted.flags:
                helpful = [one for one in swaps if assert_true_flags(match, one).flags]
                assert planted.barter in (helpful or [None])
                met["by barter"] += bool(helpful)
            elif swaps:
                assert_true_flags(match, swaps[0])
    assert all(met[kind] for kind in ("flags", "none", "borrowing", "by barter")), met


def test_flags_run_from_one_card_to_the_farthest_score():
    flags = plant(centim([24, 0], [[1, 5, 6, 6, 8, 9], [2, 2, 3, 3, 7, 7]]).view(1)).flags
    assert [(flag.score, flag.move) for flag in flags[::2]] == [
        (29, "add 5"),
        (54, "add 1 6 6 8 9"),
    ]


@in_a_loop
async def test_flags_count_as_help_and_leave_the_game_as_it_was_through_a_restart(tmp_path):
    async with running(tmp_path) as local:
        call, code = await sit(local, hints=False, deal=7)
        assert (await tables.read_best_scores(call, code))["counts"]
        await hints.plant_flags(call, code, 1, 1)
    async with running(tmp_path) as local:
        call = replace(local, holder=call.holder)
        table = await at_rest(call, code)
        assert (table.version, table.help.flagged, table.help.hinted) == (1, 1, ())
        assert not (await tables.read_best_scores(call, code))["counts"]


@in_a_loop
async def test_an_undo_forgets_the_flags_of_a_later_turn(tmp_path):
    async with running(tmp_path) as local:
        call, code = await sit(local, deal=7)
        version = (await move(call, code, lambda match: "pass")).version
        await hints.plant_flags(call, code, 1, version)
        await play.undo_move(call, code, version)
        assert (await at_rest(call, code)).help.flagged is None


@in_a_loop
async def test_flags_are_for_the_seat_to_move_in_centim(tmp_path):
    async with running(tmp_path) as local:
        call, code = await open_match(local, centim([24, 0], [[1, 5, 6, 6, 8, 9]]))
        other_call, other = await sit(local, "nain-jaune", people=3)
        for asking, refused in [
            ((call, code, 2, 1), "not_your_turn"),
            ((call, code, 1, 0), "stale_version"),
            ((other_call, code, 1, 1), "bad_token"),
            ((call, code, 1, 1, Barter(2, 5)), "rule_off"),
            ((other_call, other, 1, 1), "no_flags"),
        ]:
            with pytest.raises(Refusal) as refusal:
                await hints.plant_flags(*asking)
            assert refusal.value.code == refused
