Nothing of the user's is destroyed.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; fntc convert -q ember.def --to pge -o out; cp -r out good

Files with the same bytes are left untouched, even with --force.

  $ stamps out > before
  $ fntc convert ember.def --to pge -o out --force
  ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified, unchanged
  $ stamps out | cmp - before

One file with other bytes stops the whole font. --force replaces it, and keeps its permissions.

  $ echo mine > out/ember.font.ini; chmod 640 out/ember.font.ini; rm out/ember_map1.png
  $ fntc convert ember.def --to pge -o out
  out/ember.font.ini: error: a file with other bytes is in the way [output-blocked]
    help: move it away, or replace it with --force
  [2]
  $ tree out; cat out/ember.font.ini
  ember.font.ini
  ember_map1.ini
  mine
  $ fntc convert -q ember.def --to pge -o out --force; diff -r good out; stat -c %a out/ember.font.ini
  640
  $ (umask 027; fntc convert -q ember.def --to mugen-fnt -o masked/deep); stat -c %a masked/deep{,/*}
  750
  640

A file that the run reads is never replaced, under whatever name and by whatever command.

  $ cksum ember.* good/* > sums; ln -s . here; echo Aé > text.txt
  $ fntc convert ember.def --to mugen -o here --force
  here/ember.sff: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another folder with -o
  [2]
  $ fntc convert -q ember.def --to pge -o out --depfile ember.sff
  ember.sff: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another name for the output
  [2]
  $ fntc convert -q good/ember.font.ini --merge ember.def --to mugen -o . --force
  ./ember.sff: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another folder with -o
  [2]
  $ fntc render good A -o good/ember_map1.png
  good/ember_map1.png: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another name for the output
  [2]
  $ fntc diff -q ember.def good --image good/ember_map1.png
  good/ember_map1.png: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another name for the output
  [2]
  $ fntc coverage ember.def --text text.txt --missing-to text.txt >/dev/null
  text.txt: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another name for the output
  [2]
  $ cksum ember.* good/* | cmp - sums; cat text.txt
  A\xc3\xa9 (esc)

That holds for a file that another font of the run reads.

  $ mkdir other; cp "$TESTDATA"/mugen/v1.fnt other/ember.fnt; mv ember.def zeta.def
  $ fntc convert -q other zeta.def --to mugen -o . --force
  ./ember.sff: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another folder with -o
  ./zeta.def: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another folder with -o
  [2]
  $ mv zeta.def ember.def; cksum ember.* good/* | cmp - sums

Nothing is written outside -o, through a link to a file, to nowhere or to a folder.

  $ mkdir linked elsewhere; echo mine > elsewhere/kept
  $ ln -s ../elsewhere/kept linked/ember.def; ln elsewhere/kept linked/ember.sff
  $ fntc convert -q ember.def --to mugen -o linked --force
  $ ln -s ../elsewhere/new linked/ember.fnt
  $ fntc convert -q ember.def --to mugen-fnt -o linked --force
  linked/ember.fnt: error: something that is no file is in the way [output-blocked]
    help: move it away
  [2]
  $ ember pack/sub/deeper; ln -s ../elsewhere linked/sub
  $ fntc convert -q pack --to mugen -o linked --force
  linked/sub/deeper/ember.sff: error: a link would lead this file out of the output folder [output-blocked]
    help: replace the link with a folder
  [2]
  $ tree elsewhere; cat elsewhere/kept
  kept
  mine

Nor through the names of a PGE font's own files.

  $ pge_fonts up doubled; mkdir up/in; sed 's|"doubled-map|"../doubled-map|' up/doubled.font.ini > up/in/a.font.ini
  $ fntc convert -q up/in/a.font.ini --engine thextech --to pge -o top/out
  $ tree top
  out/a.font.ini
  out/a_map1.ini
  out/a_map1.png

The output folder itself may be a link, but no file; a folder is never replaced.

  $ ln -s elsewhere door; fntc convert -q ember.def --to mugen-fnt -o door; tree elsewhere
  ember.fnt
  kept
  $ fntc convert -q ember.def --to pge -o text.txt --force 2>/dev/null
  [2]
  $ mkdir -p blocked/ember.sff; fntc convert -q ember.def --to mugen -o blocked --force
  blocked/ember.sff: error: something that is no file is in the way [output-blocked]
    help: move it away
  [2]
  $ tree blocked
  ember.sff

The depfile does not take the place of an output.

  $ fntc convert -q ember.def --to pge -o out --depfile out/ember.font.ini 2>/dev/null
  [2]
  $ diff -r good out
