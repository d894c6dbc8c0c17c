# `make bench` times whole processes beside their baselines. FONTBM is the path of that peer, and
# PARTS picks among: corpus truetype glyphs fonts.
.PHONY: bench

FLOOR_CALLS := FT_Load_Glyph FT_Render_Glyph libdeflate_zlib_decompress libdeflate_zlib_compress

$(BUILD)/fntc-floor: $(BUILD)/tests/bench/floor.o $(CLI_OBJECTS) $(BUILD)/libfntc.a
	$(LINK) $(foreach call,$(FLOOR_CALLS),-Xlinker --wrap=$(call))

bench: $(BUILD)/fntc $(BUILD)/fntc-floor
	@FONTBM='$(FONTBM)' $(PYTHON) -B $(srcdir)/scripts/bench $(BUILD) $(PARTS)
