# `make check-consumers` loads fntc's output in real programs: LOVE under xvfb, Godot 3, and from npm
# Phaser and PixiJS in Chromium, and load-bmfont.
.PHONY: check-consumers

CONSUMERS := $(BUILD)/consumers

$(CONSUMERS)/node_modules/.package-lock.json: $(addprefix $(srcdir)/tests/consumers/,package.json package-lock.json)
	@mkdir -p $(CONSUMERS)
	cp $^ $(CONSUMERS)
	cd $(CONSUMERS) && npm ci --ignore-scripts --no-audit --no-fund

check-consumers: $(BUILD)/fntc $(CONSUMERS)/node_modules/.package-lock.json
	@NODE_PATH='$(abspath $(CONSUMERS))/node_modules' $(srcdir)/tests/consumers/run $(BUILD)/fntc
