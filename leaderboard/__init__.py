"""Token Frontier. The Python API is `load`, `Leaderboard` and `InputError`."""

from leaderboard.api import Leaderboard, load
from leaderboard.dataset.problems import InputError, Problem

__all__ = ["InputError", "Leaderboard", "Problem", "load"]
