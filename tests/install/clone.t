A clone of HEAD configures out of tree and installs, as docs/install.md says.

  $ test -e $ROOT/.git || exit 80
  $ . $ROOT/tests/install/lib.sh
  $ git config --global safe.directory '*'
  $ git -c advice.detachedHead=false clone -q file://$ROOT source
  $ follow_install_page source 'With configure'
  $ git -C source status --short --ignored
  ?? objects/
  $ rm -rf source && main_job fntc
  ember/ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified
