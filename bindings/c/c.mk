# The C library, and the C# file over it. Their programs are run by outside-checks/test_c.py.
TESTS += test-c
DISTS += dist-c

# Built along with the other crates, it shares their build of every library.
WITH_C := --locked --workspace --exclude hedgerow-python --exclude hedgerow-wasm

.PHONY: debug-c test-c generate-c release-c dist-c

debug-c:
	cargo build $(WITH_C) --lib --bins --tests

test-formats: debug-c

test-c:
	cargo test --quiet $(WITH_C) --lib c_interface

generate: generate-c
generate-c:
	UPDATE_EXPECT=1 $(MAKE) test-c

release-c:
	cargo build --release $(WITH_C) --lib

dist-c: release-c
	rm -rf dist/c && mkdir -p dist/c
	cp bindings/c/hedgerow.h bindings/c/Hedgerow.cs target/release/libhedgerow.a dist/c
	cp $$(ls target/release/libhedgerow.so target/release/libhedgerow.dylib 2>/dev/null) dist/c
	cat LICENSE docs/font-licence.txt $(wildcard crates/hedgerow-formats/pictures/LICENSE) > dist/c/licences.txt
