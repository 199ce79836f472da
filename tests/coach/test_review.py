import json
from dataclasses import replace

import pytest

import tablee
from tablee.app.operations import hints
from tablee.app.operations.review import review_game
from tablee.cli import main
from tablee.coach.review import REVIEWS, centim, review
from tablee.games import GAMES
from tablee.games.centim.turn import resolve
from tests import tables
from tests.app.people import in_a_loop, move, open_match, running
from tests.coach import facts
from tests.coach.games import searches, seeded_match


@pytest.fixture(params=["simple", pytest.param("searching", marks=[searches, pytest.mark.slow])])
def either_coach(request):
    if request.param == "simple":
        request.getfixturevalue("without_numba")


def missed_win():
    hands = [[8, 7, 4, 3, 10, 10], [1, 2, 3, 4, 5, 6]]
    return tables.play(tables.centim([92, 85], hands), "discard 8")


@pytest.mark.usefixtures("either_coach")
def test_a_missed_win_is_found():
    report = review(missed_win())
    (moment,) = report.seats[0].key_moves
    assert (report.moves[0].verdict, moment.number, moment.better) == ("mistake", 1, "add 8")
    assert moment.reasons[0].text("en") == "You could reach exactly 100, and win at once!"


@pytest.mark.usefixtures("either_coach")
@pytest.mark.parametrize(("announce", "found"), [("required", ["7D!"]), ("automatic", [])])
def test_a_forgotten_dwarf_is_found_where_it_costs(announce, found):
    match = tables.nain_jaune(8, ["AC 2C 3C 4C 5C 9C", "6C 7D AD 2D 3D 4D"], announce=announce)
    tables.play(match, "AC", "2C", "3C", "4C", "5C", "pass", "6C", "7D")
    moments = review(match).seats[1].key_moves
    assert [moment.better for moment in moments] == found
    assert all("40 chips" in moment.reasons[0].text("en") for moment in moments)


@searches
@pytest.mark.slow
def test_the_search_finds_a_blunder_that_no_rule_names():
    lazy = tables.play(tables.centim([24, 40], [[1, 5, 6, 6, 8, 9], [1, 2, 3, 4, 5, 7]]), "pass")
    alone = tables.play(tables.centim([24], [[1, 5, 6, 6, 8, 9]]), "pass")
    opera = tables.play(tables.nain_jaune(8, ["2C 3C 4C JD QC KC"], opening="free"), "2C")
    assert [review(match).moves[0].verdict for match in (lazy, alone, opera)] == ["mistake"] * 3
    assert review(opera).moves[0].better == "JD"
    # `tablee solve` gives 3.287 turns from there, and the pass has wasted one.
    assert review(alone).moves[0].value == pytest.approx(4.287, abs=0.1)


@searches
@pytest.mark.slow
@in_a_loop
async def test_the_review_never_blames_the_hint_that_could_not_wait_for_the_search(
    tmp_path, monkeypatch
):
    async def hasty(app, match):
        return "pass"

    monkeypatch.setattr(hints, "_advice", hasty)
    async with running(tmp_path) as local:
        call, code = await open_match(local, tables.centim([24], [[1, 5, 6, 6, 8, 9]]))
        await hints.ask_for_hint(call, code, 1, 1)
        await move(call, code, lambda match: "pass")
        table = await move(call, code, lambda match: "pass")
        while not table.is_over:
            table = await move(call, code, tables.yardstick)
        advised, alone, *_ = (await review_game(call, code, 1)).moves
    assert (advised.verdict, advised.better, alone.verdict) == ("fine", None, "mistake")


@searches
@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_under_two_percent_of_the_experts_choices_are_called_mistakes(name):
    verdicts = [
        move.verdict
        for seed in range(50)
        for move in review(tables.play_out(seeded_match(name, seed), "expert")).moves
        if move.verdict != "forced"
    ]
    assert len(verdicts) > 300
    assert verdicts.count("mistake") < 0.02 * len(verdicts)


