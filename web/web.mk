# The npm package and the studio.
TESTS += test-web
DISTS += dist-web

WASM_MODULES := core full print read
WASM_TARGET := target/wasm
BINDGEN := target/bindgen/debug/hedgerow-bindgen
WASM_SOURCES := Cargo.toml Cargo.lock web/scripts/embed.js web/scripts/wasm-cargo \
	$(shell find bindings/wasm/src bindings/wasm/Cargo.toml crates/hedgerow crates/hedgerow-geometry crates/hedgerow-formats -type f)
WASM_BUILT := $(WASM_MODULES:%=web/src/generated/%.bytes.js)
SITE_LIBRARIES := three fflate idb-keyval pdfjs-dist @fontsource/fraunces @fontsource-variable/figtree
NODE_MODULES := web/node_modules/.package-lock.json

.PHONY: studio web-modules web-draft web-package web-site test-web dist-web

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund --loglevel error

$(BINDGEN): $(wildcard bindings/wasm/bindgen/Cargo.* bindings/wasm/bindgen/src/*)
	cargo build --locked --manifest-path bindings/wasm/bindgen/Cargo.toml --target-dir target/bindgen
	touch $@

# Builds the features $(2) in the profile $(1), and binds them under the name $(3).
build-wasm = web/scripts/wasm-cargo build --locked --target-dir $(WASM_TARGET) \
		--profile $(1) --package hedgerow-wasm --no-default-features --features $(2); \
	$(BINDGEN) $(WASM_TARGET)/wasm32-unknown-unknown/$(1)/hedgerow_wasm.wasm $(WASM_TARGET)/bound $(3)

# One recipe for all four, since each passes through the same file. `full` is built for speed, and
# the others for size.
$(WASM_BUILT) &: $(WASM_SOURCES) $(BINDGEN) | $(NODE_MODULES)
	set -e; for module in $(WASM_MODULES); do \
		level=s features=$$module,hedgerow/compact; \
		case $$module in core) level=z;; full) level=3 features=full;; esac; \
		export CARGO_PROFILE_WASM_OPT_LEVEL=$$level; \
		$(call build-wasm,wasm,$$features,$$module); \
		node web/scripts/embed.js $(WASM_TARGET)/bound/$$module $$module; \
	done

web-modules: $(WASM_BUILT)

# One quick build with every feature stands in for all four. It is dated long ago, so that whatever tests or
# ships the modules builds the real ones.
web-draft: $(BINDGEN) | $(NODE_MODULES)
	set -e; $(call build-wasm,wasm-draft,"default hedgerow/compact",draft)
	node web/scripts/embed.js $(WASM_TARGET)/bound/draft $(WASM_MODULES); status=$$?; \
		touch -c -t 198001010000 $(WASM_BUILT); exit $$status

web-package: $(WASM_BUILT) $(NODE_MODULES)
	$(LICENCES) hedgerow-wasm wasm32-unknown-unknown web/node_modules/svelte/LICENSE* > web/LICENSE
	cd web && npm run --silent build:package

web-site: web-package
	cd web && npm run --silent build:site
	cd web && cat LICENSE $(SITE_LIBRARIES:%=node_modules/%/LICEN[CS]E*) ../examples/*/fonts/*.txt > site/licences.txt

studio: $(NODE_MODULES)
	$(MAKE) --silent --question web-modules || $(MAKE) web-draft
	cd web && npm run --silent studio

test-web: web-site debug
	cargo fmt --check --manifest-path bindings/wasm/bindgen/Cargo.toml
	scripts/need chromium=chromium firefox-esr=firefox-esr
	cd web && npm run --silent lint && HEDGEROW=$(HEDGEROW) npm test

dist-web: web-site
	rm -rf dist/site && mkdir -p dist && cp -r web/site dist/site
	rm -rf dist/element && cp -r web/script dist/element
	cd web && cat LICENSE node_modules/three/LICENSE* > ../dist/element/licences.txt
	cd web && npm pack --loglevel error --pack-destination ../dist
