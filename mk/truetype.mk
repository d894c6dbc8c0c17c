$(BUILD)/font_codes.inc: $(srcdir)/scripts/font-code-tables
	@mkdir -p $(@D)
	sh $< > $@

$(BUILD)/src/truetype/encodings.o: $(BUILD)/font_codes.inc
