"""A game that has only its rules is played, saved and simulated, and gains parts one by one."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import tablee
from tablee.bots import BOTS, levels
from tablee.bots.level import Level
from tablee.cli.terminal.game_table import TABLES
from tablee.cli.terminal.plain_table import plain_table
from tablee.coach import lessons
from tablee.coach.hints import ADVISERS, Adviser, Hint
from tablee.games import GAMES, register_game
from tablee.lab.research.episode import Setup
from tablee.locales import LANGUAGES, Phrase
from tablee.narration import NARRATORS
from tablee.narration.rulebook import RULEBOOKS, Entry, Rulebook, Section

pytestmark = pytest.mark.usefixtures("toy_game")

PLAY = ("play", "last-stick", "--seed", "1", "--save", "game.json")


@pytest.fixture
def begun(toy_game):
    match = tablee.new_match("Last Stick", ["Léa", "Noé"], seed=1)
    match.play("3")
    match.save("game.json")
    return match


def test_piped_moves_are_played_saved_and_resumed(run, saved):
    first = run(*PLAY, "--seats", "Léa,Noé", "--rule", "most=4", piped=b"take 4\n9\nx\n2\n")
    assert saved()["moves"] == ["take 4", "take 2"]
    assert "Last Stick" in first.prose
    assert "most=4" in first.prose
    assert "sticks: 6" in first.prose
    assert "Allowed moves: take 1, take 2, take 3, take 4" in first.prose
    assert "The rules do not allow that (too many)." in first.prose
    second = run("play", "--resume", "game.json", "--lang", "fr", piped=b"4\n")
    assert "Léa : took (sticks = 4). heap emptied." in second.prose
    assert "Bravo, Léa" in second.prose


def test_it_is_offered_at_the_keyboard_with_a_random_bot(run, saved):
    played = run("play", "--save", "game.json", typed=["rules", "", "3", "Léa", "", "?", *"1" * 9])
    assert "3 Last Stick" in played.prose
    assert "Type one of the allowed moves" in played.prose
    assert saved()["bots"] == [None, "random"]
    match = tablee.load("game.json")
    assert match.winners
    assert f"own card: {match.view(1).own_card}" in played.prose
    assert f"card = {match.view(2).own_card}" not in played.prose


@pytest.mark.parametrize("seats", [(), ("--seats", "Léa,bot")])
def test_a_bot_with_no_level_plays_at_random(run, saved, seats):
    run(*PLAY, *seats, piped=b"1\n")
    assert (saved()["bots"], len(saved()["moves"])) == ([None, "random"], 2)


def test_it_is_replayed(run, begun):
    assert "1. Léa: took (sticks = 3)." in run("replay", "game.json").prose
    position = json.loads(run("replay", "game.json", "--json", "--legal").out)
    assert (position["sticks"], position["legal"]) == (7, ["take 1", "take 2", "take 3"])


def test_it_is_simulated_the_same_in_one_process_or_several(run, tmp_path):
    words = ("simulate", "last-stick", "--games", "40", "--seed", "1")
    assert "Last Stick: 40 games" in run(*words, "--jobs", "1").out
    alone = json.loads(run(*words, "--jobs", "1", "--json").out)
    assert (alone["bots"], alone["unfinished"]) == (["random"] * 3, 0)
    # Each worker imports the program again, and so registers the game.
    program = f"""
import sys
sys.path.append({str(Path(__file__).parents[2])!r})
from tablee.cli import main
from tablee.games import register_game
from tests.toy_game import LAST_STICK
register_game(LAST_STICK)
if __name__ == "__main__":
    sys.exit(main())
"""
    (tmp_path / "program.py").write_text(program, encoding="utf-8")
    command = [sys.executable, "program.py", *words, "--jobs", "2", "--json"]
    shared = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert shared["win_rates"] == alone["win_rates"]


@pytest.mark.parametrize(
    ("command", "part"),
    [
        ("hint game.json", "hints"),
        ("review game.json", "review"),
        ("print last-stick --out kit.pdf", "kit to print"),
        ("print last-stick --out kit.pdf --worksheets", "worksheets"),
        ("lab last-stick", "study in the lab"),
    ],
)
def test_a_command_that_needs_a_missing_part_says_so(run, begun, command, part):
    refused = run(*command.split())
    assert (refused.status, refused.err) == (1, f"The game “last-stick” has no {part} yet.\n")
    assert "pas encore d" in run(*command.split(), "--lang", "fr").err


def test_asking_for_its_rules_does_not_end_the_game(run, saved):
    assert "has no rulebook yet" in run(*PLAY, typed=["", "", "rules", "2"]).prose
    assert saved()["moves"][0] == "take 2"


def test_it_has_no_lesson_and_no_research_adapter(toy_game):
    assert lessons.scenes(toy_game) == ()
    for ask in (
        lambda: lessons.find_scene(toy_game, 1),
        lambda: Setup.read("last-stick", 2, {}, 9),
    ):
        with pytest.raises(tablee.InvalidSetup) as refused:
            ask()
        assert refused.value.code == "missing_part"
        assert all("last-stick" in refused.value.message(each) for each in LANGUAGES)


def test_it_gains_a_bot_and_then_hints(run, begun, toy_game, give_part):
    give_part(BOTS, {"yardstick": Level(lambda view, history, random: view.sticks % 4 or 1)})
    assert list(levels(toy_game)) == ["random", "yardstick"]
    assert run("hint", "game.json").status == 1

    def explain(view, move):
        said = Phrase("common.wordless.event", {"what": f"Leave {view.sticks - move}"})
        return Hint(toy_game.format_move(move), said, said, (), (), (said,), ())

    give_part(ADVISERS, Adviser(explain, sure_move=lambda view: None))
    hint = json.loads(run("hint", "game.json", "--json").out)
    assert (hint["move"], hint["steps"][0]) == ("take 3", "Leave 4.")


def test_it_gains_a_drawing_a_story_and_a_rulebook(run, toy_game, give_part):
    def draw(screen, view, names):
        screen.write("|" * view.sticks)

    section = Section("play", "Play", (Entry("S1", "Taking", "Take one to three."),))
    give_part(TABLES, replace(plain_table(toy_game), draw_table=draw))
    give_part(NARRATORS, lambda event, names: [Phrase("common.wordless.event", {"what": "Snap"})])
    give_part(RULEBOOKS, lambda language: Rulebook("Last Stick", "Old.", (), (section,)))
    prose = run(*PLAY, piped=b"rules S1\n1\n").prose
    assert "||||||||||" in prose
    assert "Snap." in prose
    assert "Take one to three." in prose


@pytest.mark.parametrize("name", ["centim", "Last Stick"])
def test_a_name_that_is_taken_or_could_not_be_found_is_not_registered(toy_game, name):
    with pytest.raises(ValueError, match="a name of its own"):
        register_game(replace(toy_game, name=name))
    assert list(GAMES) == ["centim", "nain-jaune", "last-stick"]
