What differs on a Windows disk.

  $ cp "$TESTDATA"/ember/ember.{def,sff} .
  $ tree() { find "$1" -mindepth 1 ! -type d -printf '%P\n' | sort; }

Names that Windows cannot hold, and names that differ only in case, come out as they do on Linux.

  $ "$PYTHON" - <<'END'
  > import zipfile
  > with zipfile.ZipFile("odd.zip", "w") as pack:
  >     for folder in ("", "aux/", "x./", "p/a:b/", "p/a?b/", "Case/", "case/"):
  >         pack.write("ember.sff", f"{folder}ember.sff")
  >         pack.write("ember.def", f"{folder}f.def")
  >     for name in ("a:b", "a*b", "nul", "COM1.x", "F"):
  >         pack.write("ember.def", f"{name}.def")
  > END
  $ fntc convert -q odd.zip --to mugen-fnt -o windows 2>/dev/null; tree windows
  COM1_.x.fnt
  Case/f-def.fnt
  Case/f.fnt
  F.fnt
  a_b-def.fnt
  a_b.fnt
  aux_/f.fnt
  f-def.fnt
  nul_.fnt
  p/a_b/f-def.fnt
  p/a_b/f.fnt
  x_/f.fnt
  $ "$LINUX_FNTC" convert -q odd.zip --to mugen-fnt -o linux 2>/dev/null
  $ diff <(tree windows | tr A-Z a-z | sort) <(tree linux | tr A-Z a-z | sort)

Such a name is refused where the user types it, and NUL is a device.

  $ for folder in aux 'x.' 'ab:c'; do fntc convert ember.def --to pge -o $folder 2>&1 | head -1; done
  aux: error: cannot write this: it has a name that Windows does not allow [output-blocked]
  x.: error: cannot write this: it has a name that Windows does not allow [output-blocked]
  ab:c: error: cannot write this: it has a name that Windows does not allow [output-blocked]
  $ fntc render ember.def A -o NUL; ls
  10x15
  ember.def
  ember.sff
  linux
  odd.zip
  windows

file-case is found although the disk would open the file.

  $ mkdir -p cased/Art; cp ember.sff cased/Art; sed 's|ember.sff|art\\ember.sff|' ember.def > cased/a.def
  $ fntc lint CASED 2>&1 | head -1
  CASED/a.def:12:8: warning: the sprite file is called 'Art/ember.sff': only engines that try other letter cases find it on Linux [file-case]

A junction does not lead out of a pack, nor out of the output folder. wine shows a link to a folder as one.

  $ mkdir -p pack outside out; cp ember.* outside; ln -s ../outside pack/door
  $ sed 's|ember.sff|door\\ember.sff|' ember.def > pack/a.def
  $ fntc lint pack 2>&1 | grep '^pack'
  pack/door: note: this link leads out of the pack or nowhere, and was not searched [passed-over]
  pack/a.def:12:8: error: the sprite file 'door\ember.sff' lies outside the pack, and was not read [missing-file]
  $ mkdir -p source/door; cp ember.* source/door; ln -s ../outside out/door
  $ fntc convert source --to pge -o out 2>&1 | head -1; ls outside
  out/door/ember_map1.png: error: a link would lead this file out of the output folder [output-blocked]
  ember.def
  ember.sff

While another program holds a font's last file open, those before it are put back. cmd holds what `<` names.

  $ holding() { wine cmd /c "Z:${WINDOWS_FNTC//\//\\} $2 < $1" 2>&1; }
  $ fntc convert -q ember.def --to pge -o game; cp -r game before
  $ holding 'game\ember.font.ini' 'convert ember.def --to pge -o game --scale 2 --force'
  game/ember.font.ini: error: cannot write this: another program has it open; close the game or editor that uses it, and try again [output-blocked]
  [2]
  $ diff -r before game
  $ cp cased/a.def before.def; holding 'cased\a.def' 'lint cased --fix' | grep error:; cmp before.def cased/a.def; ls -A cased
  cased/a.def: error: cannot write this: another program has it open; close the game or editor that uses it, and try again [output-blocked]
  Art
  a.def
  $ fntc convert -q ember.def --to pge -o game --scale 2 --force; diff -rq before game | wc -l
  3

A private file stays private when it is replaced. wine maps the rights of Windows only roughly to a mode.

  $ chmod 600 cased/a.def; fntc lint -q cased --fix > /dev/null; grep -c Art cased/a.def; stat -c %a cased/a.def
  1
  ??0 (glob)

Runs into one folder take turns, and sweep away only what a killed run left.

  $ mkdir -p shared/.fntc-tmp-killed; touch shared/.fntc-tmp-killed/0
  $ for scale in 1 2 3 4; do fntc convert -q ember.def --to pge -o shared --scale $scale --force & done; wait
  $ ls -A shared; fntc lint -q shared
  ember.font.ini
  ember_map1.ini
  ember_map1.png
