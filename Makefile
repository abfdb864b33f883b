PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# An editable install holds a copy of data/, so a change there needs a new install.
DATA := $(shell find data -type f)

.PHONY: play test lint bench screenshots catalogues lock

play: $(VENV)/game-installed
	@$(BIN)/wordgame $(ARGS)

test: $(VENV)/tools-installed
	$(BIN)/pytest -q -n auto $(ARGS)

lint: $(VENV)/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict wordgame
	$(BIN)/lint-imports

bench: $(VENV)/tools-installed
	$(BIN)/python -m scripts.benchmark $(ARGS)

screenshots: $(VENV)/tools-installed
	$(BIN)/python -m scripts.screenshots

catalogues: $(VENV)/tools-installed
	$(BIN)/python -m scripts.catalogues

lock:
	uv pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		"wordgame needs Python 3.11 or later. Name one: make play PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -f $(BIN)/python; exit 1; }

$(VENV)/game-installed: pyproject.toml requirements-dev.txt $(DATA) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint requirements-dev.txt --editable .
	$(BIN)/python -m compileall -q wordgame
	@touch $@

$(VENV)/tools-installed: $(VENV)/game-installed
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt
	@touch $@
