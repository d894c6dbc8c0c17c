scripts/setup, against stand-ins for the package tools.

  $ mkdir stubs && PATH=$PWD/stubs:$PATH
  $ stub() { printf '#!/bin/sh\n%s\n' "$2" > stubs/$1 && chmod +x stubs/$1; }
  $ stub apt-get 'shift 3; echo "apt-get $*" >&2'
  $ stub sudo 'printf "sudo " >&2; exec "$@"'
  $ stub id 'echo 0'
  $ stub dpkg-query "cat $PWD/installed"
  $ touch installed

It asks for the same packages as debian/control, but for those that every Debian builder has.

  $ $ROOT/scripts/setup check 2>/dev/null | cut -d' ' -f3- | tr ' ' '\n' | sort > wanted
  $ sed -n '/^Build-Depends/,/^Standards/p' $ROOT/debian/control | tr ', ' '\n' | sort | comm -23 wanted -
  gcc
  libc6-dev
  make

With nothing missing, apt is not called.

  $ sed 's/^/installed /' wanted > installed
  $ $ROOT/scripts/setup check

A removed package is missing, and one that another provides is not.

  $ sed -i 's/^installed libzip-dev/config-files libzip-dev/; s/ zip$/ other zip (= 1), unzip/' installed
  $ $ROOT/scripts/setup check
  setup: installing libzip-dev
  apt-get update
  apt-get install -y --no-install-recommends libzip-dev
  $ stub id 'echo 1000'
  $ $ROOT/scripts/setup
  setup: installing libzip-dev
  sudo apt-get update
  sudo apt-get install -y --no-install-recommends libzip-dev

  $ $ROOT/scripts/setup everything 2>/dev/null
  [2]

Plain make names all that is missing, before it compiles anything.

  $ stub pkg-config "case \$* in *libzip* | *jansson*) exit 1 ;; esac; exec $(command -v pkg-config) \"\$@\""
  $ mkdir include && echo '#error' > include/qoi.h
  $ make -s -j4 -f $ROOT/Makefile CPPFLAGS=-Iinclude 2>&1 | grep -v Waiting
  fntc cannot be built without: jansson, libzip, qoi.h
  On Debian, */scripts/setup installs what is missing; see docs/install.md. (glob)
  make: \*\*\* * (glob)
  $ find . -name "*.o"
  $ make -s -f $ROOT/Makefile CC=absent 2>&1 | head -n 1
  fntc cannot be built without: a C compiler (absent)
