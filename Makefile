# The whole build. It works straight from a clone; ./configure only adds an optional config.mk.
# Out of tree: run ../fntc/configure in an empty folder, or `make -f ../fntc/Makefile`.
srcdir := $(patsubst %/,%,$(dir $(firstword $(MAKEFILE_LIST))))
-include config.mk

BUILD ?= build
CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
VERSION := $(shell sed -n 's/.*FNTC_VERSION "\(.*\)"/\1/p' $(srcdir)/src/base/version.h)

PACKAGES := libpng libdeflate libxml-2.0 jansson libzip freetype2 stb
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wcast-qual -Wvla -Wundef \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-missing-field-initializers
INCLUDES := -I$(srcdir)/src -I$(BUILD) \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) libxxhash))
LIBRARIES := $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -liniparser -lunistring -lm -pthread
COMPILE = $(CC) -std=c11 -pthread $(INCLUDES) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES) $(LDLIBS)

SOURCES := $(sort $(wildcard $(srcdir)/src/*/*.c $(srcdir)/src/*/*/*.c))
OBJECTS := $(SOURCES:$(srcdir)/%.c=$(BUILD)/%.o)
CLI_OBJECTS := $(filter $(BUILD)/src/cli/%,$(OBJECTS))

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(BUILD)/fntc

$(BUILD)/fntc: $(CLI_OBJECTS) $(BUILD)/libfntc.a
	$(LINK)

$(BUILD)/libfntc.a: $(filter-out $(CLI_OBJECTS),$(OBJECTS))
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/src/%.o: $(srcdir)/src/%.c
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(WERROR) -c -o $@ $<

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard $(srcdir)/mk/*.mk))
-include $(OBJECTS:.o=.d)
