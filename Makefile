PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint requirements.lock

.PHONY: demo test lint lock

demo: .venv/.installed
	$(BIN)/whoknows run night-dialysis diesel-stock-inquiry --rounds 2

# Many tests start a process, and without cached bytecode each would compile all that it imports.
test: .venv/.installed-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --all-extras --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "whoknows needs Python 3.11 or later. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable '.[dev,train,ray,inspect]'
	@touch $@ .venv/.installed
