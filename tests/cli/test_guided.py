"""Someone at the keyboard: the guided Centim turn, Nain Jaune's speech, and the curtain."""

from random import Random

import pytest

import tablee
from tablee.cli.terminal.centim.drawing import colour_of
from tablee.coach.sums import find_slip, turn_sum, work_out

RESUME = ("play", "--resume", "game.json")
HAND = [1, 5, 6, 6, 8, 9]
BOT = {"bots": [None, "yardstick"]}
RUN = ["5C", "6H", "7D", "7S", "QS", "KC"]
TURN = "add 1 6 6 9 tap 2 bid 5"


@pytest.mark.parametrize(
    "typed",
    [
        ["1 6 6 9", "2", "48", "5"],
        ["9+6+6+1", "incline 2", "= 48", "mise 5"],
        [TURN, "48"],
        ["J'ajoute le un, mes deux six et un neuf.", "le deux", "quarante-huit !", "je mise le 5"],
        ["I add a one, two sixes and a nine", "I tap my 2", "It's forty-eight.", "five, please"],
        ["j’ajoute un, six, six, neuf, j’incline le deux puis je mise cinq", "ça fait 48"],
        [TURN, "calc"],
        ["7", "8", "back", "back", "1 6 6 9", "3", "2", "48", "back", "2", "discard 5", "5"],
        ["8", "", "32", "1 6 6 9", "2", "48", "", "retour", "5"],
        ["help", "1 6 6 9", "rules", "", "2", "règles C5", "", "48", "aide", "5"],
    ],
)
def test_there_are_many_ways_to_play_one_turn(run, centim, saved, typed):
    centim(HAND, (24, 0), **BOT)
    run(*RESUME, typed=typed)
    assert saved()["moves"][0] == TURN


@pytest.mark.parametrize("typed", [["8 9", "", "40", "x"], ["add 8 9", "40", "x"]])
def test_nothing_gives_the_total_away_before_the_player_says_it(run, centim, typed):
    centim(HAND, (24, 0), **BOT)
    out = run(*RESUME, typed=typed).out
    assert "24 + 8 + 9 = ?" in out
    assert "close" in out
    assert "41" not in out
    assert "You lay" not in out.partition("= ?")[2]


def test_after_two_misses_the_sum_is_worked_out_together(run, centim):
    centim(HAND, (24, 0), **BOT)
    prose = run(*RESUME, typed=["8 9", "", "17", "31", "thirty-three", "40"]).prose
    addition = turn_sum(24, [8, 9])
    working = work_out(addition)
    first, second = working.hops
    said = [find_slip(addition, 17).phrase, find_slip(addition, 31).phrase, first.question]
    said += [second.question, second.phrase, working.carry.phrase, working.conclusion]
    places = [prose.index(phrase.text("en")) for phrase in said]
    assert places == sorted(places)
    assert first.phrase.text("en") not in prose


def test_a_sentence_answers_one_step_and_the_turn_goes_on(run, centim, saved):
    centim(HAND, (24, 0), **BOT)
    typed = ["j'ajoute un, six, six et neuf", "le deux", "48", "je ne mise pas", "je jette tout"]
    run(*RESUME, typed=typed)
    assert saved()["moves"][0] == "add 1 6 6 9 tap 2 discard 5"


def test_only_the_holder_of_the_token_has_the_calculator(run, centim):
    centim([2, 2, 3, 3, 4, 4, *HAND], (0, 24), moves=["pass"], bots=["easy", None])
    out = run(*RESUME, typed=["8 9", "", "calc"]).out
    assert "goes with the token" in out
    assert "41" not in out


def test_the_guide_covers_barter_borrowing_and_salvage(run, centim, saved):
    rules = {"barter": True, "catch_up": True, "salvage": True}
    top = [*HAND, 2, 2, 3, 3, 7, 7]
    centim(top, (24, 68), rules, moves=["pass", "discard 3 7"], **BOT)
    run(*RESUME, typed=["2 1", "8", "", "32", "", "3", "9", "all", "3", "7"])
    assert saved()["moves"][2] == "barter 2 1 add 8 borrow 3 bid 9 discard 5 6 6 8 take 7"


def test_a_barter_outlives_a_refused_sum_and_joins_a_typed_turn(run, centim, saved):
    centim(HAND, (24, 68), {"barter": True}, **BOT)
    run(*RESUME, typed=["2 1", "8", "", "32", "add 5 bid 6", "29"])
    assert saved()["moves"][0] == "barter 2 1 add 5 bid 6"


