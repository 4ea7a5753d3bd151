PYTHON ?= python3
BIN := .venv/bin
# Four workers even on two cores, because many tests wait on a clock or on another process.
PYTEST := $(BIN)/pytest --numprocesses=4 --dist=worksteal
# A test that hangs fails by name, instead of holding up the run for ever.
WATCHDOG := -o faulthandler_timeout=300 -o faulthandler_exit_on_timeout=true

# Python compiles each module once, when it is first imported. Most of what pip installs never is.
unexport PYTHONDONTWRITEBYTECODE
export PIP_COMPILE := false

.PHONY: run test test-slow test-webapp test-installs test-upgrade test-firefox sweeps simulate chaos overload bench lint format lock js-types fuzz

run: .venv/.run  ## Start the service on embedded PostgreSQL; flags go in ARGS
	@$(BIN)/flipledger serve $(ARGS)

test: .venv/.dev  ## Run the quick tests; pytest's flags go in ARGS
	$(PYTEST) $(WATCHDOG) -m "not slow and not sweep" $(ARGS)

test-slow: .venv/.dev  ## Run the rest of CI's tests
	$(PYTEST) $(WATCHDOG) -m "slow and not sweep" $(ARGS)

test-webapp: .venv/.dev  ## Run every test of the web app, of which CI runs a part
	$(PYTEST) tests/webapp $(ARGS)

test-installs: .venv/.dev  ## Install a wheel and a git URL elsewhere, and play on each
	$(PYTEST) tests/releases/check_installs.py tests/webapp/test_tutorial.py $(ARGS)

test-upgrade: .venv/.dev  ## Run release 0.1.0 from git's history, and upgrade what it wrote
	$(BIN)/pytest tests/releases/check_upgrade.py $(ARGS)

test-firefox: .venv/.dev  ## Play a match of each game in Firefox; needs firefox-esr or firefox
	$(BIN)/pytest tests/webapp/firefox.py $(ARGS)

sweeps: .venv/.dev  ## Run the sweeps that CI keeps short or leaves out
	FLIPLEDGER_TEST_FULL=1 $(PYTEST) \
		$$(grep -rlE --include='test_*.py' --exclude-dir=webapp 'support.sizes|mark.sweep' tests) $(ARGS)

bench: .venv/.run bench/peers/node_modules bench/peers/site-packages  ## Flags go in ARGS
	$(BIN)/python -m bench $(ARGS)

simulate: .venv/.dev  ## The long simulation; flags go in ARGS
	@$(BIN)/python -m tests.faults simulate $(ARGS)

chaos: .venv/.dev  ## The long chaos run, which needs pgbouncer; flags go in ARGS
	@$(BIN)/python -m tests.faults chaos $(ARGS)

overload: .venv/.dev  ## One node past its capacity; flags go in ARGS
	@$(BIN)/python -m tests.faults overload $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

js-types: .venv/.dev  ## Check the JavaScript client, and write its types afresh; needs npm
	$(BIN)/python -m tests.support.javascript

fuzz: .venv/.dev  ## Fuzz each of our parsers for SECONDS
	$(BIN)/pip install --quiet atheris==3.0.0
	for target in bundles notes cards bodies; do \
		$(BIN)/python -m tests.fuzz $$target -max_total_time=$(or $(SECONDS),60) || exit; done

lock:  ## Pin every dependency afresh; needs uv
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --upgrade --quiet --output-file constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"flipledger needs Python 3.11 or later: name one with make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing flipledger into .venv ..."
	@$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[embedded]'
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing flipledger and its test tools into .venv ..."
	@$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.run

bench/peers/node_modules: bench/peers/package-lock.json
	cd bench/peers && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

bench/peers/site-packages: bench/peers/requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --upgrade --no-deps --target $@ --requirement $<
	@touch $@
