# `make check-truetype` holds TrueType input against HarfBuzz and Pillow, on Debian's fonts.
.PHONY: check-truetype

check-truetype: $(BUILD)/fntc
	FNTC=$(abspath $(BUILD)/fntc) $(PYTHON) -B $(srcdir)/tests/truetype/test_real_fonts.py

$(BUILD)/font_codes.inc: $(srcdir)/scripts/font-code-tables
	@mkdir -p $(@D)
	sh $< > $@

$(BUILD)/src/truetype/encodings.o: $(BUILD)/font_codes.inc