def test_a_player_who_cannot_advance_is_told_so_and_goes_on(run, centim, saved):
    centim(HAND, (99, 0), **BOT)
    assert "No sum can be laid" in run(*RESUME, typed=["bid 9", "1 5"]).out
    assert saved()["moves"][0] == "bid 9 discard 1 5"


def test_a_ten_in_a_score_reads_zero(run, centim):
    centim(HAND, (40, 0))
    top, faces = run(*RESUME).out.partition("▸ Léa")[2].splitlines()[1:3]
    assert (top.split()[0], faces[:11]) == ("╭───╮╭10─╮", " │ 4 ││ 0 │")


def test_a_table_has_one_colour_for_each_player():
    for players in range(1, 5):
        assert len({colour_of(value, 1, players) for value in range(1, 11)}) == players


def test_a_secret_is_shown_only_behind_the_curtain(run, centim, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "")

    def public_screen(top, bid):
        centim(top)
        first, *rest = run(*RESUME, typed=["", f"bid {bid} discard 6"]).out.split("\x1b[?1049h")
        [(private, after)] = (part.split("\x1b[?1049l") for part in rest)
        assert f" {bid} " in private
        assert "\x1b[2J\x1b[3J" in private[-20:]
        return first + after

    public = public_screen(HAND, 9)
    assert public == public_screen([2, 2, 3, 3, 4, 6], 3)
    assert "Léa bids a card" in public


@pytest.mark.parametrize(
    ("typed", "last"),
    [
        ("7!", "7D!"),
        ("7 de carreau qui prend !", "7D!"),
        ("7♦️", "7D"),
        ("7 Pique", "7S"),
        ("7s", "7S"),
        ("7", "6H"),
        ("sans 7", "6H"),
        ("qui prend", "6H"),
        ("dame", "6H"),
    ],
)
def test_a_card_is_named_as_at_the_table(run, nain_jaune, saved, typed, last):
    nain_jaune(RUN)
    run(*RESUME, typed=["5", "6", typed])
    assert saved()["moves"][-1] == last


@pytest.mark.parametrize(("said", "passes"), [("sans 8", True), ("", True), ("sans 9", False)])
def test_sans_may_name_the_missing_rank(run, nain_jaune, saved, said, passes):
    nain_jaune(RUN)
    run(*RESUME, typed=["7s", said])
    assert saved()["moves"][1:2] == ["pass"] * passes


def test_enter_never_holds_a_card_back(run, nain_jaune, saved):
    nain_jaune(RUN, {"hold_back": True})
    run(*RESUME, typed=["5", ""])
    assert saved()["moves"] == ["5C"]


def test_nothing_prompts_the_announcement(run, nain_jaune):
    nain_jaune(RUN)
    before, _, after = run(*RESUME, typed=["5", "6", "7", "7d"]).out.partition("Léa lays 7♦.")
    assert "qui prend" not in before.lower()
    assert "forgot" in after


def test_the_settling_is_told_line_by_line_and_waits(run, nain_jaune):
    nain_jaune(["2C", "3C", "4C", "5C", "6C", "7C"])
    prose = run(*RESUME, typed=[*"234567"]).prose
    assert "B is left with A♣ A♦ A♥ A♠ 2♦ 2♥. B pays 1 + 1 + 1 + 1 + 2 + 2 = 8 to Léa." in prose
    assert "Press Enter to go on" in prose
    assert "Deal 2" not in prose
    assert tablee.load("game.json").view().deal == 2


def test_a_bots_cards_are_told_as_one_run(run, nain_jaune):
    nain_jaune(["2C", "3C", "4C", "5C", "6C", "7C"])
    assert "lays 2♣ 3♣ 4♣ 5♣ 6♣ 7♣." in run(*RESUME, "--seats", "bot:yardstick,B,C,D,E,F,G,H").prose


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "table",
    [
        "centim --rule barter=on --rule salvage=on --rule catch_up=on --rule start=15,60,33",
        "nain-jaune --rule hold_back=on",
    ],
)
def test_a_child_at_the_keyboard_breaks_nothing(run, table, seed):
    words = [*map(str, range(12)), "", "", "", "", "back", "all", "add", "tap", "bid", "pass"]
    words += ["sans", "!", "d", "♦", "calc", "aide", "é", "\u0301", "²", "{0}", "-3", "+"]
    random = Random(seed)
    typed = [" ".join(random.choices(words, k=random.choice([1, 1, 2]))) for _ in range(300)]
    start = ("play", *table.split(), "--seats", "Léa,Noé,bot", "--seed", str(seed))
    assert run(*start, "--save", "game.json", typed=typed).status == 0
    assert tablee.load("game.json").move_count > 0
