TESTS += test-python
DISTS += dist-sdist

PYTHON_DIR := bindings/python
UV := $(TOOLS)/uv/bin/uv
PYTHON_BIN := $(TOOLS)/python/bin
BENCH_PYTHON := $(TOOLS)/bench-python/bin/python

.PHONY: test-python lint-python develop-python dist-wheels $(WHEEL_TARGETS:%=dist-wheel-%) dist-sdist

$(UV):
	python3 -m pip install --quiet --target $(TOOLS)/uv uv

$(TOOLS)/python/ready $(TOOLS)/bench-python/ready: $(wildcard $(PYTHON_DIR)/requirements*.txt) | $(UV)
	$(UV) venv --quiet --allow-existing --no-project --python python3 $(@D)
	$(UV) pip install --quiet --python $(@D) -r $(PYTHON_DIR)/requirements.txt
	$(UV) pip install --quiet --python $(@D) --no-deps -r $(PYTHON_DIR)/requirements-peers.txt
	touch $@

$(TOOLS)/bench-python/peers: benches/requirements.txt $(TOOLS)/bench-python/ready
	$(UV) pip install --quiet --python $(@D) -r $<
	touch $@

# Builds the wheel into folder $(2) with the options $(3), and installs it in environment $(1).
define install-wheel
	rm -rf $(2)
	$(1)/bin/maturin build --quiet --locked --interpreter $(1)/bin/python --out $(2) $(3)
	$(UV) pip install --quiet --python $(1) --no-deps --reinstall $(2)/*.whl
endef

develop-python: $(TOOLS)/python/ready
	$(call install-wheel,$(TOOLS)/python,$(TOOLS)/wheel,--profile dev --strip)

lint-python: develop-python
	$(PYTHON_BIN)/ruff format --check
	$(PYTHON_BIN)/ruff check
	$(PYTHON_BIN)/mypy
	$(PYTHON_BIN)/python -m mypy.stubtest --mypy-config-file pyproject.toml hedgerow._native

test-python: lint-python debug
	HEDGEROW=$(HEDGEROW) $(PYTHON_BIN)/pytest --quiet

dist-wheels: $(WHEEL_TARGETS:%=dist-wheel-%)

# In a target folder of its own, since maturin names another linker than the C library's build does.
$(WHEEL_TARGETS:%=dist-wheel-%): dist-wheel-%: $(DIST_TOOLS)/ready
	$(LICENCES) hedgerow-python $* > $(PYTHON_DIR)/python/hedgerow/licences.txt
	$(call for-target,$*) $(DIST_BIN)/maturin build --release --strip --locked --target $* --target-dir target/wheels \
		--out dist $(if $(filter linux,$(SYSTEM)),--zig --compatibility manylinux2014)

dist-sdist: $(DIST_TOOLS)/ready
	$(DIST_BIN)/maturin sdist --out dist
