# `make release` writes the archives of the Windows and the static Linux program, the page and the npm package.
# `make check-release` tests the archives, `make check-rebuild` that their sources give them again, and
# `make check-windows` the Windows program under wine.
.PHONY: release release-sources release-linux release-windows release-web check-release \
	check-rebuild check-windows

RELEASE := $(BUILD)/release
LINUX_PROGRAM := $(BUILD)/static/fntc
WINDOWS_PROGRAM := $(BUILD)/windows/fntc.exe
LINUX_TOOLS := x86_64-linux-gnu-
WINDOWS_TOOLS := x86_64-w64-mingw32-
WINDOWS_CC := $(WINDOWS_TOOLS)gcc-win32

STACK_GUARD := -fstack-protector-strong
static_linking = -s -Wl,--gc-sections -B$(CACHE)/$(1)/lib
# Apart from -O3 and -flto, these are for size: each program must stay under 6.5 MB.
LINUX_COMPILING := $(STACK_GUARD) -O3 -flto=auto -fno-asynchronous-unwind-tables
# These folders have no loops over pixels, so they are compiled for size.
WITHOUT_PIXELS := cli diag game lint pack pipeline report screen text
$(foreach folder,$(WITHOUT_PIXELS),$(BUILD)/src/$(folder)/%.o): COMPILE += $(SMALLER)
LINUX_LIBRARY_FLAGS := $(STACK_GUARD) -ffunction-sections -fdata-sections
LINUX_LINKING = $(call static_linking,linux) -static-pie -Wl,-z,pack-relative-relocs
# MinGW's isnan and its kin set off that warning for every double.
WINDOWS_COMPILING := $(STACK_GUARD) -O2 -Wno-float-conversion
WINDOWS_LINKING = $(call static_linking,windows) -static -Wl,--no-insert-timestamp,--stack,0x800000

# Uses every core unless -j was given.
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

# The libraries are fetched and built once for all checkouts, and anew when their recipe changes.
CACHES := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fntc
RECIPES := $(abspath $(addprefix $(srcdir)/scripts/release/,fetch libraries.mk config/config.h \
	config/jansson_private_config.h))
CACHE = $(CACHES)/$(shell cat $(RECIPES) | sha256sum | cut -c 1-12)

release: release-linux release-windows release-web
	@$(PYTHON) -B $(srcdir)/scripts/release --version $(VERSION) --cache $(CACHE) \
		--linux $(LINUX_PROGRAM) --windows $(WINDOWS_PROGRAM) --wasm $(WASM_PROGRAM) \
		--page $(WEB_PAGE) --output $(RELEASE)

check-release check-rebuild: check-%: release
	@RELEASE='$(abspath $(RELEASE))' PATH="$$PATH:$(CACHES)/tools/bin" \
		$(PYTHON) $(srcdir)/scripts/run-tests --program $(LINUX_PROGRAM) --only '$(ONLY)' \
		$(sort $(wildcard $(srcdir)/tests/$*/*.t))

check-windows: release-linux release-windows
	@PYTHON='$(PYTHON)' $(srcdir)/tests/windows/run $(WINDOWS_PROGRAM) $(LINUX_PROGRAM) '$(ONLY)' \
		$(TESTS)

release-sources:
	@mkdir -p $(CACHE)
	@cd $(CACHE) && flock fetch.lock sh -c 'test -e fetched || { "$$0" && touch fetched; }' $(word 1,$(RECIPES))

# $(1) is the system and $(2) its tools and flags.
make_libraries = flock $(CACHE)/$(1).lock $(MAKE) $(PARALLEL) -s -C $(CACHE) -f $(word 2,$(RECIPES)) \
	SYSTEM=$(1) $(2)

# Every flag is given, so that neither config.mk nor the environment changes a release.
# $(1) is the system, $(2) the program, $(3) its compiler's flags and $(4) its linker's.
make_program = $(MAKE) $(PARALLEL) -f $(srcdir)/Makefile $(2) BUILD=$(patsubst %/,%,$(dir $(2))) \
	CFLAGS='$(3) -ffile-prefix-map=$(srcdir)/= -ffile-prefix-map=$(CACHE)/=' \
	CPPFLAGS='-DLIBXML_STATIC -DZIP_STATIC' LDFLAGS='$(4)' \
	LIBRARY_FOLDERS='$(addprefix $(CACHE)/$(1)/include,/ /libxml2 /freetype2)' \
	LIBRARIES='-lxml2 -lzip -lfreetype -lpng16 -lbrotlienc -lbrotlidec -lbrotlicommon -lbz2 -lz \
		-ldeflate -ljansson -lunistring -lm'

make_linux_program = $(call make_program,linux,$(1),$(LINUX_COMPILING),$(LINUX_LINKING)) \
	CC=$(LINUX_TOOLS)gcc AR=$(LINUX_TOOLS)gcc-ar LDLIBS= SMALLER=-Os

release-linux: release-sources
	+@$(call make_libraries,linux,CC=$(LINUX_TOOLS)gcc SYSTEM_FLAGS='$(LINUX_LIBRARY_FLAGS)')
	+@$(call make_linux_program,$(LINUX_PROGRAM))

release-windows: release-sources
	+@$(call make_libraries,windows,CC=$(WINDOWS_CC) SYSTEM_FLAGS=$(STACK_GUARD))
	+@$(call make_program,windows,$(WINDOWS_PROGRAM),$(WINDOWS_COMPILING),$(WINDOWS_LINKING)) \
		CC=$(WINDOWS_CC) AR=$(WINDOWS_TOOLS)ar LDLIBS=-ladvapi32 SYSTEM=windows

release-web: wasm
	@$(PYTHON) -B $(srcdir)/scripts/release/notices.py wasm $(VERSION) $(CACHE) > $(BUILD)/wasm/LICENSES.txt
	+@$(MAKE) -f $(srcdir)/Makefile web WASM=$(BUILD)/wasm LICENCES=$(BUILD)/wasm/LICENSES.txt

$(BUILD)/fntc.exe: $(CLI_OBJECTS) $(BUILD)/resources.o $(BUILD)/libfntc.a
	$(LINK)

comma := ,
$(BUILD)/resources.o: $(srcdir)/src/base/windows/fntc.rc $(srcdir)/src/base/version.h $(BUILD)/flags
	$(WINDOWS_TOOLS)windres --preprocessor=$(CC) --preprocessor-arg=-E --preprocessor-arg=-xc -I$(srcdir)/src \
		-DVERSION_NUMBERS=$(subst .,$(comma),$(VERSION)) $< $@

tidy/src/base/windows/%: CPPFLAGS += --target=x86_64-w64-mingw32
