"""Free practice and the puzzle of the day, on a phone."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tablee.coach import puzzles
from tests.web.browser import PHONE
from tests.web.puzzle_player import solve_puzzle

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(screens):
    return screens(size=PHONE, by="touch")


@pytest.mark.parametrize("kind", puzzles.KINDS)
def test_a_puzzle_of_each_kind_is_solved(phone, kind):
    phone.visit(f"puzzles/{kind}")
    phone.page.get_by_label("Niveau").select_option("5")
    phone.page.locator(f'.puzzle[data-key^="{kind} 5 "]').wait_for()
    phone.assert_accessible()
    phone.assert_fits()
    solve_puzzle(phone)
    phone.assert_fits_everywhere()
    phone.press("Défi suivant")
    phone.page.locator(f'.puzzle.open[data-key^="{kind} 5 "]').wait_for()


def test_the_level_follows(phone):
    phone.visit("journey/centim").press("M’entraîner")
    for _ in range(3):
        solve_puzzle(phone)
        phone.press("Défi suivant")
    expect(phone.page.get_by_label("Niveau")).to_have_value("2")
    phone.press("Voir la solution")
    expect(phone.page.locator(".puzzle.shown [data-card][aria-pressed=true]")).to_have_count(2)


def test_the_puzzle_of_the_day_follows_the_device_s_calendar_and_remembers_how_it_went(phone):
    phone.page.clock.set_fixed_time(datetime(2031, 3, 9, 12))
    phone.visit("journey/centim").press("Le défi du jour")
    seed = puzzles.graded_daily(datetime(2031, 3, 9).date(), 1).seed
    expect(phone.page.locator(".puzzle")).to_have_attribute("data-key", re.compile(f" {seed}$"))
    solve_puzzle(phone)
    phone.page.reload()
    expect(phone.page.locator("main")).to_contain_text("déjà réussi")

    phone.page.clock.set_fixed_time(datetime(2031, 3, 10, 12))
    phone.page.reload()
    phone.press("Voir la solution")
    phone.page.locator(".puzzle.shown").wait_for()
    phone.page.reload()
    expect(phone.page.locator("main")).to_contain_text("déjà vu la solution")
    expect(phone.button("Valider")).to_have_count(0)
