"""One submission's rows and answers, joined into results and checked against each other."""

from dataclasses import dataclass, replace
from decimal import Decimal

from leaderboard.dataset.answers import AnswerSet
from leaderboard.dataset.catalogue import Catalogue
from leaderboard.dataset.identity import Identity, identify, name_keys
from leaderboard.dataset.limits import PROBLEMS_PER_FILE
from leaderboard.dataset.model import Answers, Result
from leaderboard.dataset.problems import BadValue, Problem, quoted, suggest
from leaderboard.dataset.records import ResultRow, Settings
from leaderboard.dataset.tables import Table

Key = tuple[str, str, str]


@dataclass(frozen=True)
class _Entry:
    identity: Identity
    file: str
    line: int
    row: ResultRow | None
    answers: Answers | None
    sound: bool

    def problem(self, field: str, value: object, message: str, remedy: str) -> Problem:
        return Problem(self.file, self.line, message, remedy, field, None if value is None else str(value))


def join_results(
    submission: str,
    table: Table[ResultRow] | None,
    answer_sets: dict[Key, AnswerSet],
    defaults: Settings,
    catalogue: Catalogue,
    problems: list[Problem],
    *,
    complete: bool,
) -> list[Result]:
    """`complete` says that every file could be read, so that whatever is not found is truly missing."""
    entries = _row_entries(table, defaults, catalogue, problems) if table else {}
    for key, found in answer_sets.items():
        entry = entries.get(key, _Entry(found.identity, found.file, found.line, None, None, True))
        entries[key] = replace(entry, answers=found.answers, sound=entry.sound and found.answers is not None)

    baselines = _baselines(entries, defaults, catalogue, problems if complete else [])
    results = []
    for key, entry in sorted(entries.items()):
        if not entry.sound:
            continue
        if entry.answers is None and entry.row is not None and entry.row.accuracy is None:
            if complete:
                remedy = "fill it in, or add this result's answers under answers/"
                problems.append(entry.problem("accuracy", None, "a value is required", remedy))
            continue
        baseline = entries[baselines[key]].identity.name if key in baselines else None
        result = _result(submission, entry, defaults, baseline, catalogue)
        problems += _disagreements(entry) + _impossibilities(entry, result, catalogue)
        results.append(result)
    return results


def _row_entries(
    table: Table[ResultRow], defaults: Settings, catalogue: Catalogue, problems: list[Problem]
) -> dict[Key, _Entry]:
    entries: dict[Key, _Entry] = {}
    for line, row, sound in table.rows():
        if not row.model or not row.benchmark:
            continue
        variant, metric = row.variant or defaults.variant, row.metric or defaults.metric
        try:
            identity = identify(row.model, variant, row.benchmark, metric, catalogue)
        except BadValue as bad:
            problems.append(bad.at(table.file, line, "benchmark", row.benchmark))
            continue
        entry = _Entry(identity, table.file, line, row, None, sound)
        first = entries.setdefault(identity.key, entry)
        if first is not entry:
            message = f"{quoted(identity.name)} has {row.benchmark} on both line {first.line} and line {line}"
            problems.append(entry.problem("model", row.model, message, "remove one, or give each a variant"))
    return entries


def _baselines(
    entries: dict[Key, _Entry], defaults: Settings, catalogue: Catalogue, problems: list[Problem]
) -> dict[Key, Key]:
    links: dict[Key, Key] = {}
    missing = 0
    for key, entry in entries.items():
        own = entry.row.baseline if entry.row else None
        if not (typed := own or defaults.baseline):
            continue
        candidates = [(key[0], key[1], name) for name in name_keys(typed, catalogue)]
        target = next((candidate for candidate in candidates if candidate in entries), None)
        if target is None and (missing := missing + 1) <= PROBLEMS_PER_FILE + 1:
            board = [e.identity.name for k, e in entries.items() if k[:2] == key[:2] and k != key][:200]
            benchmark = catalogue.benchmarks[key[0]].name
            message = f"this submission has no result {quoted(typed)} on {benchmark}, {entry.identity.metric}"
            remedy = suggest(typed, board, "add the baseline's result, or leave this blank")
            problems.append(entry.problem("baseline", typed, message, remedy))
        # A default baseline reaches the baseline's own row too, where it means nothing.
        elif target is not None and (own or target != key):
            links[key] = target
    for key in _on_cycles(links):
        typed = entries[links[key]].identity.name
        message = f"baseline {quoted(typed)} leads back to this result"
        problems.append(
            entries[key].problem("baseline", typed, message, "leave the original's baseline blank")
        )
    return links


