After a fault the user's files are whole, no temporary file stays, and the next run succeeds.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; fntc convert -q ember.def --to mugen --bank 1 -o out; cp -r out old

A full disk.

  $ (export LLVM_PROFILE_FILE=/dev/null; ulimit -f 1; fntc convert ember.def --to mugen -o out --force) 2>&1 | cat
  out/ember.sff: error: cannot write this: file too large [output-blocked]
  $ (export LLVM_PROFILE_FILE=/dev/null; ulimit -f 1; status fntc render ember.def -o out/all.png) 2>&1 | cat
  out/all.png: error: cannot write this: file too large [output-blocked]
  exit 2
  $ diff -r old out
  $ fntc info ember.def > /dev/full
  fntc: error: cannot write the output: no space left on device
  [2]
  $ fntc --help > /dev/full
  fntc: error: cannot write the output: no space left on device
  [2]
  $ fntc render ember.def A -o /dev/full
  /dev/full: error: cannot write this: no space left on device [output-blocked]
  [2]
  $ fntc convert ember.def --to pge -o mute 2> /dev/full; tree mute | xargs
  ember.font.ini ember_map1.ini ember_map1.png

A read-only folder matters only when there is something to write.

  $ chmod a-w out
  $ unprivileged fntc convert ember.def --to mugen -o out --force
  out: error: cannot write this: permission denied [output-blocked]
  [2]
  $ unprivileged fntc convert ember.def --to mugen -o out/new
  out/new: error: cannot write this: permission denied [output-blocked]
  [2]
  $ unprivileged fntc convert ember.def --to mugen --bank 1 -o out
  ember.def -> out/ember.def: 94 glyphs, bank 1 of 4, verified, unchanged
  $ chmod u+w out; diff -r old out

What cannot be read is reported, and the rest is done.

  $ ember pack/open; ember pack/shut; ember pack/sprites; chmod 0 pack/shut pack/sprites/ember.sff
  $ unprivileged fntc convert pack --to mugen-fnt -o some
  pack/shut: error: cannot search this folder: permission denied
  pack/open/ember.def -> some/open/ember.fnt: 94 glyphs, 4 banks, verified
  pack/sprites/ember.sff: error: cannot read this file: permission denied [missing-file]
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  1 converted, 0 unchanged, 1 failed
  [2]
  $ chmod -R u+rwX pack

A closed pipe ends the run quietly, and does not keep files from being written.

  $ closed() {
  >   "$PYTHON" -S -c 'import os, sys; r, w = os.pipe(); os.close(r); os.dup2(w, int(sys.argv[1])); os.execvp("fntc", sys.argv[2:])' "$@"
  > }
  $ closed 1 fntc info --glyphs ember.def
  [2]
  $ closed 2 fntc convert ember.def --to pge -o piped; diff -r mute piped

A signal in mid-write leaves each font old or new. Only SIGKILL leaves a temporary folder, for the next run to remove.

  $ mugen_fonts many raw24; for n in {10..39}; do cp many/raw24.def many/f$n.def; done
  $ fntc convert -q many --to mugen -o small; fntc convert -q many --to mugen --scale 2 -o large
  $ mixed_fonts() {
  >   comm -12 <(diff -rq small $1 | grep -o 'small/[^.]*' | cut -c7- | sort -u) \
  >            <(diff -rq large $1 | grep -o 'large/[^.]*' | cut -c7- | sort -u)
  > }
  $ for signal in SIGINT SIGTERM SIGHUP SIGKILL; do
  >   cp -r small $signal
  >   "$PYTHON" -S "$ROOT"/tests/cli/support/interrupt.py $signal $signal fntc convert -q many --to mugen --scale 2 -o $signal --force
  >   mixed_fonts $signal; echo "temporary: $(ls -A $signal | grep -c '^\.')"
  > done
  fntc: interrupted; no font was left half written
  ended by SIGINT
  temporary: 0
  fntc: interrupted; no font was left half written
  ended by SIGTERM
  temporary: 0
  fntc: interrupted; no font was left half written
  ended by SIGHUP
  temporary: 0
  ended by SIGKILL
  temporary: 1
  $ fntc convert -q many --to mugen --scale 2 -o SIGKILL --force; diff -r large SIGKILL

That run removes it even if it has nothing to write.

  $ mkdir SIGKILL/.fntc-tmp-abcdef; touch SIGKILL/.fntc-tmp-abcdef/0
  $ fntc convert -q many --to mugen --scale 2 -o SIGKILL; diff -r large SIGKILL

Two runs into one folder both succeed, and never mix the files of a font.

  $ fntc convert -q many --to mugen -o both & fntc convert -q many --to mugen -o both && wait $!
  $ diff -r small both
  $ fntc convert -q many --to mugen -o rivals --force & fntc convert -q many --to mugen --scale 2 -o rivals --force && wait $!
  $ mixed_fonts rivals; diff <(tree small) <(tree rivals)
