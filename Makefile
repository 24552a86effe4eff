PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test bench bench-pages

serve: $(READY)
	$(BIN)/mkdocs serve $(ARGS)

site: $(READY)
	$(BIN)/mkdocs build --strict

test: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist loadgroup $(ARGS)

bench: $(READY)
	$(BIN)/python -m benchmarks.build_speed

bench-pages: $(READY)
	$(BIN)/python -m benchmarks.page_speed

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
