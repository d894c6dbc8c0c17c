# `make docs` rewrites the pages that are made from the program's own tables.
.PHONY: docs docs-rules docs-man

docs: docs-rules docs-man

docs-man: $(BUILD)/fntc
	$(PYTHON) $(srcdir)/scripts/man-options $(BUILD)/fntc $(srcdir)/man/fntc.1 > $(BUILD)/fntc.1
	cp $(BUILD)/fntc.1 $(srcdir)/man/fntc.1

docs-rules: $(BUILD)/fntc
	$(BUILD)/fntc explain --format markdown > $(BUILD)/rules.md
	cp $(BUILD)/rules.md $(srcdir)/docs/rules.md
