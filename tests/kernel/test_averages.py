"""The kernel's means and deviations."""

import numpy as np
import pytest

from tablee.kernel.averages import deviation, mean


@pytest.mark.parametrize("count", [2, 7, 8, 40, 128, 129, 1500, 4096])
def test_they_round_exactly_as_numpy_does(count):
    values = np.random.default_rng(count).random(count)
    assert mean(values) == values.mean()
    assert deviation(values.copy(), count - 1) == values.std(ddof=1)
