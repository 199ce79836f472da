"""Every step of both journeys can be passed, and missed, and only the rules say which."""

from itertools import count
from random import Random

import pytest

from tablee import art
from tablee.app.errors import AppRefusal
from tablee.app.operations import backups, play, players, progress, seats, tables
from tablee.app.operations import journey as journeys
from tablee.bots import bot_move
from tablee.bots.ladder import LADDER
from tablee.coach import flags, journey
from tablee.core.errors import Refusal
from tablee.core.faces import BACKS, EARNED_FACES
from tablee.core.match import Match
from tablee.core.plain import fields_of
from tablee.core.record import Record
from tablee.games import GAMES
from tablee.locales import LANGUAGES, say
from tests.app.people import at_rest, in_a_loop, move, running, with_token
from tests.coach.traveller import TOKEN, Traveller, in_turn

CENTIM, NAIN_JAUNE = GAMES["centim"], GAMES["nain-jaune"]
BOTH = pytest.mark.parametrize("game", [CENTIM, NAIN_JAUNE], ids=lambda game: game.name)
STORED_IDS = {
    "centim": "lesson one-card flag reach zero swap far farthest tap discard finish win keep-tens"
    " double-turn",
    "nain-jaune": "lesson run sans find-runs king go-out longest-run box dwarf count shed"
    " three-boxes count-courts opera",
}


async def refusal_of(asking):
    with pytest.raises((AppRefusal, Refusal)) as refused:
        await asking
    return refused.value.code


@BOTH
def test_a_journey_keeps_its_ids_and_goes_from_the_lesson_to_the_six_characters(game):
    ids = [step.id for step in journey.steps(game)]
    assert set(ids) >= set(STORED_IDS[game.name].split())
    assert len(set(ids)) == len(ids)
    assert (ids[0], *ids[-6:]) == ("lesson", *LADDER)


def test_each_face_and_back_to_earn_is_the_prize_of_one_step_and_every_emblem_is_drawn():
    steps = [*journey.steps(CENTIM), *journey.steps(NAIN_JAUNE)]
    to_earn = [f"face-{face}" for face in EARNED_FACES] + [f"back-{b}" for b in BACKS]
    assert sorted(step.prize for step in steps if step.prize) == sorted(to_earn)
    drawn = {id for sheet in art.SHEETS for id in art.picture_ids(sheet)}
    assert {id for step in steps for id in step.emblem} <= drawn


@BOTH
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_has_its_few_words(game, language):
    parts = {"challenge": ("title", "aim", "tip"), "puzzles": ("title", "aim")}
    for step in journey.steps(game):
        figures = fields_of(step.challenge.goal) if step.challenge else {}
        for part in parts.get(step.kind, ()):
            words = say(language, f"page_journey.{game.slug}.{step.id}.{part}", **figures)
            assert len(words.split()) <= 20


@BOTH
@in_a_loop
async def test_each_challenge_can_be_missed_and_then_won(tmp_path, game):
    random = Random(1)

    def at_random(match):
        return random.choice(list(match.legal_moves()))

    async with running(tmp_path) as call:
        lea = await Traveller.new(call, game)
        for step in journey.steps(game)[: -len(LADDER)]:
            assert (await lea.sight())["journeys"][game.name]["next"] == step.id
            if step.kind == "challenge":
                assert await lea.attempt(step.id, in_turn(_a_miss(step, at_random))) == "missed"
                assert (await lea.states())[step.id] == "open"
            await lea.pass_step(step)
            assert (await lea.states())[step.id] == "done"
        sight = await lea.sight()
        assert (len(sight["faces"]), len(sight["backs"])) == (3, 2)
        own = await progress.see_progress(lea.call)
        assert (own.best, own.levels[game.name]) == (None, 1)


def _dealt(challenge):
    names = ["?"] * (len(challenge.rivals) + 1)
    record = Record(challenge.game.name, names, challenge.rules, challenge.shuffles(), ())
    return Match.replay(challenge.game, record, seed=1)


def _after_the_rivals(challenge, match):
    while not challenge.standing(match)[0] and match.to_move != challenge.seat:
        match.play(bot_move(match, challenge.bot))
    return challenge.standing(match)[0]


def _a_miss(step, choose):
    for _ in range(100):
        match, moves = _dealt(step.challenge), []
        while not (outcome := _after_the_rivals(step.challenge, match)):
            moves.append(choose(match))
            match.play(moves[-1])
        if outcome == "missed":
            return moves
    raise AssertionError(f"{step.id} cannot be missed")


