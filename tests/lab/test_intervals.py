import pytest

from paleolithic.lab.intervals import mean_interval, wilson


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (0, 0, (0, 1))],
)
def test_wilson_gives_the_textbook_intervals(wins, games, expected):
    assert wilson(wins, games) == pytest.approx(expected, abs=1e-4)


def test_the_interval_of_a_mean_is_two_standard_errors_wide_each_way():
    # The values 1 to 5 have a variance of 2.5.
    assert mean_interval(15, 55, 5) == pytest.approx((3 - 1.386, 3 + 1.386), abs=1e-3)
    assert mean_interval(4, 16, 1) == (4, 4)
