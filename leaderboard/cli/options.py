"""Options that several commands share."""

import math
from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA = Path("data")

Data = Annotated[Path, typer.Option("--data", metavar="DIR", help="The data folder.")]
BenchmarkName = Annotated[str, typer.Argument(metavar="BENCHMARK", help="A benchmark's id, name or alias.")]
Metric = Annotated[str | None, typer.Option(metavar="M", help="By default, the metric with most results.")]
Scope = Annotated[str | None, typer.Option(metavar="ID", help="Use one submission's own board.")]


def finite(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("give a number")
    return value
