"""Which result a row speaks of."""

from dataclasses import dataclass

from leaderboard.dataset.catalogue import Catalogue
from leaderboard.dataset.names import metric_key, model_key, result_name
from leaderboard.dataset.records import DEFAULT_METRIC


@dataclass(frozen=True)
class Identity:
    benchmark: str
    metric: str
    model_id: str
    model: str
    variant: str | None

    @property
    def name(self) -> str:
        return result_name(self.model, self.variant)

    @property
    def key(self) -> tuple[str, str, str]:
        """Equal for two rows of a submission exactly when they are the same result."""
        return self.benchmark, metric_key(self.metric), model_key(self.name)


def identify(
    model: str, variant: str | None, benchmark: str, metric: str | None, catalogue: Catalogue
) -> Identity:
    """Raises BadValue if the benchmark is not listed."""
    benchmark_id = catalogue.find_benchmark(benchmark)
    if benchmark_id is None:
        raise catalogue.unknown_benchmark(benchmark)
    return Identity(benchmark_id, metric or DEFAULT_METRIC, *catalogue.resolve_model(model), variant)


def name_keys(name: str, catalogue: Catalogue) -> list[str]:
    """The keys that a typed result name may have: as it is, or with its model's alias resolved."""
    splits = [(name, None)]
    splits_at = [at for at in range(len(name)) if name.startswith(" (", at) and name.endswith(")")]
    readings = [*splits, *((name[:at], name[at + 2 : -1]) for at in splits_at)]
    resolved = [result_name(catalogue.resolve_model(model)[1], variant) for model, variant in readings]
    return [model_key(text) for text in (name, *resolved)]
