"""Answer tables, grouped into each result's answers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from leaderboard.dataset.catalogue import Catalogue
from leaderboard.dataset.identity import Identity, identify
from leaderboard.dataset.limits import PROBLEMS_PER_FILE, RESULTS_PER_SUBMISSION
from leaderboard.dataset.model import Answers
from leaderboard.dataset.problems import BadValue, Problem, quoted, refusal
from leaderboard.dataset.records import AnswerRow, Settings
from leaderboard.dataset.tables import Table
from leaderboard.stats import Floats, Ints

_NAMING = ("model", "variant", "benchmark", "metric")


@dataclass(frozen=True)
class AnswerSet:
    identity: Identity
    answers: Answers | None
    """None if any of its rows is bad, as a mean of the rest would raise false alarms."""
    file: str
    line: int


@dataclass(frozen=True)
class _Part:
    """The rows of one file that spell one result in one way."""

    identity: Identity
    file: str
    lines: Ints
    items: list[str]
    figures: Floats
    """Sample, score, tokens and truncated, a row for each answer."""
    sound: bool


def group_answers(
    tables: list[Table[AnswerRow]], defaults: Settings, catalogue: Catalogue, problems: list[Problem]
) -> dict[tuple[str, str, str], AnswerSet]:
    parts: dict[tuple[str, str, str], list[_Part]] = defaultdict(list)
    for table in tables:
        for part in _split(table, defaults, catalogue, problems):
            parts[part.identity.key].append(part)
    return {key: _join(group, problems) for key, group in parts.items()}


def _split(
    table: Table[AnswerRow], defaults: Settings, catalogue: Catalogue, problems: list[Problem]
) -> Iterator[_Part]:
    if not len(table.lines):
        return
    columns = table.columns
    codes = np.array([columns[name].codes for name in _NAMING])
    order = np.lexsort(codes)
    starts = 1 + np.flatnonzero(np.diff(codes[:, order]).any(axis=0))
    if len(starts) >= RESULTS_PER_SUBMISSION:
        message = f"the file is over the limit of {RESULTS_PER_SUBMISSION:,} results a submission"
        raise refusal(message, "split it into several submissions", table.file)
    figures = np.column_stack([columns[name].floats() for name in ("sample", "score", "tokens", "truncated")])
    item_names = np.array(columns["item"].values, dtype=object)
    for rows in np.split(order, starts):
        model, variant, benchmark, metric = (columns[n].values[columns[n].codes[rows[0]]] for n in _NAMING)
        if model is None or benchmark is None:
            continue
        try:
            identity = identify(
                model, variant or defaults.variant, benchmark, metric or defaults.metric, catalogue
            )
        except BadValue as bad:
            problems.append(bad.at(table.file, int(table.lines[rows[0]]), "benchmark", benchmark))
            continue
        sound = table.sound[rows]
        first_line, rows = table.lines[rows[:1]], rows[sound]
        items = item_names[columns["item"].codes[rows]].tolist()
        lines = table.lines[rows] if len(rows) else first_line
        yield _Part(identity, table.file, lines, items, figures[rows], bool(sound.all()))


def _join(parts: list[_Part], problems: list[Problem]) -> AnswerSet:
    identity = min((part.identity for part in parts), key=lambda spelling: spelling.name)
    file, line = parts[0].file, int(parts[0].lines[0])
    filled = [part for part in parts if part.items]
    if not filled:
        return AnswerSet(identity, None, file, line)

    names = sorted({name for part in filled for name in part.items})
    number = {name: position for position, name in enumerate(names)}
    item = np.array([number[name] for part in filled for name in part.items], dtype=np.int64)
    figures = np.vstack([part.figures for part in filled])
    sample = np.nan_to_num(figures[:, 0]).astype(np.int64)
    order = np.lexsort((sample, item))
    item, sample = item[order], sample[order]

    repeats = np.flatnonzero((np.diff(item) == 0) & (np.diff(sample) == 0))
    if len(repeats):
        places = [(part.file, at) for part in filled for at in part.lines.tolist()]
        for at in repeats[: PROBLEMS_PER_FILE + 1]:
            (first_file, first_line), (this_file, this_line) = sorted(
                (places[order[at]], places[order[at + 1]])
            )
            first = f"line {first_line}" + f" of {first_file}" * (first_file != this_file)
            name = names[item[at]]
            message = (
                f"{quoted(identity.name)} answers item {quoted(name)}, sample {sample[at]}, "
                f"on both {first} and line {this_line}"
            )
            remedy = "remove one, or number the answers in a sample column"
            problems.append(Problem(this_file, this_line, message, remedy, "item", name))
    if len(repeats) or not all(part.sound for part in parts):
        return AnswerSet(identity, None, file, line)
    score, tokens, truncated = np.ascontiguousarray(figures[order, 1:].T)
    return AnswerSet(identity, Answers(tuple(names), item, sample, score, tokens, truncated), file, line)
