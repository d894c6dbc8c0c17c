# Embeds the specimen page's sources as lists of bytes. `make check-browser` drives the page in
# Chromium, and `make check-script` checks the script's types.
.PHONY: check-browser check-script

TSC ?= tsc
SPECIMEN := $(srcdir)/src/report/specimen
SPECIMEN_SCRIPTS := $(patsubst %,$(SPECIMEN)/%.js,font draw dom list facts glyphs tester main)
SPECIMEN_PARTS := $(patsubst %,$(BUILD)/specimen/%.inc,page style script)

$(BUILD)/specimen/page.inc: $(SPECIMEN)/page.html
$(BUILD)/specimen/style.inc: $(patsubst %,$(SPECIMEN)/%.css,base list font glyphs narrow)
$(BUILD)/specimen/script.inc: $(SPECIMEN_SCRIPTS)

# A browser drops carriage returns before it checks a digest, so a checkout with CRLF must too.
$(SPECIMEN_PARTS):
	@mkdir -p $(@D)
	cat $^ | tr -d '\r' | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' > $@

$(BUILD)/src/report/specimen.o: $(SPECIMEN_PARTS)

check-browser: $(BUILD)/fntc
	@$(PYTHON) -B $(srcdir)/tests/browser $(BUILD)/fntc '$(ONLY)'

check-script:
	$(TSC) --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 \
		--lib es2022,dom,dom.iterable $(SPECIMEN_SCRIPTS)
