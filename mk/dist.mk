# `make dist` writes the source tarball; `make distcheck` proves that it is complete.
.PHONY: dist distcheck

DIST_NAME := fntc-$(VERSION)
DISTCHECK := $(abspath $(BUILD))/distcheck

dist:
	$(srcdir)/scripts/make-tarball $(DIST_NAME)

# Out of tree, as a packager would build it. The sources must stay as they were unpacked.
distcheck: dist
	rm -rf $(DISTCHECK)
	mkdir -p $(DISTCHECK)/objects $(DISTCHECK)/pristine
	tar -xzf $(DIST_NAME).tar.gz -C $(DISTCHECK)
	tar -xzf $(DIST_NAME).tar.gz -C $(DISTCHECK)/pristine
	cd $(DISTCHECK)/objects && ../$(DIST_NAME)/configure --quiet --prefix=/usr
	$(MAKE) -C $(DISTCHECK)/objects all check
	$(MAKE) -C $(DISTCHECK)/objects install DESTDIR=$(DISTCHECK)/root
	cd $(DISTCHECK) && root/usr/bin/fntc convert $(DIST_NAME)/testdata/ember --to pge -o fonts
	$(MAKE) -C $(DISTCHECK)/objects uninstall DESTDIR=$(DISTCHECK)/root
	! find $(DISTCHECK)/root ! -type d | grep .
	$(MAKE) -C $(DISTCHECK)/objects dist
	cmp $(DIST_NAME).tar.gz $(DISTCHECK)/objects/$(DIST_NAME).tar.gz
	diff -r $(DISTCHECK)/pristine/$(DIST_NAME) $(DISTCHECK)/$(DIST_NAME)
	rm -rf $(DISTCHECK)
	@echo "$(DIST_NAME).tar.gz is ready"
