# `make picture` draws the README's picture again, one line for each bank of the test font.
.PHONY: picture docs

docs: picture

picture: $(BUILD)/fntc
	$(PYTHON) $(srcdir)/scripts/picture $(BUILD)/fntc $(srcdir)/docs/img/ember.png
