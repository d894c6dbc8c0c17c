# `make check` runs the unit tests and the command-line tests; ONLY=word picks some by name.
.PHONY: check

# Debian's Python is the one that has Debian's modules.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

UNIT_SOURCES := $(sort $(wildcard $(srcdir)/tests/unit/*.c))
UNIT_OBJECTS := $(UNIT_SOURCES:$(srcdir)/%.c=$(BUILD)/%.o)
UNIT_TESTS := $(patsubst %.o,%,$(filter $(BUILD)/tests/unit/test_%,$(UNIT_OBJECTS)))
UNIT_SUPPORT := $(filter-out $(UNIT_TESTS:=.o),$(UNIT_OBJECTS))
CLI_TESTS := $(sort $(wildcard $(srcdir)/tests/cli/*.t))

$(BUILD)/tests/%.o: $(srcdir)/tests/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -Wall -O1 -c -o $@ $<

$(BUILD)/tests/unit/test_iniparser: LIBRARIES += -liniparser

$(UNIT_TESTS): %: %.o $(UNIT_SUPPORT) $(BUILD)/libfntc.a
	$(LINK) $(shell $(PKG_CONFIG) --libs check)

check: $(BUILD)/fntc $(UNIT_TESTS)
	@$(PYTHON) $(srcdir)/scripts/run-tests --program $(BUILD)/fntc --only '$(ONLY)' \
		$(CLI_TESTS) $(UNIT_TESTS)

-include $(UNIT_OBJECTS:.o=.d)
