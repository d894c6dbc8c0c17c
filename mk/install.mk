# `make install` and `make uninstall`, with the GNU folder variables and DESTDIR.
.PHONY: install uninstall check-install

prefix ?= $(or $(PREFIX),/usr/local)
exec_prefix ?= $(prefix)
bindir ?= $(exec_prefix)/bin
datarootdir ?= $(prefix)/share
mandir ?= $(datarootdir)/man
docdir ?= $(datarootdir)/doc/fntc
bashdir ?= $(datarootdir)/bash-completion/completions
zshdir ?= $(datarootdir)/zsh/site-functions
fishdir ?= $(datarootdir)/fish/vendor_completions.d
INSTALL ?= install

MAN_PAGES := $(wildcard $(srcdir)/man/*.[1-9])
DOCUMENTS := $(patsubst $(srcdir)/%,%,$(wildcard \
	$(addprefix $(srcdir)/,README.md CHANGELOG.md COPYING docs/*.* docs/*/*.*)))

# Calls $(1) with the source, folder, name and mode of each file, so both targets have one list.
each_installed = \
	$(call $(1),$(BUILD)/fntc,$(bindir),fntc,755) \
	$(call $(1),$(BUILD)/completions/bash,$(bashdir),fntc,644) \
	$(call $(1),$(BUILD)/completions/zsh,$(zshdir),_fntc,644) \
	$(call $(1),$(BUILD)/completions/fish,$(fishdir),fntc.fish,644) \
	$(foreach f,$(MAN_PAGES),$(call $(1),$f,$(mandir)/man$(subst .,,$(suffix $f)),$(notdir $f),644)) \
	$(foreach f,$(DOCUMENTS),$(call $(1),$(srcdir)/$f,$(docdir)$(call subfolder,$f),$(notdir $f),644))
subfolder = $(patsubst %/,/%,$(filter-out ./,$(dir $(1))))

define install_file
@test -d "$(DESTDIR)$(2)" || $(INSTALL) -d "$(DESTDIR)$(2)"
$(INSTALL) -m $(4) $(1) "$(DESTDIR)$(2)/$(3)"

endef

define remove_file
rm -f "$(DESTDIR)$(2)/$(3)"

endef

# Part of `all`, so that `sudo make install` leaves nothing of root's in the build folder.
all: $(addprefix $(BUILD)/completions/,bash zsh fish)

$(BUILD)/completions/%: $(BUILD)/fntc
	@mkdir -p $(@D)
	$< completions $* >$@

install: all
	$(call each_installed,install_file)

uninstall:
	$(call each_installed,remove_file)
	test ! -d "$(DESTDIR)$(docdir)" || find "$(DESTDIR)$(docdir)" -depth -type d -empty -delete

# The tarball, a clone, the .deb and the shells. Several of them build fntc afresh.
check-install: $(BUILD)/fntc
	@$(PYTHON) $(srcdir)/scripts/run-tests --program $< --only '$(ONLY)' \
		$(sort $(wildcard $(patsubst %,$(srcdir)/tests/install/%.t,$(or $(TESTS),*))))
