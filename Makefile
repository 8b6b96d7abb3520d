# Each target sets up what it needs on first use.

PYTHON ?= python3
BIN := .venv/bin
export NO_MKDOCS_2_WARNING := 1

.PHONY: site serve quick test lint bench

site: .venv/.site
	$(BIN)/rulebinder build

serve: .venv/.site
	$(BIN)/rulebinder serve

quick: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal tests/unit

test: .venv/.dev
	$(BIN)/python scripts/set_up_checks.py
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/.dev
	npm install --no-audit --no-fund --silent
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy src
	$(BIN)/python scripts/type_check_procedures.py
	$(BIN)/lint-imports
	npx eslint .

bench: .venv/.dev
	$(BIN)/python scripts/set_up_checks.py
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulebinder needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.site: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@ .venv/.site
