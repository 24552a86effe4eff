import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from leaderboard.stats import pareto
from tests.stats.brute_force import tiers_by_peeling

# Few distinct values, so that ties and equal points are the rule.
points = st.lists(st.tuples(st.sampled_from([0.0, 10.0, 10.1, 50.0, 100.0]), st.integers(1, 5)), max_size=14)


def columns(pairs):
    return np.array(pairs, dtype=float).reshape(-1, 2).T


@given(points)
def test_rank_counts_higher_accuracies(pairs):
    expected = [1 + sum(other > accuracy for other, _ in pairs) for accuracy, _ in pairs]
    assert pareto.ranks(columns(pairs)[0]).tolist() == expected


@given(points)
def test_tiers_are_successive_frontiers(pairs):
    assert pareto.tiers(*columns(pairs)).tolist() == tiers_by_peeling(pairs)


@given(points)
def test_comparator_is_the_cheapest_as_accurate_and_on_the_frontier(pairs):
    tiers = tiers_by_peeling(pairs)
    for at, found in enumerate(pareto.cheapest_as_accurate(*columns(pairs))):
        assert pairs[found][0] >= pairs[at][0]
        assert pairs[found][1] == min(tokens for accuracy, tokens in pairs if accuracy >= pairs[at][0])
        assert tiers[found] == 1
        assert (found == at) == (tiers[at] == 1)


@given(st.integers(1, 9), st.integers(0, 2**32), st.booleans())
def test_vectorised_frontier_matches_each_draw_alone(results, seed, fixed_tokens):
    rng = np.random.default_rng(seed)
    accuracy, tokens = rng.choice([0, 1, 2, 3, np.nan], size=(2, 12, results))
    if fixed_tokens:
        accuracy, tokens = np.nan_to_num(accuracy), np.tile(tokens[0], (12, 1))
    for row, found in enumerate(pareto.on_frontier(accuracy, tokens)):
        present = np.flatnonzero(~np.isnan(accuracy[row] + tokens[row]))
        tiers = tiers_by_peeling([(accuracy[row, at], tokens[row, at]) for at in present])
        assert np.flatnonzero(found).tolist() == [at for at, t in zip(present, tiers, strict=True) if t == 1]
