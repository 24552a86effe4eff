"""The one reader of tables: a sheet's cells to typed columns, with a Problem for each bad cell.

Each distinct text of a column is read once, which is what makes a million answers quick.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

import numpy as np

from leaderboard.dataset import numbers
from leaderboard.dataset.fields import FieldReader, field_name, readers, tidy, unknown_field
from leaderboard.dataset.limits import PROBLEMS_PER_FILE
from leaderboard.dataset.problems import BadValue, InputError, Problem, quoted, refusal
from leaderboard.dataset.records import Record
from leaderboard.dataset.sheets import Row, Sheet
from leaderboard.stats import Bools, Floats, Ints

R = TypeVar("R", bound=Record)
_TITLE_ROWS = 20
_BATCH = 500


@dataclass(frozen=True)
class Column:
    values: list[Any]
    """The distinct values. A blank or bad cell is None."""
    codes: Ints
    """For each row, the index of its value."""

    def floats(self) -> Floats:
        return np.array([np.nan if value is None else float(value) for value in self.values])[self.codes]


@dataclass(frozen=True)
class Table(Generic[R]):
    file: str
    record: type[R]
    lines: Ints
    columns: dict[str, Column]
    sound: Bools
    """Whether every cell of each row could be read."""

    def rows(self) -> Iterator[tuple[int, R, bool]]:
        """Line, record and soundness. An unsound record lacks its bad values, even required ones."""
        cells = [[column.values[code] for code in column.codes.tolist()] for column in self.columns.values()]
        for line, sound, *values in zip(self.lines.tolist(), self.sound.tolist(), *cells, strict=True):
            yield line, self.record.model_construct(**dict(zip(self.columns, values, strict=True))), sound


def read_table(
    sheet: Sheet, record: type[R], problems: list[Problem], most_rows: int | None = None
) -> Table[R]:
    """Bad cells and rows are added to `problems`. A file that cannot be read at all raises InputError."""
    known, rows = readers(record), iter(sheet.rows)
    found: list[Problem] = []
    header = _find_header(rows, known, sheet.file)
    names = _column_names(header, known, sheet.file, found)
    lines, texts = _gather(_even_rows(rows, header[1], sheet, found), names, sheet.file, most_rows)
    mark = _decimal_mark(sheet, [column.values for name, column in texts.items() if known[name].is_number])

    columns, sound = {}, np.ones(len(lines), dtype=bool)
    for name, reader in known.items():
        text = texts.get(name, Column([""], np.zeros(len(lines), dtype=np.int64)))
        if name not in texts and reader.required:
            columns[name] = Column([None], text.codes)
            sound[:] = False
            continue
        values, faults = _read_column(text.values, reader, mark)
        columns[name] = Column(values, text.codes)
        is_bad = np.isin(text.codes, list(faults))
        sound &= ~is_bad
        for row in np.flatnonzero(is_bad)[: PROBLEMS_PER_FILE + 1]:
            code = text.codes[row]
            found.append(faults[code].at(sheet.file, int(lines[row]), name, text.values[code].strip()))
    if "accuracy" in texts:
        found += _fractions(
            texts["accuracy"], columns["accuracy"], lines, header[1][names["accuracy"]], sheet.file
        )
    problems += found
    return Table(sheet.file, record, lines, columns, sound)


def _find_header(rows: Iterator[Row], known: dict[str, FieldReader], file: str) -> Row:
    """The first row that names two columns. Rows above it are titles."""
    required = ", ".join(name for name, reader in known.items() if reader.required)
    above: list[Row] = []
    for line, cells in islice(rows, _TITLE_ROWS):
        if sum(field_name(cell) in known for cell in cells) >= 2:
            for title_line, title in above:
                filled = [cell for cell in title if cell.strip()]
                if len(filled) >= 3 and any(numbers.readings(cell, "%") for cell in filled):
                    raise refusal(
                        "a row of figures stands above the header", "move it below", file, title_line
                    )
            return line, cells
        above.append((line, cells))
    if not above:
        raise refusal("the file is empty", f"add a header with {required}, or delete the file", file, 1)
    message = f"no header row found: the file starts with {quoted(', '.join(above[0][1]))}"
    raise refusal(message, f"name the columns in the first row, with at least {required}", file, above[0][0])


def _column_names(
    header: Row, known: dict[str, FieldReader], file: str, found: list[Problem]
) -> dict[str, int]:
    line, cells = header
    names: dict[str, int] = {}
    for position, heading in enumerate(cells):
        name = field_name(heading)
        if name in names:
            found.append(Problem(file, line, "this column appears twice", "keep one", name, heading))
        elif name in known:
            names[name] = position
        elif tidy(heading):
            found.append(unknown_field("column", heading, known).at(file, line, name[:60], heading))
    found += [
        Problem(file, line, "this column is missing", "add it to the header", name)
        for name, reader in known.items()
        if reader.required and name not in names
    ]
    return names


def _even_rows(rows: Iterator[Row], header: list[str], sheet: Sheet, found: list[Problem]) -> Iterator[Row]:
    """Rows as wide as the header, less those whose cells may have slipped sideways."""
    width = len(header)
    unnamed = [position for position, heading in enumerate(header) if not tidy(heading)]
    for line, cells in rows:
        if len(cells) != width or unnamed:
            cells = cells + [""] * (width - len(cells))
            stray = [cell for cell in [*(cells[p] for p in unnamed), *cells[width:]] if tidy(cell)]
            if stray or (len(cells) > width and sheet.delimiter == "," and _may_be_split(cells)):
                cause = (
                    f"{quoted(stray[0])} is under no heading" if stray else "the row is wider than the header"
                )
                remedy = "name every column, and put quotes around a value that holds the separator"
                found.append(Problem(sheet.file, line, cause, remedy))
                if len(found) > PROBLEMS_PER_FILE:
                    raise InputError(found)
                continue
        if cells != header:
            yield line, cells[:width]


def _may_be_split(cells: list[str]) -> bool:
    """Whether two neighbours could be one number, cut at its comma."""
    return bool(re.search(r"(^|,) *\d{1,3},\d+(\.\d+)?%?,", ",".join(cells)))


def _gather(
    rows: Iterator[Row], names: dict[str, int], file: str, most_rows: int | None
) -> tuple[Ints, dict[str, Column]]:
    lines: list[int] = []
    seen: dict[str, dict[str, int]] = {name: {} for name in names}
    codes: dict[str, list[int]] = {name: [] for name in names}
    while batch := list(islice(rows, _BATCH)):
        lines += [line for line, _ in batch]
        if most_rows and len(lines) > most_rows:
            message = f"the file is over the limit of {most_rows:,} results a submission"
            raise refusal(message, "split it into several submissions", file, lines[most_rows])
        for name, position in names.items():
            known = seen[name]
            codes[name] += [known.setdefault(cells[position], len(known)) for _, cells in batch]
    columns = {name: Column(list(seen[name]), np.array(codes.pop(name), dtype=np.int64)) for name in names}
    return np.array(lines, dtype=np.int64), columns


def _decimal_mark(sheet: Sheet, numeric_texts: Iterable[list[str]]) -> str | None:
    marks = numbers.decimal_marks(tidy(text) for texts in numeric_texts for text in texts)
    if not marks and sheet.delimiter == ",":
        return "."
    return marks.pop() if len(marks) == 1 else None


def _read_column(
    texts: list[str], reader: FieldReader, mark: str | None
) -> tuple[list[Any], dict[int, BadValue]]:
    values: list[Any] = []
    faults: dict[int, BadValue] = {}
    # 1.405 among whole counts is likelier 1,405 than a mean of one token, whatever other columns use.
    doubt_small = reader.name == "tokens" and mark not in numbers.decimal_marks(map(tidy, texts))
    for code, text in enumerate(texts):
        try:
            value = reader.read(text, mark)
            if doubt_small and value is not None and value < 100 and numbers.is_ambiguous(tidy(text)):
                raise numbers.ambiguity(tidy(text))
        except BadValue as bad:
            value, faults[code] = None, bad.with_traceback(None)
            if len(faults) > PROBLEMS_PER_FILE:
                faults |= dict.fromkeys(range(code, len(texts)), bad)
                return values + [None] * (len(texts) - code), faults
        values.append(value)
    return values, faults


def _fractions(texts: Column, column: Column, lines: Ints, heading: str, file: str) -> list[Problem]:
    """Accuracies that may be shares of 1. A % in the heading is too easily left from a template."""
    given = [value for value in column.values if value is not None]
    if not given or not 0 < max(given) <= 1 or any("%" in text for text in texts.values):
        return []
    row = int(np.nanargmax(column.floats()))
    value = column.values[column.codes[row]]
    message = f"every value under {quoted(tidy(heading))} lies in 0 to 1, so {value} is ambiguous"
    remedy = f"write percentages: {float(value * 100):g} if it is a fraction, {value}% if it is not"
    return [Problem(file, int(lines[row]), message, remedy, "accuracy", str(value))]
