TESTS += test-formats
LINTS += lint-features

CHECKS := $(TOOLS)/checks

.PHONY: test-formats lint-features gallery

$(CHECKS)/ready: outside-checks/requirements.txt outside-checks/package.json
	python3 -m venv $(CHECKS)
	$(CHECKS)/bin/pip install --quiet --disable-pip-version-check --no-compile -r outside-checks/requirements.txt
	cd outside-checks && npm install --silent --no-package-lock --no-audit --no-fund
	touch $@

# Each cargo feature builds without the others.
lint-features:
	scripts/lint-features hedgerow hedgerow-formats hedgerow-wasm

test-formats: $(CHECKS)/ready debug
	scripts/need qpdf=qpdf pdftoppm=poppler-utils pngcheck=pngcheck tmxrasterizer=tiled mcs=mono-mcs rsvg-convert=librsvg2-bin /usr/share/fonts/opentype/comic-neue=fonts-comic-neue
	HEDGEROW=$(HEDGEROW) $(CHECKS)/bin/pytest --quiet outside-checks

gallery: $(CHECKS)/ready debug web-site
	scripts/need pdftocairo=poppler-utils tmxrasterizer=tiled chromium=chromium
	outside-checks/gallery $(HEDGEROW) docs/images $(CHECKS)/bin/python
	node web/scripts/gallery.js docs/images