@pytest.mark.usefixtures("either_coach")
def test_hidden_cards_change_no_verdict():
    def first_verdicts(rival, pile, talon_hands):
        turn = tables.centim([24, 40], [[1, 5, 6, 6, 8, 9], rival], pile)
        lead = tables.nain_jaune(8, ["2C 3C 7D 9C QC KC", *talon_hands], opening="free")
        return review(tables.play(turn, "add 1 discard 6")), review(tables.play(lead, "7D"))

    assert first_verdicts([1, 2, 3, 4, 5, 7], [10, 10], ["8C 8D 8H 8S"]) == first_verdicts(
        [9, 9, 8, 8, 10, 7], [2, 3], ["AC AD 4H 4S", "KH QS"]
    )


@pytest.mark.usefixtures("either_coach")
@pytest.mark.parametrize("name", GAMES)
def test_every_figure_of_a_review_is_true(name):
    checked = 0
    for seed in range(12):
        match = seeded_match(name, seed)
        while not match.is_over and match.move_count < 120:
            match.play(tablee.bot_move(match, "random" if match.move_count % 3 else "easy"))
        for seat in review(match).seats:
            assert len(seat.key_moves) <= 3
            for moment in filter(None, (*seat.key_moves, seat.best_move)):
                assert match.played(moment.number) == (seat.seat, moment.move)
                view = match.rewound(moment.number - 1).view(seat.seat)
                facts.check(match.game, view, moment.move, moment.played)
                told = (*moment.advice, *moment.reasons)
                facts.check(match.game, view, moment.better or moment.move, told, moment.move)
                checked += 1
    assert checked > 20


@pytest.mark.parametrize("count", [30, pytest.param(600, marks=pytest.mark.slow)])
def test_any_two_centim_turns_are_compared_truly(count):
    for seed in range(count):
        match = seeded_match("centim", seed)
        while not match.is_over and match.move_count < 12:
            view = match.view(match.to_move)
            move, other = (tablee.bot_move(match, level, seed) for level in ("easy", "random"))
            for played, better in ((move, other), (other, move)):
                moves = map(match.game.parse_move, (played, better))
                if (
                    played != better
                    and not resolve(view, match.game.parse_move(played)).laying.wins
                ):
                    facts.check(
                        match.game, view, better, centim.CRITERIA.contrast(view, *moves), played
                    )
            match.play(move)


@pytest.mark.usefixtures("without_numba")
def test_with_no_search_a_review_claims_no_chances_and_judges_no_other_move():
    report = review(tables.play(missed_win(), "pass"))
    assert report.measure is None
    assert "Numba" in report.note.text("fr")
    assert [(move.verdict, move.value) for move in report.moves] == [
        ("mistake", None),
        ("unjudged", None),
    ]


@pytest.mark.usefixtures("either_coach")
def test_the_command_gives_a_verdict_for_each_move(tmp_path, capsys):
    tables.play(missed_win(), "pass").save(path := tmp_path / "game.json")
    assert main(["review", str(path), "--json", "--lang", "en"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [move["number"] for move in report["moves"]] == [1, 2]
    assert report["seats"][0]["key_moves"][0]["advice"] == ["Add 8: 92 + 8 = 100."]
    assert main(["review", str(path), "--lang", "fr"]) == 0
    assert "Coup 1, à revoir" in capsys.readouterr().out


@pytest.mark.usefixtures("without_numba")
def test_a_game_with_no_move_has_an_empty_review():
    assert review(tables.centim([0], [[1, 2, 3, 4, 5, 6]])).moves == ()


def test_a_game_past_the_limit_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(REVIEWS, "require", lambda game: replace(centim.CRITERIA, most_moves=1))
    with pytest.raises(tablee.Refusal, match="too long"):
        review(tables.play(missed_win(), "pass"))
