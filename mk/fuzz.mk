# `make fuzz` runs each libFuzzer target for FUZZ_SECONDS; `make check-fuzz` replays the kept inputs.
.PHONY: fuzz check-fuzz fuzzer

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 300
FUZZ_OPTIMISING ?= -O2
FUZZ_OBJECTS := $(patsubst $(srcdir)/%.c,$(BUILD)/%.o,$(wildcard $(srcdir)/tests/fuzz/*.c))
FUZZ_FLAGS := $(FUZZ_OPTIMISING) -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

$(BUILD)/fuzzer: $(FUZZ_OBJECTS) $(filter-out %/main.o,$(CLI_OBJECTS)) $(BUILD)/libfntc.a
	$(LINK) -fsanitize=fuzzer

fuzzer:
	@$(MAKE) -f $(srcdir)/Makefile BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_FLAGS)' \
		$(BUILD)/fuzz/fuzzer

check-fuzz: FUZZ_SECONDS = 0
fuzz check-fuzz: fuzzer
	@$(PYTHON) $(srcdir)/scripts/fuzz $(BUILD)/fuzz/fuzzer --seconds $(FUZZ_SECONDS) $(FUZZ_TARGETS)

-include $(FUZZ_OBJECTS:.o=.d)
