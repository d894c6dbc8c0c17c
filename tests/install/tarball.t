The tarball installs by the first commands of docs/install.md, and the program needs no sources.

  $ . $ROOT/tests/install/lib.sh
  $ unpack_tarball source
  $ follow_install_page source 'From a clone or a tarball'
  $ (cd ~/.local && find . -type f ! -path './share/doc/*' -printf '%m %P\n' | sort)
  644 share/bash-completion/completions/fntc
  644 share/fish/vendor_completions.d/fntc.fish
  644 share/man/man1/fntc.1
  644 share/man/man5/fntc-formats.5
  644 share/zsh/site-functions/_fntc
  755 bin/fntc
  $ diff -r source/docs ~/.local/share/doc/fntc/docs
  $ mv source away && main_job fntc
  ember/ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified
  $ mv away source && cd source

Its configure needs no autoconf, and works in the tree. DESTDIR may hold spaces.

  $ ln -s /bin/false ../stubs/autoconf
  $ quietly ./configure --prefix=/opt/fonts --bindir=/opt/tools
  $ quietly make install DESTDIR="$HOME/staging area"
  $ ls ~/'staging area'/opt/{tools,fonts/share/man/man1}/* | sed 's/.*area//'
  /opt/fonts/share/man/man1/fntc.1
  /opt/tools/fntc
  $ rm ../stubs/autoconf

Uninstalling takes all of its own files, and no other.

  $ touch ~/'staging area'/opt/fonts/share/doc/fntc/mine
  $ quietly make uninstall DESTDIR="$HOME/staging area"
  $ find ~/'staging area' -type f -printf '%P\n'
  opt/fonts/share/doc/fntc/mine

A used tree gives the same tarball again, whatever its dates, the umask and the time zone.

  $ touch src/*/* src/stray.c
  $ (umask 077 && TZ=Asia/Tokyo quietly make dist)
  $ cmp fntc-$version.tar.gz ../fntc-$version.tar.gz

distclean leaves what was unpacked.

  $ rm src/stray.c fntc-$version.tar.gz && quietly make distclean
  $ find . ! -type d ! -name MANIFEST -printf '%P\n' | sort | diff - <(sort MANIFEST)
