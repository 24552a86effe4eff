"""95% intervals for an accuracy and for the difference between two."""

import math
from functools import cache
from statistics import NormalDist

import numpy as np

from leaderboard.stats import Floats, Ints

LEVEL = 0.95
Z = NormalDist().inv_cdf((1 + LEVEL) / 2)

Interval = tuple[float, float]


def wilson(accuracy: float, items: float) -> Interval:
    """Wilson's score interval, which keeps a width at 0% and 100%."""
    p, spread = accuracy / 100, Z * Z / items
    centre = (p + spread / 2) / (1 + spread)
    half = math.sqrt(spread * p * (1 - p) + spread * spread / 4) / (1 + spread)
    return max(0.0, min(accuracy, 100 * (centre - half))), min(100.0, max(accuracy, 100 * (centre + half)))


def effective_items(item_means: Floats, samples: float) -> float:
    """How many single answers the repeated ones are worth: between n and n times the samples.

    One extra item at 0 and one at 1 keep a lucky run of agreeing items from claiming certainty.
    """
    n = len(item_means)
    padded = np.append(item_means, [0.0, 1.0])
    p = float(padded.mean())
    return min(max(n * p * (1 - p) / float(padded.var()), n), n * samples)


def paired_difference(differences: Floats, samples: float) -> Interval:
    """Interval, in points, from the per-item differences (−1 to 1) of at least two shared items."""
    n, weight = len(differences), 1 / samples
    total = n + 2 * weight
    mean = float(differences.sum()) / total
    variance = (float(np.square(differences).sum()) + weight) / total - mean * mean
    half = student_t(n - 1) * math.sqrt(variance / total)
    return max(-100.0, 100 * (mean - half)), min(100.0, 100 * (mean + half))


def unpaired_difference(a: float, around_a: Interval, b: float, around_b: Interval) -> Interval:
    """Newcombe's combination of two Wilson intervals into one for a − b."""
    return (
        a - b - math.hypot(a - around_a[0], around_b[1] - b),
        a - b + math.hypot(around_a[1] - a, b - around_b[0]),
    )


def rank_ranges(low: Floats, high: Floats) -> tuple[Ints, Ints]:
    """Best and worst rank. A result without an interval counts as neither above nor below."""
    known = ~np.isnan(low)
    above = known.sum() - np.searchsorted(np.sort(low[known]), high, side="right")
    below = np.searchsorted(np.sort(high[known]), low, side="left")
    return 1 + above, len(low) - below


@cache
def student_t(freedom: int) -> float:
    """The two-sided 95% point of Student's t, by bisection. It spares every install SciPy."""
    low, high = 0.0, math.pi / 2
    for _ in range(48):
        middle = (low + high) / 2
        low, high = (middle, high) if _central_mass(middle, freedom) < LEVEL else (low, middle)
    return math.sqrt(freedom) * math.tan(low)


def _central_mass(angle: float, freedom: int) -> float:
    """P(|T| < √freedom · tan(angle)), from the finite series for whole degrees of freedom."""
    sin, cos = math.sin(angle), math.cos(angle)
    if freedom == 1:
        return 2 * angle / math.pi
    k = np.arange(1 + freedom % 2, freedom - 2, 2)
    series = 1 + float(np.cumprod(k / (k + 1) * cos * cos).sum())
    return 2 * (angle + sin * cos * series) / math.pi if freedom % 2 else sin * series
