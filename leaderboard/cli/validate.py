"""`leaderboard validate`"""

from dataclasses import asdict
from typing import Annotated, Literal

import typer

from leaderboard.cli.options import DEFAULT_DATA, Data
from leaderboard.dataset.problems import InputError, Problem, printable
from leaderboard.render.escaping import workflow_command


def validate(
    data: Data = DEFAULT_DATA,
    format: Annotated[Literal["text", "json", "github"], typer.Option(help="How to list problems.")] = "text",
) -> None:
    """List every problem in the data, each with its file, line and remedy."""
    import json

    from leaderboard.dataset.loading import load_dataset
    from leaderboard.render.figures import count

    problems: list[Problem] = []
    try:
        dataset = load_dataset(data)
        points = sum(len(submission.curves) for submission in dataset.submissions.values())
        summary = (
            f"No problems in {count(len(dataset.results), 'result')} and {count(points, 'curve point')} "
            f"from {count(len(dataset.submissions), 'submission')}."
        )
    except InputError as error:
        problems, summary = error.problems, f"{count(len(error.problems), 'problem')} found."

    if format == "json":
        typer.echo(json.dumps([asdict(problem) for problem in problems], indent=2))
    else:
        typer.echo("\n".join([*map(_annotation if format == "github" else str, problems), summary]))
    if problems:
        raise typer.Exit(1)


def _annotation(problem: Problem) -> str:
    place = f"file={workflow_command(printable(problem.file), in_property=True)},line={problem.line or 1}"
    return f"::error {place}::{workflow_command(problem.detail)}"
