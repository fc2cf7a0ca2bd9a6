TESTS += lint-benches

BENCH_CARGO := --manifest-path benches/Cargo.toml --target-dir target --locked
BENCH_PROGRAMS := kruskal kinds large pictures readers from_c

.PHONY: lint-benches bench-rust bench-features figures

lint-benches:
	cargo fmt --manifest-path benches/Cargo.toml --check
	cargo clippy $(BENCH_CARGO) -- -D warnings

bench-rust: all release-c bench-python-env
	scripts/need time=time
	cargo build $(BENCH_CARGO) --release
	cc -O2 benches/from_c.c -Ibindings/c target/release/libhedgerow.a -lpthread -ldl -lm -o target/release/from-c-program
	for program in $(BENCH_PROGRAMS); do BENCH_PYTHON=$(BENCH_PYTHON) target/release/$$program || exit; done

bench-features: bench-rust web-package
	$(BENCH_PYTHON) benches/features/table.py

bench: bench-rust $(BENCHES) bench-features

figures:
	mkdir -p target
	$(MAKE) --silent bench > target/bench.md
	$(BENCH_PYTHON) benches/figures.py target/bench.md
