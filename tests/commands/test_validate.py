import json
import os

import pytest

from tests.helpers import make_data, run, write_files

BAD = "model,benchmark,accuracy\na,Quizz,80\nb,Quiz,120%\n"


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_sound_data(tmp_path):
    make_data(tmp_path / "data", "model,benchmark,accuracy\na,Quiz,80\n")
    done = run("validate")
    assert (done.exit_code, done.stdout) == (
        0,
        "No problems in 1 result and 0 curve points from 1 submission.\n",
    )
    assert json.loads(run("validate", "--format", "json").stdout) == []


def test_text(tmp_path):
    make_data(tmp_path / "data", BAD)
    done = run("validate")
    assert done.exit_code == 1
    assert done.stdout.splitlines() == [
        "data/submissions/study/results.csv:2: benchmark: unknown benchmark 'Quizz': did you mean Quiz?",
        "data/submissions/study/results.csv:3: accuracy: '120%' is out of range: "
        "give a number that is at most 100",
        "2 problems found.",
    ]


def test_json(tmp_path):
    make_data(tmp_path / "data", BAD)
    done = run("validate", "--format", "json")
    assert done.exit_code == 1
    assert json.loads(done.stdout)[0] == {
        "file": "data/submissions/study/results.csv",
        "line": 2,
        "field": "benchmark",
        "value": "Quizz",
        "message": "unknown benchmark 'Quizz'",
        "remedy": "did you mean Quiz?",
    }


def test_github(tmp_path):
    make_data(tmp_path / "data", BAD)
    done = run("validate", "--format", "github")
    assert done.exit_code == 1
    assert "::error file=data/submissions/study/results.csv,line=3::accuracy: '120%25' is" in done.stdout


@pytest.mark.parametrize("format", ["text", "github"])
@pytest.mark.parametrize("name", ["a\n::warning::x,line=9", "\x1b[2J", os.fsdecode(b"\xff")])
def test_a_file_name_stays_text(tmp_path, format, name):
    write_files(tmp_path / "data", {name: ""})
    problem, summary = run("validate", "--format", format).stdout.splitlines()
    assert problem.isprintable()
    assert summary == "1 problem found."
    if format == "github":
        assert problem.split("::")[1].split(",")[1:] == ["line=1"]


def test_a_missing_folder_is_a_problem_and_a_wrong_flag_a_wrong_call():
    done = run("validate")
    assert (done.exit_code, "--data" in done.stdout) == (1, True)
    assert run("validate", "--format", "xml").exit_code == 2
