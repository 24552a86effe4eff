import csv
import io

import pytest

from tests.helpers import AWKWARD_NAMES, SOURCE, make_data


@pytest.fixture
def data(tmp_path, monkeypatch):
    """Two submissions, in the folder that commands read by default."""
    monkeypatch.chdir(tmp_path)
    rows = (
        "model,variant,benchmark,metric,accuracy,tokens,evidence\n"
        "Big,high,Quiz,,90,4000.4,\nBig,low,Quiz,,80.04,2000,\nSmall,,Quiz,,9.3,500,\n"
        "Mute,,Quiz,,50,,\nRough,,Quiz,,99,10,approximate\nJudge,,Quiz,rm@8,70,,\n"
    )
    files = {
        "benchmarks/unused.yml": "name: Unused\n",
        "submissions/other/submission.yml": SOURCE,
        "submissions/other/results.csv": "model,benchmark,accuracy,tokens\nSmall,Quiz,85,1000\n",
    }
    return make_data(tmp_path / "data", rows, files)


@pytest.fixture
def awkward(tmp_path, monkeypatch):
    """A board that lists AWKWARD_NAMES in order."""
    monkeypatch.chdir(tmp_path)
    text = io.StringIO()
    rows = [(name, "Quiz", 90 - at, 100) for at, name in enumerate(AWKWARD_NAMES)]
    csv.writer(text).writerows([("model", "benchmark", "accuracy", "tokens"), *rows])
    return make_data(tmp_path / "data", text.getvalue())
