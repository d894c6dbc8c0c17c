# The whole build. It works straight from a clone; ./configure only adds an optional config.mk.
# Out of tree: run ../fntc/configure in an empty folder, or `make -f ../fntc/Makefile`.
srcdir := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
-include config.mk

# Not from the environment, where toolchains use this name: `make clean` deletes the folder.
BUILD = build
CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
VERSION := $(shell sed -n 's/.*FNTC_VERSION "\(.*\)"/\1/p' $(srcdir)/src/base/version.h)

PACKAGES := libpng libdeflate libxml-2.0 jansson libzip freetype2 libbrotlienc
HEADER_PACKAGES := libxxhash
# Libraries that have no pkg-config file.
PLAIN_HEADERS := unistr.h qoi.h stb/stb_image.h stb/stb_rect_pack.h
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wcast-qual -Wvla -Wundef \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-missing-field-initializers
LIBRARY_FOLDERS := $(patsubst -I%,%,$(shell \
	$(PKG_CONFIG) --cflags-only-I $(PACKAGES) $(HEADER_PACKAGES) 2>/dev/null))
INCLUDES := -I$(srcdir)/src -I$(BUILD) $(addprefix -isystem ,$(LIBRARY_FOLDERS))

LIBRARIES := $(shell $(PKG_CONFIG) --libs $(PACKAGES) 2>/dev/null) \
	-lunistring -lm -pthread
# Fused multiplications would round otherwise than on other machines, and change pixels.
COMPILE = $(CC) -std=c11 -ffp-contract=off $(INCLUDES) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES) $(LDLIBS)

# The folder of src/base/ that stands behind os.h.
SYSTEM := posix
OTHER_SYSTEM := $(filter-out $(SYSTEM),posix windows)
SOURCES := $(sort $(filter-out $(srcdir)/src/base/$(OTHER_SYSTEM)/%, \
	$(wildcard $(srcdir)/src/*/*.c $(srcdir)/src/*/*/*.c $(srcdir)/src/*/*/*/*.c)))
OBJECTS := $(SOURCES:$(srcdir)/%.c=$(BUILD)/%.o)
CLI_OBJECTS := $(filter $(BUILD)/src/cli/%,$(OBJECTS))

.PHONY: all clean distclean find-libraries
.DELETE_ON_ERROR:

all: $(BUILD)/fntc

$(BUILD)/fntc: $(CLI_OBJECTS) $(BUILD)/libfntc.a
	$(LINK)

$(BUILD)/libfntc.a: $(filter-out $(CLI_OBJECTS),$(OBJECTS))
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/src/%.o: $(srcdir)/src/%.c $(BUILD)/flags | $(BUILD)/libraries-found
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(WERROR) -c -o $@ $<

# stb's decoders let integers overflow on damaged files, which UBSan would take for our fault.
$(BUILD)/src/image/stb_image.o: WARNINGS := -w -fno-sanitize=undefined

# A square root that may set errno is not vectorised. The results are the same.
$(BUILD)/src/truetype/distance/%.o: COMPILE += -fno-math-errno

# Every object depends on this file, which is written anew when the compiler or a flag changes.
FLAGS := $(strip $(COMPILE) $(WARNINGS) $(WERROR) $(LDFLAGS) $(LIBRARIES) $(LDLIBS))
ifneq ($(FLAGS),$(file <$(BUILD)/flags))
.PHONY: $(BUILD)/flags
endif
$(BUILD)/flags: | $(BUILD)/libraries-found
	@printf '%s' '$(subst ','\'',$(FLAGS))' >$@

FIND_LIBRARIES = CC='$(CC)' CPPFLAGS='$(INCLUDES) $(CPPFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' \
	$(srcdir)/scripts/find-libraries $(PACKAGES) $(HEADER_PACKAGES) $(PLAIN_HEADERS)

$(BUILD)/libraries-found:
	@$(FIND_LIBRARIES)
	@mkdir -p $(@D) && touch $@

find-libraries:
	@$(FIND_LIBRARIES)

clean:
	rm -rf $(BUILD)

distclean: clean
	rm -rf config.mk config.log config.script config.status autom4te.cache
	test Makefile -ef $(srcdir)/Makefile || rm -f Makefile

include $(sort $(wildcard $(srcdir)/mk/*.mk))
-include $(OBJECTS:.o=.d)
