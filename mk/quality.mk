# `make format` rewrites the C files; `make lint` and `make check-sanitized` judge the sources.
LINTS := lint-format lint-tidy lint-includes lint-rooms lint-shell lint-python lint-man
.PHONY: format lint $(LINTS) check-sanitized

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
LEAST_COVERAGE := 90
# The analyser's own limit for a function is 225,000 states, which takes far longer.
ANALYSER_STATES ?= 10000

find_sources = $(shell find $(addprefix $(srcdir)/,$(1)) -name node_modules -prune -o -type f $(2) -print)
C_FILES = $(call find_sources,src tests,-name '*.[ch]')
# $(1) matches the end of a script's first line.
scripts_for = $(shell awk 'FNR == 1 && /^.!.*$(1)$$/ { print FILENAME } { nextfile }' \
	$(call find_sources,.ci scripts tests,! -name '*.py'))

format:
	$(CLANG_FORMAT) -i $(C_FILES)

lint: $(LINTS)

lint-format:
	$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

# A target per file, so that -j works. The program comes first for its generated headers.
lint-tidy: $(patsubst $(srcdir)/%,tidy/%,$(call find_sources,src tests,-name '*.c'))

tidy/%: $(BUILD)/fntc
	@report=$$($(CLANG_TIDY) --quiet $(srcdir)/$* -- -std=c11 $(INCLUDES) $(CPPFLAGS) \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_STATES) 2>&1) || \
		{ printf '%s\n' "$$report"; false; }

lint-includes:
	$(PYTHON) $(srcdir)/scripts/check-includes $(srcdir)/src

lint-rooms:
	$(PYTHON) $(srcdir)/scripts/check-rooms $(srcdir)/src

lint-shell:
	shellcheck $(call scripts_for,sh) $(if $(wildcard $(srcdir)/MANIFEST),,$(srcdir)/configure)

# A folder with a __main__.py is a program of its own, whose modules import each other by name.
MYPY = $(PYTHON) -m mypy --strict --scripts-are-modules --no-error-summary --cache-dir $(BUILD)/mypy

lint-python:
	$(PYTHON) -m flake8 --config $(srcdir)/.flake8 $(call scripts_for,python3) $(call find_sources,scripts tests,-name '*.py')
	$(MYPY) $(filter $(srcdir)/scripts/%,$(call scripts_for,python3)) $(wildcard $(srcdir)/scripts/*.py)
	for main in $(srcdir)/scripts/*/__main__.py; do $(MYPY) "$${main%/*}" || exit; done

lint-man:
	mandoc -T lint -W warning $(MAN_PAGES) </dev/null

# One run serves the sanitizers and the count of lines. It is clang's strict build too.
SANITIZED := $(BUILD)/sanitized
COUNTS := $(abspath $(SANITIZED))/counts
SANITIZING := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
COUNTING := -fprofile-instr-generate=$(COUNTS)/%4m.profraw -fcoverage-mapping

check-sanitized:
	rm -rf $(COUNTS)
	$(MAKE) -f $(srcdir)/Makefile check BUILD=$(SANITIZED) CC=clang CFLAGS='$(SANITIZING) $(COUNTING)'
	llvm-profdata merge -o $(COUNTS)/all $(COUNTS)/*.profraw
	llvm-cov report -instr-profile $(COUNTS)/all $(SANITIZED)/fntc $(srcdir)/src >$(SANITIZED)/coverage.txt
	awk '$$1 == "TOTAL" { share = $$10 + 0 } END { print share "% of the lines ran"; exit share < $(LEAST_COVERAGE) }' \
		$(SANITIZED)/coverage.txt
