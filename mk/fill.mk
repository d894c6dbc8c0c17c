# `make fill-picture` draws the manual's picture of the test font before and after --fill.
.PHONY: fill-picture

docs: fill-picture

fill-picture: $(BUILD)/fntc
	$(PYTHON) $(srcdir)/scripts/fill-picture $(BUILD)/fntc $(srcdir)/docs/img/fill.png
