"""Ranks, Pareto tiers and token overhead. Callers pass figures that are already rounded as shown."""

import moocore
import numpy as np

from leaderboard.stats import Bools, Floats, Ints


def ranks(accuracy: Floats) -> Ints:
    """One more than the number of higher accuracies, so ties share a rank."""
    return 1 + len(accuracy) - np.searchsorted(np.sort(accuracy), accuracy, side="right")


def tiers(accuracy: Floats, tokens: Floats) -> Ints:
    """Tier 1 is the undominated points, tier 2 the undominated among the rest, and so on."""
    if len(accuracy) == 0:
        return np.zeros(0, dtype=np.int64)
    layers = np.asarray(moocore.pareto_rank(np.column_stack([-accuracy, tokens])), dtype=np.int64)
    return layers - int(layers.min()) + 1


def cheapest_as_accurate(accuracy: Floats, tokens: Floats) -> Ints:
    """For each point, the index of the cheapest one that is at least as accurate.

    Among equally cheap points the most accurate wins, and a point prefers itself to its equal.
    """
    order = np.lexsort((-accuracy, tokens))
    best_so_far = np.maximum.accumulate(accuracy[order])
    found = order[np.searchsorted(best_so_far, accuracy, side="left")]
    is_equal = (accuracy[found] == accuracy) & (tokens[found] == tokens)
    return np.where(is_equal, np.arange(len(accuracy)), found)


def on_frontier(accuracy: Floats, tokens: Floats) -> Bools:
    """Tier 1 of every row of two (draws, results) arrays at once. A NaN takes no part in its draw."""
    absent = np.isnan(accuracy) | np.isnan(tokens)
    accuracy, tokens = np.where(absent, -np.inf, accuracy), np.where(absent, np.inf, tokens)
    if (tokens == tokens[0]).all():
        return _on_frontier_at(accuracy, tokens[0]) & ~absent
    order = np.lexsort((-accuracy, tokens), axis=1)
    accuracy, tokens = np.take_along_axis(accuracy, order, 1), np.take_along_axis(tokens, order, 1)

    is_record = np.ones(accuracy.shape, dtype=bool)
    is_record[:, 1:] = accuracy[:, 1:] > np.maximum.accumulate(accuracy, axis=1)[:, :-1]
    # Equal points sort side by side, and all take the verdict of the first.
    is_new = np.ones(accuracy.shape, dtype=bool)
    is_new[:, 1:] = (accuracy[:, 1:] != accuracy[:, :-1]) | (tokens[:, 1:] != tokens[:, :-1])
    first = np.maximum.accumulate(np.where(is_new, np.arange(accuracy.shape[1]), 0), axis=1)

    verdict = np.empty_like(is_record)
    np.put_along_axis(verdict, order, np.take_along_axis(is_record, first, 1), 1)
    return verdict & ~absent


def _on_frontier_at(accuracy: Floats, tokens: Floats) -> Bools:
    """The usual case, in which every draw has the same tokens, so one sort serves them all."""
    order = np.argsort(tokens)
    _, starts, price = np.unique(tokens[order], return_index=True, return_inverse=True)
    best = np.maximum.reduceat(accuracy[:, order], starts, axis=1)
    best[:, 1:][best[:, 1:] <= np.maximum.accumulate(best, axis=1)[:, :-1]] = np.nan
    is_best: Bools = accuracy == best[:, price[np.argsort(order)]]
    return is_best
