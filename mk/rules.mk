# `make docs` rewrites the pages that are made from the program's own tables.
.PHONY: docs docs-rules

docs: docs-rules

docs-rules: $(BUILD)/fntc
	$(BUILD)/fntc explain --format markdown > $(BUILD)/rules.md
	cp $(BUILD)/rules.md $(srcdir)/docs/rules.md
