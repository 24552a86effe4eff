"""The list of models, and each model's page."""

from leaderboard.render import figures
from leaderboard.render.site.page import Page
from leaderboard.render.site.workshop import Workshop
from leaderboard.standings.board import Board
from leaderboard.standings.methods import Effect
from leaderboard.standings.profiles import Profile, profiles


def model_pages(shop: Workshop, effects: list[Effect]) -> list[Page]:
    found, listed = profiles(shop.standings, effects), shop.dataset.catalogue.models
    index = shop.page(
        "models/", "Models", "Every model with a result.", "models.html", profiles=found, listed=listed
    )
    ranked = {board: sum(row.rank is not None for row in board.rows) for board in shop.standings.pooled}
    return [index, *(_page(shop, profile, ranked) for profile in found)]


def _page(shop: Workshop, profile: Profile, ranked: dict[Board, int]) -> Page:
    model = shop.dataset.catalogue.models.get(profile.id)
    benchmarks = figures.count(len({board.benchmark_id for board, _ in profile.places}), "benchmark")
    sources = figures.count(len({row.result.submission for _, row in profile.places}), "source")
    lead = f"{figures.count(len(profile.places), 'result')} on {benchmarks}, from {sources}."
    # In the lead, so that search finds the model by them.
    if other_names := model and [name for name in (model.short_name, *model.aliases) if name]:
        lead += f" Also written {', '.join(other_names)}."
    return shop.page(
        f"models/{profile.id}/", profile.name, lead, "model.html", profile=profile, model=model, ranked=ranked
    )
