# The C library, and the C# file over it. Their programs are run by outside-checks/test_c.py.
TESTS += test-c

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

C_LIBRARIES.linux := libhedgerow.so libhedgerow.a
C_LIBRARIES.darwin := libhedgerow.dylib libhedgerow.a
C_LIBRARIES.windows := hedgerow.dll hedgerow.dll.lib hedgerow.lib

# Otherwise a program would look for the library in the folder where it was built.
ifeq ($(SYSTEM),darwin)
dist-c: export RUSTFLAGS += -Clink-arg=-Wl,-install_name,@rpath/libhedgerow.dylib
endif

# After a Linux target comes the oldest glibc to serve.
dist-c: $(DIST_TOOLS)/ready
	$(call for-target,$(RUST_HOST)) $(DIST_BUILD) --package hedgerow-c --target $(RUST_HOST:linux-gnu=linux-gnu.2.17)
	rm -rf dist/c target/pack/hedgerow-c-$(RUST_HOST) && mkdir -p dist/c target/pack
	cp bindings/c/hedgerow.h bindings/c/Hedgerow.cs $(C_LIBRARIES.$(SYSTEM):%=target/$(RUST_HOST)/release/%) dist/c
	$(LICENCES) hedgerow-c $(RUST_HOST) > dist/c/licences.txt
	cp -r dist/c target/pack/hedgerow-c-$(RUST_HOST)
	$(call archive,hedgerow-c-$(RUST_HOST))