@pytest.mark.parametrize(
    "step", [s for s in journey.steps(CENTIM) if s.kind == "challenge"], ids=lambda step: step.id
)
def test_a_child_who_is_shown_where_has_a_flag_for_each_turn_of_the_solution(step):
    challenge, match = step.challenge, _dealt(step.challenge)
    for turn in challenge.solution:
        _after_the_rivals(challenge, match)
        before = match.view(challenge.seat)
        offered = [flag.score for flag in flags.plant(before).flags]
        match.play(turn)
        seat = challenge.seat - 1
        assert match.view().scores[seat] in (offered or [before.scores[seat]])


@pytest.mark.parametrize(
    ("game", "id", "moves"),
    [
        (CENTIM, "zero", ["add 10"]),
        (CENTIM, "keep-tens", ["add 10", "pass"]),
        (CENTIM, "double-turn", ["add 9"]),
        (NAIN_JAUNE, "king", ["3C", "4D", "pass"]),
        (NAIN_JAUNE, "box", ["KH"]),
        (NAIN_JAUNE, "dwarf", ["7S", "pass"]),
        (NAIN_JAUNE, "shed", ["2C", "3D", "pass", "pass"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_slip_that_a_challenge_is_about_misses_it(game, id, moves):
    challenge = journey.find_step(game, id).challenge
    match = _dealt(challenge)
    for turn in moves:
        assert _after_the_rivals(challenge, match) is None
        match.play(turn)
    assert _after_the_rivals(challenge, match) == "missed"


@pytest.mark.slow
@BOTH
@in_a_loop
async def test_a_strong_player_beats_each_character_within_a_few_tries(tmp_path, monkeypatch, game):
    seeds = count(1)
    monkeypatch.setattr("tablee.core.shuffles.secrets.randbits", lambda bits: next(seeds))
    async with running(tmp_path) as call:
        lea = await Traveller.new(call, game)
        await lea.walk_to(LADDER[0])
        for level in LADDER:
            for _ in range(12):
                if await lea.attempt(level, lambda match: bot_move(match, "expert")) == "won":
                    break
                assert (await lea.states())[level] == "open"
        assert set((await lea.states()).values()) == {"done"}
        assert (await lea.sight())["journeys"][game.name]["next"] is None


@in_a_loop
async def test_three_steps_are_open_and_the_way_leads_on_past_a_skipped_one(tmp_path):
    async with running(tmp_path) as call:
        lea = await Traveller.new(call, CENTIM)
        assert await refusal_of(lea.sit("zero")) == "locked"
        assert await refusal_of(lea.sit("reach")) == "no_such_challenge"
        assert await refusal_of(Traveller(call, CENTIM).sit("one-card")) == "unknown"
        await lea.pass_step(journey.find_step(CENTIM, "one-card"))
        states = await lea.states()
        assert [id for id in states if states[id] == "open"] == ["lesson", "flag", "reach"]
        assert (await lea.sight())["journeys"]["centim"]["next"] == "flag"
        assert await lea.attempt("one-card", in_turn(["pass"])) == "missed"
        assert await lea.states() == states


@in_a_loop
async def test_a_challenge_is_played_as_it_was_set_and_stops_once_it_is_decided(tmp_path):
    async with running(tmp_path) as call:
        lea = await Traveller.new(call, NAIN_JAUNE)
        seated, code = await lea.sit("run")
        assert await refusal_of(seats.assign_seat(seated, code, 2, name="Papa")) == "in_challenge"
        assert await refusal_of(seats.assign_seat(seated, code, 1, bot="easy")) == "in_challenge"
        for card in ("9D", "pass"):
            await move(seated, code, in_turn([card]))
        assert (await at_rest(seated, code)).move_count == 2
        assert (await tables.list_unfinished_games(call))["tables"] == []

        seated, code = await lea.sit("run")
        for card in ("3S", "4H", "5C"):
            table = await move(seated, code, in_turn([card]))
        assert await refusal_of(play.play_move(seated, code, 1, table.version, "pass")) == "decided"
    async with running(tmp_path) as call:
        seen = await tables.see_table(call, code)
        assert seen["table"]["attempt"] == {"outcome": "won", "turns_left": 1, "is_duel": False}


@in_a_loop
async def test_progress_is_one_player_s_and_is_backed_up_and_erased_with_her(tmp_path):
    async with running(tmp_path / "old") as call:
        lea = await Traveller.new(call, CENTIM)
        namesake = await Traveller.new(call, CENTIM, "a" * 32)
        await lea.pass_step(journey.find_step(CENTIM, "one-card"))
        assert (await lea.sight())["faces"] == ["dinosaur"]
        assert await namesake.sight() == await journeys.see_journeys(call)
        backup = await backups.save_backup(call)
        await players.erase_player(lea.call)
        assert call.app.database.read("SELECT * FROM journey_steps") == []
    async with running(tmp_path / "new") as call:
        await backups.restore_backup(call, backup.content, preview=False)
        assert (await journeys.see_journeys(with_token(call, TOKEN)))["faces"] == ["dinosaur"]
