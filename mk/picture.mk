# `make picture` draws the manual's pictures again, with the test font.
.PHONY: picture docs

docs: picture

picture: $(BUILD)/fntc
	$(PYTHON) $(srcdir)/scripts/picture $(BUILD)/fntc $(srcdir)/docs/img
