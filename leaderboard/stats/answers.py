"""Figures from single answers. `item` numbers each answer's problem from 0, without gaps."""

import numpy as np

from leaderboard.stats import Floats, Ints

MOST_UNCOUNTED = 0.10


def item_means(item: Ints, values: Floats) -> Floats:
    """Each item's mean over its known values; NaN for an item with none."""
    known = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        return np.bincount(item, np.where(known, values, 0.0)) / np.bincount(item, known)


def mean_tokens(item: Ints, tokens: Floats) -> float | None:
    """Samples first, then items. Unknown when too many answers lack a count to trust the rest."""
    if np.isnan(tokens).mean() > MOST_UNCOUNTED:
        return None
    return float(np.nanmean(item_means(item, tokens)))


def accuracy_under_caps(item: Ints, score: Floats, tokens: Floats, caps: Floats) -> Floats:
    """Accuracy left when answers longer than each cap count as wrong. Uncounted answers stay out."""
    known = ~np.isnan(tokens)
    item, score, tokens = item[known], score[known], tokens[known]
    per_item = np.bincount(item)
    share = score / per_item[item] / np.count_nonzero(per_item)
    order = np.argsort(tokens, kind="stable")
    kept = np.append(0.0, np.cumsum(share[order]))
    left: Floats = 100 * kept[np.searchsorted(tokens[order], caps, side="right")]
    return left
