from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest

from leaderboard.stats.rounding import half_up, shown_accuracy, shown_tokens


def test_every_typed_accuracy_rounds_as_on_paper():
    typed = [Decimal(thousandths) / 1000 for thousandths in range(100_001)]
    expected = [float(value.quantize(Decimal("0.1"), ROUND_HALF_UP)) for value in typed]
    assert [half_up(float(value), 1) for value in typed] == expected
    assert shown_accuracy(np.array(typed, dtype=float)).tolist() == expected


@pytest.mark.parametrize(("value", "shown"), [(1.5, 2), (2.5, 3), (1404.4999, 1404), (32768.5, 32769)])
def test_tokens_round_halves_up(value, shown):
    assert half_up(value) == shown_tokens(np.array([value]))[0] == shown


def test_a_loss_rounds_like_a_gain_and_zero_has_no_sign():
    assert half_up(-0.25, 1) == -0.3
    assert str(half_up(-0.04, 1)) == "0.0"
