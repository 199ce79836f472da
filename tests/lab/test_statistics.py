"""Intervals cover a known value as often as they claim, and noise is called none."""

import numpy as np
import pytest

from tablee.lab.intervals import student
from tablee.lab.study import moments

REPEATS = 1500
SLACK = 0.02  # over three standard errors of a coverage of 95%


def coverage(draw, truth):
    random = np.random.default_rng(1)
    found = [draw(random) for _ in range(REPEATS)]
    return np.mean([each.low <= truth <= each.high for each in found])


def alone(counted, per, is_share):
    return moments.estimate(moments.sums_of((counted, per), (counted, per)), is_share)


@pytest.mark.parametrize(
    ("freedom", "risk", "known"), [(9, 0.05, 2.262), (49, 0.001, 3.500), (20, 0.001, 3.850)]
)
def test_students_law_matches_its_tables(freedom, risk, known):
    assert student(freedom, risk) == pytest.approx(known, abs=0.002)


def test_the_interval_of_a_skewed_length_covers_its_mean():
    def draw(random):
        return alone(random.geometric(0.2, 200), np.ones(200), is_share=False)

    assert coverage(draw, 5) == pytest.approx(0.95, abs=SLACK)


@pytest.mark.parametrize("rate", [0.02, 0.25])
def test_the_interval_of_a_share_covers_it_even_when_rare(rate):
    def draw(random):
        return alone(random.random(300) < rate, np.ones(300), is_share=True)

    assert coverage(draw, rate) == pytest.approx(0.95, abs=SLACK)


def test_the_interval_of_a_share_of_turns_allows_for_turns_of_one_game_being_alike():
    def draw(random):
        turns = random.integers(10, 60, 200)
        return alone(random.binomial(turns, random.beta(1, 4, 200)), turns, is_share=True)

    assert coverage(draw, 0.2) == pytest.approx(0.95, abs=SLACK)


def test_what_never_happened_still_has_an_interval():
    found = alone(np.zeros(100), np.ones(100), is_share=True)
    assert (found.value, found.low) == (0, 0)
    assert 0.03 < found.high < 0.04


def test_a_figure_with_too_few_games_behind_it_is_left_out():
    ruined = np.arange(100) < 3
    assert alone(ruined * 7, ruined, is_share=False) is None


def test_a_paired_difference_covers_the_truth_and_gains_from_the_pairing():
    widths = []

    def draw(random):
        shared, per = random.poisson(400, 200), random.integers(1, 4, 200)
        own, other = shared + random.poisson(3 * per), shared + random.poisson(per)
        found = moments.difference(moments.sums_of((own, per), (other, per)), 0.05)
        widths.append(found.margin / alone(own, per, is_share=False).margin)
        return found

    assert coverage(draw, 2) == pytest.approx(0.95, abs=SLACK)
    assert max(widths) < 0.1


def test_a_fair_seat_is_called_unfair_no_more_often_than_the_risk():
    def draw(random):
        terms = random.random(400) < 0.25, np.ones(400)
        return moments.edge(moments.sums_of(terms, terms), 0.25, 0.05)

    assert coverage(draw, 0) == pytest.approx(0.95, abs=SLACK)