def _on_cycles(links: dict[Key, Key]) -> list[Key]:
    """One result from each circle of baselines."""
    reached_from: dict[Key, Key] = {}
    found = []
    for start in links:
        key = start
        while key in links and key not in reached_from:
            reached_from[key], key = start, links[key]
        if reached_from.get(key) == start:
            found.append(key)
    return found


def _result(
    submission: str, entry: _Entry, defaults: Settings, baseline: str | None, catalogue: Catalogue
) -> Result:
    given = vars(defaults) | {k: v for k, v in vars(entry.row or defaults).items() if v is not None}
    who, answers = entry.identity, entry.answers
    tokens = None if given["tokens"] is None else float(given["tokens"])
    return Result(
        submission=submission,
        benchmark=who.benchmark,
        metric=who.metric,
        model=who.model,
        model_id=who.model_id,
        variant=who.variant,
        accuracy=answers.accuracy if answers else float(given["accuracy"]),
        tokens=answers.mean_tokens if answers and answers.mean_tokens is not None else tokens,
        cost_usd=given["cost_usd"],
        items=len(answers.item_names)
        if answers
        else given["items"] or catalogue.benchmarks[who.benchmark].items,
        samples=answers.most_samples if answers else given["samples"],
        max_tokens=given["max_tokens"],
        temperature=given["temperature"],
        token_count=given["token_count"] or "total",
        evidence="answers" if answers else given["evidence"] or "stated",
        method=given["method"],
        baseline=baseline,
        sweep=given["sweep"],
        note=given["note"],
        answers=answers,
        file=entry.file,
        line=entry.line,
    )


def _disagreements(entry: _Entry) -> list[Problem]:
    row, answers = entry.row, entry.answers
    if row is None or answers is None:
        return []
    pairs = {
        "accuracy": (row.accuracy, answers.accuracy),
        "tokens": (row.tokens, answers.mean_tokens),
        "items": (row.items, len(answers.item_names)),
        "samples": (row.samples, answers.most_samples),
    }
    return [
        entry.problem(
            field, stated, f"{stated} disagrees with the answers, which give {computed:.6g}", remedy
        )
        for remedy in ["correct it, or leave it blank"]
        for field, (stated, computed) in pairs.items()
        if stated is not None and computed is not None and not _agrees(Decimal(stated), computed)
    ]


def _agrees(stated: Decimal, computed: float) -> bool:
    last_place = 10.0 ** int(stated.as_tuple().exponent)
    return abs(float(stated) - computed) <= last_place / 2 + 1e-9


def _impossibilities(entry: _Entry, result: Result, catalogue: Catalogue) -> list[Problem]:
    benchmark, found = catalogue.benchmarks[result.benchmark], []
    if benchmark.items and result.items and result.items > benchmark.items:
        message = (
            f"{quoted(result.name)} has {result.items} items, but {benchmark.name} has only {benchmark.items}"
        )
        remedy = "count each problem once, and its repeats as samples"
        found.append(entry.problem("items", result.items, message, remedy))
    if result.tokens is not None and result.tokens < 1:
        message = f"the answers of {quoted(result.name)} average {result.tokens:.3g} tokens, which is under 1"
        found.append(entry.problem("tokens", result.tokens, message, "leave unknown counts blank, not 0"))
    return found
