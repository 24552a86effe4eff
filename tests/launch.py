"""The launch data alone, so that a submission added to data/ cannot move a figure that a test expects."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from leaderboard.dataset.loading import load_dataset
from leaderboard.standings.index import Standings
from tests.helpers import LAUNCH_DATA

LAUNCH_SUBMISSIONS = (
    "acemath",
    "adaptthink",
    "aider-polyglot",
    "amo-bench",
    "autothink",
    "deepseek-v3.2",
    "deer",
    "dler",
    "kimi-k1.5",
    "l1",
    "l2s-merging",
    "lc-r1",
    "nemo-skills",
    "o1-pruner",
    "ockbench",
    "price-reversal",
    "pythia",
    "s1",
    "tokenskip",
    "verithinker",
)


def copy_launch_data(root):
    """Fill `root` with the benchmarks, the models and the launch submissions."""
    for name in ("benchmarks", "models", *(f"submissions/{id_}" for id_ in LAUNCH_SUBMISSIONS)):
        shutil.copytree(LAUNCH_DATA / name, root / name)
    return root


@cache
def launch_folder():
    """One copy for the whole run. A test that changes files makes its own with `copy_launch_data`."""
    scratch = tempfile.mkdtemp(prefix="launch-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    return copy_launch_data(Path(scratch) / "data")


@cache
def launch_standings():
    return Standings(load_dataset(launch_folder()))
