# Each part of the project adds its own targets, from the .mk file in its folder, to these lists.
TESTS := test-rust
LINTS :=
DISTS :=

# Whatever has to be installed goes here, where it can.
TOOLS := $(CURDIR)/.tools
# The command line that the other parts' tests compare themselves with.
HEDGEROW := $(CURDIR)/target/debug/hedgerow

.NOTPARALLEL:
.PHONY: all test test-rust generate debug bench dist clean
all:
	cargo build --release --locked
	mkdir -p output
	cp target/release/hedgerow output/main

include release/release.mk release/systems.mk $(wildcard outside-checks/*.mk fuzz/*.mk bindings/*/*.mk web/*.mk benches/*.mk)

# The tests leave a core idle for long stretches. So WebAssembly is built while those that do not need it
# run, and the checks for other systems take the time that is then spare. The further lints need Cargo's
# folder, which is free during the web's tests.
test:
	mkdir -p target
	$(MAKE) web-modules > target/web-modules.log 2>&1 & modules=$$!; \
	$(MAKE) test-rust || { wait; exit 1; }; \
	nice -n 19 $(MAKE) test-systems > target/test-systems.log 2>&1 & systems=$$!; \
	$(MAKE) $(filter-out test-rust test-systems test-web,$(TESTS)); status=$$?; \
	nice -n 19 $(MAKE) $(LINTS) > target/lints.log 2>&1 & lints=$$!; \
	wait $$modules || { status=1; cat target/web-modules.log; }; \
	[ $$status != 0 ] || $(MAKE) --assume-old=debug test-web || status=1; \
	wait $$lints || status=1; wait $$systems || status=1; \
	cat target/lints.log target/test-systems.log; exit $$status

test-rust:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo test --locked

# Writes the files that follow from the tables of options.
generate:
	UPDATE_EXPECT=1 cargo test --quiet --locked --test generated

# With the tests, so that it shares their build of every library.
debug:
	cargo build --locked --bins --tests

dist: $(DISTS)

clean:
	rm -rf target output dist $(TOOLS)
