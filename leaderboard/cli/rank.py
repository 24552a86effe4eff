"""`leaderboard rank`"""

from typing import Annotated, Literal

import typer

from leaderboard.cli.console import print_table
from leaderboard.cli.options import DEFAULT_DATA, BenchmarkName, Data, Metric, Scope, percentage, token_count


def rank(
    benchmark: BenchmarkName,
    metric: Metric = None,
    submission: Scope = None,
    by: Annotated[
        Literal["accuracy", "efficiency"], typer.Option(help="The order of the rows.")
    ] = "accuracy",
    token_budget: Annotated[
        float | None, typer.Option(metavar="N", parser=token_count, help="Hide rows above N mean tokens.")
    ] = None,
    min_accuracy: Annotated[
        float | None, typer.Option(metavar="P", parser=percentage, help="Hide rows below P%.")
    ] = None,
    format: Annotated[
        Literal["table", "json", "csv", "markdown", "latex"], typer.Option(help="How to print the board.")
    ] = "table",
    data: Data = DEFAULT_DATA,
) -> None:
    """Print a board. Limits hide rows without renumbering the rest."""
    from leaderboard.dataset.loading import load_dataset
    from leaderboard.render import exports, figures
    from leaderboard.standings.index import Standings

    board = Standings(load_dataset(data)).board(benchmark, metric, submission)
    rows = board.select(by, token_budget, min_accuracy)
    if format == "json":
        typer.echo(exports.as_json(board.records(rows), indent=2), nl=False)
    elif format == "csv":
        typer.echo(exports.as_csv(board.records(rows)), nl=False)
    elif format == "markdown":
        typer.echo(exports.as_markdown(board, rows), nl=False)
    elif format == "latex":
        typer.echo(exports.as_latex(board, rows), nl=False)
    else:
        shown = f"{len(rows):,} of " if len(rows) < len(board.rows) else ""
        title = f"{board.benchmark.name}, {board.metric}: {shown}{figures.count(len(board.rows), 'result')}."
        typer.echo(f"{title} {exports.caveat(board)}".rstrip() + "\n")
        if rows:
            print_table(exports.text_columns(board, rows))
        else:
            typer.echo("No result meets the limits.")
