# `make bench` times the released Linux program beside its baselines. FONTBM and MSDF_ATLAS_GEN are the
# paths of those peers, and PARTS picks among the parts of scripts/bench/__main__.py.
.PHONY: bench

FLOOR_CALLS := FT_Load_Glyph FT_Render_Glyph libdeflate_zlib_decompress libdeflate_zlib_compress

$(BUILD)/fntc-floor: $(BUILD)/tests/bench/floor.o $(CLI_OBJECTS) $(BUILD)/libfntc.a
	$(LINK) $(foreach call,$(FLOOR_CALLS),-Xlinker --wrap=$(call))

bench: release-linux
	+@$(call make_linux_program,$(BUILD)/static/fntc-floor)
	@FONTBM='$(FONTBM)' MSDF_ATLAS_GEN='$(MSDF_ATLAS_GEN)' $(PYTHON) -B $(srcdir)/scripts/bench $(BUILD) $(PARTS)
