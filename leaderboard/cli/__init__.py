"""The `leaderboard` command. Each command imports what it needs when it runs, so that help is instant."""

import typer

from leaderboard.cli.compare import compare
from leaderboard.cli.console import reporting_problems
from leaderboard.cli.rank import rank
from leaderboard.cli.validate import validate

app = typer.Typer(
    help="Rank language models by accuracy and by the tokens that they spend.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

app.command("validate")(reporting_problems(validate))
app.command("rank")(reporting_problems(rank))
app.command("compare")(reporting_problems(compare))


def main() -> None:
    app(prog_name="leaderboard")
