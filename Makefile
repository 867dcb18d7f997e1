BIN := .venv/bin
UV := .tools/uv
LOAD_WEASYPRINT := $(BIN)/python -c "import sys; \
	from hexcrawl.printing.typesetting.weasyprint_adapter.preload import LOAD_FAILURE; sys.exit(LOAD_FAILURE)"

.PHONY: demo test lint bench pictures install-test ready

demo: ready
	$(BIN)/python -c "import shutil; shutil.copytree('content/examples/greywater', 'output/greywater', dirs_exist_ok=True)"
	$(BIN)/hexcrawl build output/greywater --out output

test: ready
	$(BIN)/pytest -q -n auto

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: ready
	$(BIN)/python tests/benchmark/bench.py $(ONLY)

pictures: ready
	$(BIN)/python docs/pictures/make.py

install-test: ready
	sh .ci/test-installs

$(UV):
	sh .ci/install-uv

# uv finds or downloads the Python in .python-version. --only-binary selects the latest release of
# each dependency that has a wheel for this machine, so no compiler is needed.
.venv/installed: pyproject.toml .python-version | $(UV)
	$(UV) venv --quiet --clear --seed .venv
	$(UV) pip install --quiet --python $(BIN)/python --only-binary :all: --compile-bytecode \
		--editable ".[dev]"
	touch $@

# Compiles the source, as pip does for a wheel, and installs Pango if WeasyPrint can't load it.
ready: .venv/installed
	@$(BIN)/python -m compileall -q generator
	@$(LOAD_WEASYPRINT) || { sh .ci/install-pango && $(LOAD_WEASYPRINT); }
