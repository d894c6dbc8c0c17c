A pack costs what it holds, however its names and links are made.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ mugen_fonts sound raw24
  $ hostile() {
  >   "$PYTHON" -S "$ROOT"/tests/cli/support/hostile.py $1 sound $1.zip
  >   status fntc convert $1.zip --to mugen-fnt -o out/$1 2>&1 | grep -E 'error|verified|^exit' | sed "s/'.*'/NAME/; s/:[0-9:]*:/:/" | uniq
  > }

One bad entry or font does not cost another its output.

  $ hostile climbing
  $ hostile deep
  $ hostile long
  $ hostile dense

Nothing is read from a ZIP whose directory is at fault.

  $ hostile overlapping
  $ hostile wordy
  $ hostile directory

Links give a folder countless paths. No more are followed than the system would.

  $ mugen_fonts loop raw24; ln -s . loop/a; ln -s . loop/b
  $ refer() { sed "s|= raw24.sff|= $1|" sound/raw24.def > loop/raw24.def; fntc lint loop 2>&1 | grep -oE 'is not there|lies outside|no problems'; }
  $ refer a/b/a/b/raw24.sff; refer "$(printf 'a/b/%.0s' {1..100})raw24.sff"

What a link leads to outside the pack, and whether that exists, makes no difference to any message.

  $ mkdir probe; ln -s ../secret probe/door; ln -s ../secret probe/a.def; sed 's|= raw24.sff|= door/x|' sound/raw24.def > probe/b.def
  $ fntc lint probe > nothing 2>&1; grep -c 'outside\|out of' nothing
  $ touch secret; fntc lint probe 2>&1 | diff nothing -
  $ rm secret; mkdir secret; touch secret/x; fntc lint probe 2>&1 | diff nothing -

Nor does a way back in that leads through such a folder.

  $ ln -s ../loop secret/back; refer ../secret/back/raw24.sff

A ZIP is open only while it is read, so a run may have more of them than the system allows open files.

  $ "$PYTHON" -m zipfile -c 0.zip sound; for n in {1..40}; do ln 0.zip $n.zip; done
  $ (ulimit -n 24; fntc lint -j2 {1..40}.zip)
