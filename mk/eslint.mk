# `make lint-script` runs ESLint on all the JavaScript. It comes from npm, because Debian's is too
# old to parse `?.` and `??`.
.PHONY: lint-script check-npm-script

ESLINT_HOME := $(abspath $(BUILD))/eslint
ESLINT = cd $(srcdir) && NODE_PATH='$(ESLINT_HOME)/node_modules' \
	'$(ESLINT_HOME)/node_modules/.bin/eslint' --max-warnings 0

$(BUILD)/eslint/node_modules/.package-lock.json: $(wildcard $(srcdir)/scripts/eslint/package*.json)
	@mkdir -p $(BUILD)/eslint
	cp $^ $(BUILD)/eslint
	cd $(BUILD)/eslint && npm ci --ignore-scripts --no-audit --no-fund

lint: lint-script

check-script: check-npm-script

check-npm-script: $(BUILD)/eslint/node_modules/.package-lock.json
	$(TSC) --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 --module commonjs \
		--lib es2022,webworker --typeRoots $(ESLINT_HOME)/node_modules/@types --types node $(srcdir)/npm/*.js

lint-script: $(BUILD)/eslint/node_modules/.package-lock.json $(BUILD)/specimen/script.txt
	$(ESLINT) .
	($(ESLINT) --stdin --stdin-filename specimen-script.js) < $(BUILD)/specimen/script.txt
