# Builds the static libraries of one release program. `make release` runs this in its cache folder
# with SYSTEM set to linux, windows or wasm, CC to its compiler and SYSTEM_FLAGS to what that needs.
# They go to SYSTEM/include and SYSTEM/lib.
SHELL := bash
here := $(dir $(lastword $(MAKEFILE_LIST)))
out := $(CURDIR)/$(SYSTEM)
flags := -O2 -w -DNDEBUG $(SYSTEM_FLAGS) -ffile-prefix-map=$(CURDIR)/= -I$(out)/include
library = $(patsubst %,$(SYSTEM)/lib/lib%.a,$(1))

.DELETE_ON_ERROR:
.SECONDARY:

$(SYSTEM)/done: $(call library,xml2 zip freetype png16 z bz2 deflate jansson brotlienc brotlidec \
		brotlicommon unistring)
	rm -rf $(SYSTEM)/objects
	touch $@

# Debian's headers are of the same version as its sources, and these suit every system.
$(SYSTEM)/headers:
	mkdir -p $(out)/include $(out)/lib
	cd debian/usr/include && cp -RL zlib.h zconf.h libpng16/*.h libdeflate.h jansson*.h brotli bzlib.h \
		uni{case,ctype,gbrk,name,norm,str,types,width}.h unistring stb qoi.h xxhash.h $(out)/include
	echo '#include <stdint.h>' >$(out)/include/unistring/stdint.h
	touch $@

# $(1) is the source package and $(2) its options.
define cmake
cmake -S source/$(1) -B $(SYSTEM)/objects/$(1) -G 'Unix Makefiles' -Wno-dev --no-warn-unused-cli --log-level=ERROR \
	-DCMAKE_SYSTEM_NAME=$(cmake_system) -DCMAKE_C_COMPILER=$(CC) -DCMAKE_C_FLAGS='$(flags)' \
	-DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX=$(out) \
	-DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_PREFIX_PATH=$(out) $(cmake_options) $(2) >/dev/null
+$(MAKE) -C $(SYSTEM)/objects/$(1) install >/dev/null
endef

# Debian has no static libzip, and its static libxml2 brings in ICU.
zip_options := -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,LZMA}=OFF \
	-DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
xml_options := -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,DOCB,FTP,HTML,HTTP,ICONV,ISO8859X,LZMA,MODULES}=OFF \
	-DLIBXML2_WITH_{PATTERN,PROGRAMS,PYTHON,READER,REGEXPS,SCHEMAS,SCHEMATRON,TESTS,VALID}=OFF \
	-DLIBXML2_WITH_{WRITER,XINCLUDE,XPATH,XPTR,ZLIB}=OFF

$(call library,zip): $(call library,z bz2)
	$(call cmake,libzip,$(zip_options))

$(call library,xml2): $(SYSTEM)/headers
	$(call cmake,libxml2,$(xml_options))

# These need no configuring, which for a cross compiler takes longer than compiling them.
# $(1) is the library, $(2) its source package, $(3) its files without `.c`, and $(4) its flags.
define compile
$(call library,$(1)): $(patsubst source/%.c,$(SYSTEM)/objects/%.o,$(sort $(wildcard $(3:%=source/$(2)/%.c))))
	$(AR) qcsD $$@ $$^
$(SYSTEM)/objects/$(2)/%.o: own_flags := $(4)
endef

special_casing := $(out)/include/unicase/special-casing.h
$(special_casing): $(SYSTEM)/headers
	install -D -m 644 source/libunistring/lib/unicase/special-casing.in.h $@

$(SYSTEM)/objects/%.o: source/%.c $(SYSTEM)/headers $(special_casing)
	@mkdir -p $(@D)
	$(CC) $(own_flags) $(flags) -c -o $@ $<

# GCC 12 joins two stores in the match finder into one that stalls, and compressing takes half as
# long again. Debian's build has that too.
$(eval $(call compile,deflate,libdeflate,lib/* $(if $(filter wasm,$(SYSTEM)),,lib/x86/*),-fno-tree-slp-vectorize))

# Only WOFF2 output uses it, and it is large.
$(eval $(call compile,brotlienc,brotli,c/enc/*,))
$(SYSTEM)/objects/brotli/c/enc/%.o: private flags += -Os

ifeq ($(SYSTEM),linux)
cmake_system := Linux

# The rest are Debian's own builds. The C library is too, so that it matches the source that we ship.
$(call library,png16 z bz2 jansson brotlidec brotlicommon unistring): $(SYSTEM)/headers
	cp debian/usr/lib/x86_64-linux-gnu/$(@F) $@

$(call library,freetype): $(SYSTEM)/headers
	cp -R debian/usr/include/freetype2 $(out)/include
	cp debian/usr/lib/x86_64-linux-gnu/{*crt*.o,lib{c,m-*,mvec,pthread,freetype}.a} $(out)/lib
	echo "GROUP($$(cd $(out)/lib && echo libm-*.a) libmvec.a)" >$(out)/lib/libm.a
else
ifeq ($(SYSTEM),windows)
cmake_system := Windows

# MinGW has a pthread.h, but Windows' own threads need no further library.
xml_options += -DHAVE_PTHREAD_H=OFF
unistring_flags := -mno-ms-bitfields
else
cmake_system := Generic

# Linking each of CMake's trials would take minutes. Unlinked, every function seems to be there, so
# those that are not are named.
cmake_options := -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_AR=$(shell command -v $(AR)) \
	-DCMAKE_RANLIB=/bin/true
zip_options += -DHAVE__{CLOSE,DUP,FDOPEN,FILENO,SETMODE,SNPRINTF,STRDUP,STRICMP,STRTOI64,STRTOUI64,UNLINK}=OFF \
	-DHAVE_{ARC4RANDOM,CLONEFILE,EXPLICIT_MEMSET,GETPROGNAME,SETMODE,STRICMP,FTS_OPEN}=OFF
xml_options += -DLIBXML2_WITH_THREADS=OFF \
	-DHAVE_{CLASS,DLOPEN,FPCLASS,FTIME,LIBHISTORY,LIBREADLINE,MMAP,MUNMAP,PTHREAD_H,SHLLOAD}=OFF

# FreeType flattens curves in one way on x86-64 and ARM64, and in another elsewhere, which gives other
# pixels. This name picks the first way and nothing else.
$(call library,freetype): private flags += -D_M_ARM64

# Emscripten's headers turn the checksum's code for SSE2 into WebAssembly's vectors.
$(SYSTEM)/objects/libdeflate/lib/adler32.o: private flags += -D__SSE__ -D__SSE2__ -DHAVE_SSE2_{INTRIN,NATIVE} \
	-D'HAVE_SSE2(features)=1' -D'get_x86_cpu_features()=0' -D__v4su=__u32x4 -D__v8hu=__u16x8
endif

freetype_options := -DFT_DISABLE_{BZIP2,HARFBUZZ}=ON -DFT_REQUIRE_{ZLIB,PNG,BROTLI}=ON \
	-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON

$(call library,freetype): $(call library,z png16 brotlidec)
	$(call cmake,freetype,$(freetype_options))

$(eval $(call compile,z,zlib,adler32 crc32 deflate inffast inflate inftrees trees zutil,))
$(eval $(call compile,png16,libpng1.6,png pngerror pngget pngmem pngr* pngset pngtrans pngw*,))
$(eval $(call compile,bz2,bzip2,blocksort bzlib compress crctable decompress huffman randtable,))
$(eval $(call compile,brotlidec,brotli,c/dec/*,))
$(eval $(call compile,brotlicommon,brotli,c/common/*,))
$(eval $(call compile,jansson,jansson,src/*,-DHAVE_CONFIG_H -I$(here)config))

# Of libunistring, the tables of characters and the UTF-8 functions that know no locale.
unistring_files := $(addprefix lib/,uniname/* unictype/* uniwidth/width uniwidth/u8-* \
	$(addprefix unicase/,to* cased ignorable special-casing empty-* u8-casefold u8-casemap u8-ct-casefold \
		u8-tolower u8-toupper) \
	$(addprefix uninorm/,*compos* nf* u8-normalize u32-normalize) \
	$(addprefix unistr/,u8-check u8-cpy u8-mb* u8-next u8-prev u8-strlen u8-strmbtouc u8-uctomb* \
		u16-to-u8 u16-mbtoucr u32-cpy u32-mbtouc-unsafe u32-uctomb))
$(eval $(call compile,unistring,libunistring,$(unistring_files),\
	-DIN_LIBUNISTRING $(unistring_flags) -I$(here)config -iquote source/libunistring/lib))
endif
