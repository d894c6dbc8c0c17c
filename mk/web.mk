# `make web` builds the specimen page with the program behind it, as one file. WASM=DIR takes a
# program that is built already. `make check-web` drives the page in Chromium and Firefox.
.PHONY: web check-web check-web-script lint-web-script

WEB := $(srcdir)/src/report/specimen/web
WEB_PAGE := $(BUILD)/fntc-$(VERSION).html
WEB_SCRIPTS := $(PAGE_SCRIPTS) $(sort $(wildcard $(WEB)/*/*.js)) $(WEB)/studio.js
WORKER_SCRIPTS := $(WEB)/program/messages.js $(WEB)/worker.js
WEB_PROGRAM := $(or $(WASM),$(BUILD)/wasm)/fntc
LICENCES ?= $(srcdir)/COPYING

web: $(if $(WASM),,wasm)
	@mkdir -p $(BUILD)
	$(PYTHON) $(srcdir)/scripts/make-web --version $(VERSION) --page $(SPECIMEN)/page.html \
		--additions $(WEB)/web.html --style $(PAGE_STYLES) $(WEB)/web.css --script $(WEB_SCRIPTS) \
		--worker $(WEB_PROGRAM).js $(WORKER_SCRIPTS) --wasm $(WEB_PROGRAM).wasm \
		--sample $(srcdir)/testdata/ember/ember.def $(srcdir)/testdata/ember/ember.sff \
		--licences $(LICENCES) > $(WEB_PAGE).new
	mv $(WEB_PAGE).new $(WEB_PAGE)

check-web: web $(BUILD)/fntc
	@$(PYTHON) -B $(srcdir)/tests/browser $(BUILD)/fntc '$(ONLY)' $(WEB_PAGE)

check-script: check-web-script
check-web-script:
	$(CHECK_TYPES) --lib es2022,dom,dom.iterable $(WEB_SCRIPTS)
	$(CHECK_TYPES) --lib es2022,webworker $(WORKER_SCRIPTS)

lint-script: lint-web-script
lint-web-script: $(BUILD)/eslint/node_modules/.package-lock.json
	cat $(WEB_SCRIPTS) | ($(ESLINT) --stdin --stdin-filename specimen-script.js)
	cat $(WORKER_SCRIPTS) | ($(ESLINT) --stdin --stdin-filename specimen-worker.js)
