# glibc's iconv loads modules at run time and Windows has none, so the tables are built in.
$(BUILD)/codepages.inc: $(srcdir)/scripts/codepage-tables $(srcdir)/src/base/codepages.txt
	@mkdir -p $(@D)
	sh $^ > $@

$(BUILD)/src/base/codepage.o: $(BUILD)/codepages.inc
