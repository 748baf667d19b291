PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed

.PHONY: site serve check test lint mutants bench clean

site: $(READY) ## Check every ruling and build the site into site/
	$(BIN)/rulings build

serve: $(READY) ## Preview the site with live reload
	$(BIN)/rulings serve

check: $(READY) ## Check every ruling
	$(BIN)/rulings check

test: $(READY) ## Run the unit tests and every example
	$(BIN)/pytest -q

lint: $(READY) ## Run ruff, mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

mutants: $(READY) ## List the changes to an engine that no example notices
	$(BIN)/python benchmarks/mutation.py $(GAMES)

bench: $(READY) ## Time check, build and preview beside their peers
	$(BIN)/python benchmarks/speed.py

clean:
	rm -rf site dist $(VENV)

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
