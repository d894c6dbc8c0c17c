# `make wasm` builds the program as WebAssembly, with the script that loads it. The page and the npm
# package both hold that one build. `make check-npm` tests the installed package.
.PHONY: wasm check-npm

WASM_PROGRAM := $(BUILD)/wasm/fntc.js
# Debian's emcc finds its modules only so, where Node.js is not Debian's.
EMCC := NODE_PATH=/usr/share/nodejs emcc
# emcc only links. It starts slowly, and its clang 14 vectorises FreeType's hinter into wrong code.
WASM_TOOLS := CC=clang-16 AR=llvm-ar-14
WASM_TARGET = $(shell $(EMCC) --cflags) -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
# Without threads, emcc cannot link the thread-local variables of stb.
WASM_COMPILING = -O2 $(WASM_TARGET) -DSTBI_NO_THREAD_LOCALS
WASM_LINKING = -O2 -L$(CACHE)/wasm/lib -sMODULARIZE -sEXPORT_NAME=createFntc -sINVOKE_RUN=0 \
	-sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain -sEXPORTED_FUNCTIONS=_main,_raise \
	-sENVIRONMENT=web,worker -sWASM_BIGINT \
	-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=4MB

wasm: release-sources
	+@$(call make_libraries,wasm,$(WASM_TOOLS) SYSTEM_FLAGS='$(WASM_TARGET)')
	+@$(call make_program,wasm,$(WASM_PROGRAM),$(WASM_COMPILING),$(WASM_LINKING)) \
		$(WASM_TOOLS) LDLIBS=

# Or clang gives `main` a name that this emcc does not know yet.
%/wasm/src/cli/main.o: WARNINGS += -ffreestanding -Wno-missing-prototypes

$(BUILD)/fntc.js: $(CLI_OBJECTS) $(BUILD)/libfntc.a
	$(EMCC) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

# TESTS picks among tests/cli, since each call has to start Node.js.
check-npm: release
	@PYTHON='$(PYTHON)' $(srcdir)/tests/npm/run $(RELEASE)/fntc-$(VERSION).tgz $(LINUX_PROGRAM) $(TESTS)
