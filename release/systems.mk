# The processors, systems and compilers that the other tests do not run on. Nothing is optimised, to build quickly.
TESTS += test-systems

OLDEST_RUST = $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
SYSTEM_CHECKS := test-arm lint-systems check-oldest-rust

.PHONY: test-systems $(SYSTEM_CHECKS) lint-workflows

test-systems: $(SYSTEM_CHECKS) lint-workflows

$(SYSTEM_CHECKS): export CARGO_PROFILE_DEV_OPT_LEVEL := 0
# Cargo locks its folder, and the other tests run meanwhile.
$(SYSTEM_CHECKS): export CARGO_TARGET_DIR := $(CURDIR)/target/systems

ARM_VECTORS := cargo test --quiet --locked --package hedgerow --test core
test-arm:
ifeq ($(RUST_HOST_ARCH),aarch64)
	$(ARM_VECTORS) vectors::
else
	scripts/need qemu-aarch64=qemu-user aarch64-linux-gnu-gcc=gcc-aarch64-linux-gnu /usr/aarch64-linux-gnu/lib/crt1.o=libc6-dev-arm64-cross
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
	scripts/with-rust aarch64-unknown-linux-gnu $(ARM_VECTORS) --target aarch64-unknown-linux-gnu vectors::
endif

# The command line and the crates under it hold all the code that differs between systems.
lint-systems:
	set -e; for target in x86_64-pc-windows-msvc aarch64-apple-darwin; do \
		scripts/with-rust $$target cargo clippy --quiet --locked --package hedgerow-cli --target $$target -- -D warnings; \
	done

check-oldest-rust:
	scripts/with-rust $(OLDEST_RUST) cargo check --quiet --locked --workspace --exclude hedgerow-wasm

lint-workflows:
	scripts/need shellcheck=shellcheck
	scripts/actionlint .github/workflows/*.yml
