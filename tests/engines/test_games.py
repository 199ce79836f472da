"""Both games, in Firefox and in WebKit, in every edition."""

import pytest

from tests.engines.playing import TITLES, has_moved, look, start, step


@pytest.mark.parametrize("edition", [pytest.param("server", marks=pytest.mark.slow), "site"])
def test_a_move_of_each_game_is_played(request, tab, edition):
    tab.visit(request.getfixturevalue(f"{edition}_url"))
    for game in TITLES:
        if tab.find(".felt"):
            tab.press("Home")
        start(tab, game)
        while not has_moved(tab):
            step(tab)
        assert look(tab)["table"]["game"] == game


@pytest.mark.slow
@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize(
    ("edition", "rival"), [("server", "level1"), ("site", "level6"), ("file", "level6")]
)
def test_a_whole_game_is_played_and_outlives_a_reload(request, tab, edition, rival, game):
    start(tab.visit(request.getfixturevalue(f"{edition}_url")), game, rival)
    while not has_moved(tab):
        step(tab)
    begun = look(tab, "/log")["entries"]
    tab.reload()
    while step(tab) != "end":
        pass
    assert look(tab, "/log")["entries"][: len(begun)] == begun

    ended, ranking = look(tab), tab.text(".ranking")
    assert ended["view"]["winners"]
    assert ended["table"]["seats"][1]["bot"] == rival
    assert tab.reload().text(".ranking") == ranking
