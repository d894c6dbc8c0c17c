# Embeds the specimen page's sources as lists of bytes. `make check-browser` drives the page in
# Chromium and Firefox, and `make check-script` checks the script's types.
.PHONY: check-browser check-script

TSC ?= tsc
SHA256SUM ?= sha256sum
SPECIMEN := $(srcdir)/src/report/specimen/page
# What this page shares with the web page of mk/web.mk.
PAGE_SCRIPTS := $(sort $(wildcard $(patsubst %,$(SPECIMEN)/%/*.js,list model view))) \
	$(patsubst %,$(SPECIMEN)/%.js,dom address visits main)
PAGE_STYLES := $(patsubst %,$(SPECIMEN)/style/%.css,base list font glyphs narrow)
SPECIMEN_SCRIPTS := $(PAGE_SCRIPTS) $(sort $(wildcard $(SPECIMEN)/drawing/*.js)) $(SPECIMEN)/start.js
CHECK_TYPES = $(TSC) --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022
SPECIMEN_TEXTS := $(patsubst %,$(BUILD)/specimen/%.txt,page style script)
SPECIMEN_DIGESTS := $(patsubst %,$(BUILD)/specimen/%-digest.inc,style script)

$(BUILD)/specimen/page.txt: $(SPECIMEN)/page.html
$(BUILD)/specimen/style.txt: $(PAGE_STYLES)
$(BUILD)/specimen/script.txt: $(SPECIMEN_SCRIPTS)

# A browser drops carriage returns before it checks a digest, so a checkout with CRLF must too.
$(SPECIMEN_TEXTS):
	@mkdir -p $(@D)
	cat $^ | tr -d '\r' > $@

$(SPECIMEN_TEXTS:.txt=.inc): %.inc: %.txt
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

# The page's content security policy names its script and style by their SHA-256.
$(SPECIMEN_DIGESTS): %-digest.inc: %.txt
	digest=$$($(SHA256SUM) < $<) && echo "$${digest%% *}" | sed 's/../0x&,/g' > $@

$(BUILD)/src/report/specimen/specimen.o: $(SPECIMEN_TEXTS:.txt=.inc) $(SPECIMEN_DIGESTS)

check-browser: $(BUILD)/fntc
	@$(PYTHON) -B $(srcdir)/tests/browser $(BUILD)/fntc '$(ONLY)'

check-script:
	$(CHECK_TYPES) --lib es2022,dom,dom.iterable $(SPECIMEN_SCRIPTS)
