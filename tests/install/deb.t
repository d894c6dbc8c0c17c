The .deb builds as docs/install.md says, and has the program's version.

  $ . $ROOT/tests/install/lib.sh
  $ unpack_tarball source
  $ DEB_BUILD_OPTIONS='nocheck noopt' follow_install_page source 'As a Debian package'
  $ dpkg-deb -x fntc_${version}_*.deb root
  $ (cd root && find . -type f ! -path './usr/share/doc/*' -printf '%P\n' | sort)
  usr/bin/fntc
  usr/share/bash-completion/completions/fntc
  usr/share/fish/vendor_completions.d/fntc.fish
  usr/share/man/man1/fntc.1.gz
  usr/share/man/man5/fntc-formats.5.gz
  usr/share/zsh/vendor-completions/_fntc
  $ main_job root/usr/bin/fntc
  ember/ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified
