"""Terminal output and exit status."""

import functools
import io
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, ParamSpec

import typer

from leaderboard.dataset.problems import InputError, Problem

if TYPE_CHECKING:
    from leaderboard.render.exports import TextColumn

P = ParamSpec("P")


def reporting_problems(command: Callable[P, None]) -> Callable[P, None]:
    """Turn bad input, or a file that cannot be written, into messages and exit status 1."""

    @functools.wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows could not carry a minus sign.
        try:
            command(*args, **kwargs)
        except InputError as error:
            typer.echo(str(error), err=True)
            raise typer.Exit(1) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            problem = Problem(
                str(error.filename or ""), None, str(error.strerror), "check the path and its rights"
            )
            typer.echo(str(problem), err=True)
            raise typer.Exit(1) from None

    return run


def print_table(columns: "list[TextColumn]") -> None:
    """Figures are never cut or wrapped; in a pipe, nor are names."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    least = 0
    for column in columns:
        is_name = column.heading == "Result"
        widest = max(map(len, [*column.cells, *column.heading.split()]))
        width = min(widest, 24) if is_name else widest
        least += width + 2
        table.add_column(
            column.heading, justify="right" if column.is_number else "left", min_width=width, overflow="fold"
        )
    for cells in zip(*(column.cells for column in columns), strict=True):
        table.add_row(*map(Text, cells))
    Console(width=max(Console().width, least) if sys.stdout.isatty() else 2_000).print(table)
