"""The home page, the list of benchmarks, and each benchmark's page."""

from collections import defaultdict

from leaderboard.dataset.problems import InputError, refusal
from leaderboard.render import escaping
from leaderboard.render.site.boards import board_view
from leaderboard.render.site.page import Page, full_width
from leaderboard.render.site.workshop import Workshop
from leaderboard.standings.board import Board


def benchmark_pages(shop: Workshop) -> list[Page]:
    """The home page, the list, then the benchmarks by name."""
    views = {board: board_view(shop, board) for board in shop.standings.pooled}
    categories = _by_category(shop.standings.pooled)
    options = shop.options
    top = (
        options.home
        or f"# {escaping.markdown(options.name)}\n\nLanguage models, by accuracy and by tokens spent."
    )
    featured = [views[board] for board in _featured(shop)]
    totals = {"results": len(shop.dataset.results), "models": len({r.model_id for r in shop.dataset.results})}
    lead = "Every benchmark, with its most accurate result and the size of its frontier."
    pages = [
        shop.page_under(
            full_width(top), "", "Home", "home.html", featured=featured, categories=categories, **totals
        ),
        shop.page("benchmarks/", "Benchmarks", lead, "benchmarks.html", categories=categories),
    ]

    by_benchmark: dict[str, list[Board]] = defaultdict(list)
    for board in sorted(views, key=lambda board: board.benchmark.name.casefold()):
        by_benchmark[board.benchmark_id].append(board)
    for id_, boards in by_benchmark.items():
        benchmark = boards[0].benchmark
        lead = benchmark.summary or "Results by accuracy and by tokens spent."
        own = [views[board] for board in boards]
        pages.append(shop.page(f"benchmarks/{id_}/", benchmark.name, lead, "benchmark.html", views=own))
    return pages


def _featured(shop: Workshop) -> list[Board]:
    if not shop.options.featured:
        return shop.standings.pooled[:2]
    try:
        return list(dict.fromkeys(shop.standings.board(name) for name in shop.options.featured))
    except InputError as error:
        problem = error.problems[0]
        raise refusal(f"featured: {problem.message}", problem.remedy, "mkdocs.yml") from None


def _by_category(boards: list[Board]) -> dict[str, list[Board]]:
    """Larger boards first, and with them their categories."""
    categories: dict[str, list[Board]] = defaultdict(list)
    for board in boards:
        categories[board.benchmark.category or "Other"].append(board)
    return dict(sorted(categories.items(), key=lambda entry: entry[0] == "Other"))
