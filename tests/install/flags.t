An object is compiled again when a flag changes, and only then.

  $ unset WERROR MAKEFLAGS
  $ compiled() { make -f $ROOT/Makefile build/src/base/str.o "$@" | grep -c -e '-c -o' || true; }
  $ compiled; compiled
  1
  0
  $ compiled WERROR=-Werror; compiled WERROR=-Werror
  1
  0
  $ quoted="CPPFLAGS=-DWORDS='\"a b\"'"
  $ compiled "$quoted"; compiled "$quoted"
  1
  0
  $ compiled CFLAGS=-Os; compiled CFLAGS=-Os LDFLAGS=-s; compiled CFLAGS=-Os LDFLAGS=-s CC=gcc
  1
  1
  1

stb needs no pkg-config file.

  $ mkdir stubs && printf '#!/bin/sh\ncase $* in *stb*) exit 1 ;; esac\nexec pkg-config "$@"\n' > stubs/no-stb
  $ make -s -f $ROOT/Makefile PKG_CONFIG='sh stubs/no-stb' CFLAGS=-O0 find-libraries \
  >   build/src/image/{other,stb_image}.o build/src/layout/{atlas,stb_rect_pack}.o
