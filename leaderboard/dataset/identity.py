"""Which result a row speaks of."""

import re
from dataclasses import dataclass, field

from leaderboard.dataset.catalogue import Catalogue
from leaderboard.dataset.limits import NAME_CHARACTERS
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
    resolved = [result_name(catalogue.model_name(model), variant) for model, variant in _readings(name)]
    return [model_key(text) for text in (name, *resolved)]


@dataclass
class Unplaced:
    """The models of rows that a problem kept from any result. Whatever they lack may not be truly missing."""

    catalogue: Catalogue
    anything: bool = False
    _models: set[str] = field(default_factory=set)

    def add(self, model: str) -> None:
        self._models.add(self._key(model))

    def may_hold(self, name: str) -> bool:
        return self.anything or any(self._key(model) in self._models for model, _ in _readings(name))

    def _key(self, model: str) -> str:
        return model_key(self.catalogue.model_name(model.strip()))


def _readings(name: str) -> list[tuple[str, str | None]]:
    """Each way to take a result's name for a model and a variant, as either may hold brackets."""
    openings = re.finditer(r" \(", name[: NAME_CHARACTERS + 2]) if name.endswith(")") else ()
    return [(name, None), *((name[: found.start()], name[found.end() : -1]) for found in openings)]
