LINTS += lint-benches

BENCH_CARGO := --manifest-path benches/Cargo.toml --locked
# The commit that some targets are measured against: the last of version 0.1.0.
EARLIER_COMMIT := 0878cf3bbd7de21b10f1a93e8beea15fd8ad624e
EARLIER := $(TOOLS)/earlier
BENCH_PACKAGE := target/bench-python/hedgerow
# `SUITES` may name some of those in benches/run.py.
RUN_BENCHES := $(BENCH_PYTHON) benches/run.py $(SUITES)

.PHONY: lint-benches bench-programs bench-native bench-build bench bench-smoke figures

lint-benches:
	cargo fmt --manifest-path benches/Cargo.toml --check
	cargo clippy $(BENCH_CARGO) --target-dir target -- -D warnings

$(EARLIER)/ready: benches/src/bin/any_version.rs
	mkdir -p $(EARLIER)/crates/hedgerow-datasets/src/bin
	git archive $(EARLIER_COMMIT) | tar -xC $(EARLIER)
	cp $< $(EARLIER)/crates/hedgerow-datasets/src/bin
	cargo build --release --locked --manifest-path $(EARLIER)/Cargo.toml
	touch $@

bench-programs:
	cargo build $(BENCH_CARGO) --release --target-dir target/benches

# One build serves the command line, C and Python; a wheel would build every library again.
# Without the earlier commit, only the rows that need it fail.
bench-native: $(TOOLS)/bench-python/peers
	scripts/need time=time
	PYO3_BUILD_EXTENSION_MODULE=1 PYO3_PYTHON=$(BENCH_PYTHON) cargo build --release --locked --workspace --exclude hedgerow-wasm
	rm -rf $(BENCH_PACKAGE) && mkdir -p $(dir $(BENCH_PACKAGE))
	cp -r $(PYTHON_DIR)/python/hedgerow $(BENCH_PACKAGE)
	cp target/release/libhedgerow_python.so $(BENCH_PACKAGE)/_native.abi3.so
	set -e; for program in from_c features/driver; do \
		cc -O2 -Wall benches/$$program.c -Ibindings/c target/release/libhedgerow.a -lpthread -ldl -lm -o target/release/c-$${program##*/}; \
	done
	-$(MAKE) $(EARLIER)/ready

# Much of each build uses only one core, so they run side by side.
bench-build:
	$(MAKE) web-package & package=$$!; $(MAKE) bench-programs & programs=$$!; \
	$(MAKE) bench-native; status=$$?; wait $$package || status=1; wait $$programs && exit $$status

bench: bench-build
	$(RUN_BENCHES)

bench-smoke: bench-build
	BENCH_SMOKE=1 $(RUN_BENCHES)

figures: bench-build
	-$(RUN_BENCHES)
	$(BENCH_PYTHON) benches/figures.py
