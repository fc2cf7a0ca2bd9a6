# The packages that need no compiler: what their recipes share, the command line's archives, and their tests.
# These recipes also run on macOS, and on Windows in Git's Bash.
RUST_HOST := $(shell rustc --print host-tuple)
RUST_HOST_ARCH := $(firstword $(subst -, ,$(RUST_HOST)))
SYSTEM := $(filter linux darwin windows,$(subst -, ,$(RUST_HOST)))

DIST_TOOLS := $(TOOLS)/dist
DIST_BIN := $(DIST_TOOLS)/$(if $(filter windows,$(SYSTEM)),Scripts,bin)
EXE := $(if $(filter windows,$(SYSTEM)),.exe)
PYTHON := $(if $(EXE),python,python3)
LICENCES := $(PYTHON) release/licences.py

# On Linux, Zig links for either processor, and for an old glibc or none. It also replaces musl's slow malloc and memcpy.
ifeq ($(SYSTEM),linux)
OTHER_ARCHES := $(filter-out $(RUST_HOST_ARCH),x86_64 aarch64)
CLI_TARGETS := $(addsuffix -unknown-linux-musl,$(RUST_HOST_ARCH) $(OTHER_ARCHES))
WHEEL_TARGETS := $(CLI_TARGETS:musl=gnu)
for-target = PATH="$(DIST_BIN):$$PATH" scripts/with-rust $(1)
DIST_BUILD := cargo zigbuild --release --locked
LIBC_LICENCES := $(addprefix $(DIST_TOOLS)/lib/*/site-packages/ziglang/,LICENSE lib/libc/musl/COPYRIGHT)
else
CLI_TARGETS := $(RUST_HOST)
WHEEL_TARGETS := $(RUST_HOST)
DIST_BUILD := cargo build --release --locked
endif

# Packs folder $(1) of target/pack.
archive = mkdir -p dist && COPYFILE_DISABLE=1 tar -czf dist/$(1).tar.gz -C target/pack $(1)

.PHONY: dist-native dist-cli $(CLI_TARGETS:%=dist-cli-%) test-dist

$(DIST_TOOLS)/ready: release/requirements.txt
	$(PYTHON) -m venv $(DIST_TOOLS)
	$(DIST_BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

DISTS += dist-native
dist-native: dist-cli dist-wheels dist-c
dist-cli: $(CLI_TARGETS:%=dist-cli-%)

dist-cli-% dist-c: export CARGO_PROFILE_RELEASE_STRIP := symbols
# So that it starts without the Visual C++ runtime.
dist-cli-%-msvc: export RUSTFLAGS += -Ctarget-feature=+crt-static

# This machine's binary comes first, and prints the manual page for all.
$(CLI_TARGETS:%=dist-cli-%): dist-cli-%: $(DIST_TOOLS)/ready
	$(call for-target,$*) $(DIST_BUILD) --package hedgerow-cli --target $*
	rm -rf target/pack/hedgerow-$* && mkdir -p target/pack/hedgerow-$*
	cp target/$*/release/hedgerow$(EXE) target/pack/hedgerow-$*
	target/$(firstword $(CLI_TARGETS))/release/hedgerow manual > target/pack/hedgerow-$*/hedgerow.1
	$(LICENCES) hedgerow-cli $* $(LIBC_LICENCES) > target/pack/hedgerow-$*/licences.txt
	$(call archive,hedgerow-$*)

# This runs what is in dist/, and builds nothing.
test-dist: $(DIST_TOOLS)/ready
	$(if $(OTHER_ARCHES),scripts/need $(patsubst %,qemu-%=qemu-user,$(OTHER_ARCHES)))
	CLI_TARGETS="$(CLI_TARGETS)" RUST_HOST=$(RUST_HOST) $(DIST_BIN)/python -m pytest --quiet release
