LINTS += lint-fuzz

.PHONY: lint-fuzz
lint-fuzz:
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cp Cargo.lock fuzz/
	cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
