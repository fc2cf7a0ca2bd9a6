# The npm package and the studio.
TESTS += test-web
DISTS += dist-web
BENCHES += bench-web

WASM_MODULES := core full print read
WASM_TARGET := target/wasm
BINDGEN := target/bindgen/debug/hedgerow-bindgen
WASM_SOURCES := Cargo.toml Cargo.lock web/scripts/embed.js web/scripts/wasm-cargo \
	$(shell find bindings/wasm/src bindings/wasm/Cargo.toml crates/hedgerow crates/hedgerow-geometry crates/hedgerow-formats -type f)
WASM_BUILT := $(WASM_MODULES:%=web/src/generated/%.bytes.js)
SITE_LIBRARIES := three fflate idb-keyval pdfjs-dist @fontsource/fraunces @fontsource-variable/figtree
NODE_MODULES := web/node_modules/.package-lock.json

.PHONY: studio web-modules web-package web-site test-web dist-web bench-web

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund --loglevel error

$(BINDGEN): $(wildcard bindings/wasm/bindgen/Cargo.* bindings/wasm/bindgen/src/*)
	cargo build --locked --manifest-path bindings/wasm/bindgen/Cargo.toml --target-dir target/bindgen
	touch $@

# One recipe for all four, since each passes through the same file. `full` is built for speed, and
# the others for size.
$(WASM_BUILT) &: $(WASM_SOURCES) $(BINDGEN) | $(NODE_MODULES)
	set -e; for module in $(WASM_MODULES); do \
		level=s features=$$module,hedgerow/compact; \
		case $$module in core) level=z;; full) level=3 features=full;; esac; \
		CARGO_PROFILE_WASM_OPT_LEVEL=$$level web/scripts/wasm-cargo $(TOOLS) build --locked \
			--profile wasm --package hedgerow-wasm --no-default-features --features $$features --target-dir $(WASM_TARGET); \
		$(BINDGEN) $(WASM_TARGET)/wasm32-unknown-unknown/wasm/hedgerow_wasm.wasm $(WASM_TARGET)/bound $$module; \
		node web/scripts/embed.js $$module $(WASM_TARGET)/bound; \
	done

web-modules: $(WASM_BUILT)

web-package: $(WASM_BUILT) $(NODE_MODULES)
	cat LICENSE docs/font-licence.txt crates/hedgerow-formats/pictures/LICENSE web/node_modules/svelte/LICENSE* > web/LICENSE
	cd web && npm run --silent build:package

web-site: web-package
	cd web && npm run --silent build:site
	cd web && cat LICENSE $(SITE_LIBRARIES:%=node_modules/%/LICEN[CS]E*) ../examples/*/fonts/*.txt > site/licences.txt

studio: web-package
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

bench-web: web-package all
	cd web && node bench/javascript.js
