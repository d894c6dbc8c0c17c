A pack costs what it holds, however its names and links are made.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ mugen_fonts sound raw24
  $ hostile() {
  >   "$PYTHON" -S "$ROOT"/tests/cli/support/hostile.py $1 sound $1.zip
  >   status fntc convert $1.zip --to mugen-fnt -o out/$1 2>&1 | grep -E 'error|verified|^exit' | sed "s/ '.*//; s/:[0-9:]*:/:/" | uniq
  > }

One bad entry or font does not cost another its output.

  $ hostile climbing
  climbing.zip/f.font.ini: error: the map
  climbing.zip/raw24.def -> out/climbing/raw24.fnt: 6 glyphs, verified
  exit 1
  $ hostile deep
  deep.zip: error: 70 levels of folders: more than the limit of 64 [limit-exceeded]
  deep.zip/raw24.def -> out/deep/raw24.fnt: 6 glyphs, verified
  exit 1
  $ hostile long
  long.zip: error: 5000 bytes in the name of a ZIP entry: more than the limit of 1024 [limit-exceeded]
  long.zip/raw24.def -> out/long/raw24.fnt: 6 glyphs, verified
  exit 1
  $ hostile dense
  dense.zip/bomb0.def: error: cannot read this file: the ZIP archive packs more than the limit of 536870912 bytes at over 1032 to 1 [damaged-file]
  dense.zip/bomb1.def: error: cannot read this file: the ZIP archive packs more than the limit of 536870912 bytes at over 1032 to 1 [damaged-file]
  dense.zip/bomb2.def: error: cannot read this file: the ZIP archive packs more than the limit of 536870912 bytes at over 1032 to 1 [damaged-file]
  dense.zip/raw24.def -> out/dense/raw24.fnt: 6 glyphs, verified
  exit 1

Nothing is read from a ZIP whose directory is at fault.

  $ hostile overlapping
  overlapping.zip: error: the entries of this ZIP archive overlap, or reach past its end [damaged-file]
  exit 1
  $ hostile wordy
  wordy.zip: error: 33554898 bytes in the paths of a ZIP's files and folders: more than the limit of 33554432 [limit-exceeded]
  exit 1
  $ hostile directory
  directory.zip: error: the list of this ZIP's entries is longer than the limit of 33554432 bytes [limit-exceeded]
  exit 1

Links give a folder countless paths. No more are followed than the system would.

  $ mugen_fonts loop raw24; ln -s . loop/a; ln -s . loop/b
  $ refer() { sed "s|= raw24.sff|= $1|" sound/raw24.def > loop/raw24.def; fntc lint loop 2>&1 | grep -oE 'is not there|lies outside|no problems'; }
  $ refer a/b/a/b/raw24.sff; refer "$(printf 'a/b/%.0s' {1..100})raw24.sff"
  no problems
  is not there

What a link leads to outside the pack, and whether that exists, makes no difference to any message.

  $ mkdir probe; ln -s ../secret probe/door; ln -s ../secret probe/a.def; sed 's|= raw24.sff|= door/x|' sound/raw24.def > probe/b.def
  $ fntc lint probe > nothing 2>&1; grep -c 'outside\|out of' nothing
  3
  $ touch secret; fntc lint probe 2>&1 | diff nothing -
  $ rm secret; mkdir secret; touch secret/x; fntc lint probe 2>&1 | diff nothing -

Nor does a way back in that leads through such a folder.

  $ ln -s ../loop secret/back; refer ../secret/back/raw24.sff
  lies outside

A ZIP is open only while it is read, so a run may have more of them than the system allows open files.

  $ "$PYTHON" -m zipfile -c 0.zip sound; for n in {1..40}; do ln 0.zip $n.zip; done
  $ (ulimit -n 24; fntc lint -j2 {1..40}.zip)
  40 fonts: no problems, 40 notes (see --notes)

There is an end to what a search reads of files whose start tells nothing.

  $ mkdir late; { yes ';' | head -40000; echo '[Def]'; } | tee late/{1..9}.def > /dev/null; truncate -s 32M late/*
  $ fntc render late A 2>&1 | grep -v help
  late/9.def: note: this does not start like a font, and the search is at its limit of 268435456 bytes in long files [passed-over]
  late: error: one font is wanted, and there are 8 here

And to the fonts that a run takes.

  $ "$PYTHON" -S "$ROOT"/tests/cli/support/hostile.py crowd sound crowd.zip; fntc render crowd.zip A 2>&1 | head -1
  crowd.zip/x65535.fnt: error: 65537 fonts: more than the limit of 65536; those from this one on were not read [limit-exceeded]

And to the entries of all its ZIPs. A ZIP that is named again is not listed again.

  $ ln crowd.zip more.zip; fntc info --max-memory 64 crowd.zip/raw24.def crowd.zip/x00001.fnt more.zip/raw24.def 2>&1 | grep error
  more.zip: error: not read: what was read before it leaves no room within the limit of 64 MB [limit-exceeded]
  crowd.zip/x00001.fnt: error: this file is empty [not-a-font]

A project cannot have a file of any name and content planted outside its folder, as a part of a copied font.

  $ pge_fonts project doubled; mv project/doubled-map.ini project/GNUmakefile; sed -i 's/doubled-map.ini/GNUmakefile/' project/*.font.ini
  $ printf '[a]\ninput = doubled.font.ini\nto = pge\nengine = thextech\noutput = ../planted\n' > project/fntc.ini
  $ fntc build -q project/fntc.ini; ls planted
  doubled.font.ini
  doubled_map1.ini
  doubled_map1.png
