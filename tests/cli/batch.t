A batch does all that it can, and gives the same files and messages for any -j.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ mugen_fonts pack/a huge wide linked v1; pge_fonts pack/b doubled; ember pack
  $ head -c 900 pack/a/v1.fnt > pack/a/cut.fnt
  $ for jobs in 1 2 7; do
  >   status fntc convert pack --to pge -o out -j $jobs > log$jobs 2>&1; mv out out$jobs
  >   cmp log1 log$jobs; diff -r out1 out$jobs
  > done
  $ grep -v '^ ' log1
  pack/a/cut.fnt: byte 16: error: the header gives 6921 bytes of image at offset 64, but the file ends at 900; Ikemen GO fails to load it [damaged-file]
  pack/a/huge.sff: byte 528: error: 'A' needs a padding above 255 in a cell 624 px wide: its advance goes from 9 to 114 [cannot-hold]
  pack/a/huge.sff: byte 584: error: 'i' needs a padding above 255 in a cell 624 px wide: its advance goes from 4 to 114 [cannot-hold]
  pack/a/linked.def -> out/a/linked.font.ini: 5 glyphs, bank 0 of 3, verified
  pack/a/v1.fnt -> out/a/v1.font.ini: 94 glyphs, bank 0 of 16, verified
  pack/a/wide.def: note: paddings above 9 are used for 4 glyphs; TheXTech and Moondust both draw them [layout]
  pack/a/wide.def: warning: ink reaches 3 px above the line: TheXTech is exact, but Moondust draws the whole font that much lower [one-engine-only]
  pack/a/wide.def -> out/a/wide.font.ini: 5 glyphs, verified
  pack/b/doubled.font.ini -> out/b/doubled.font.ini: 8 glyphs, verified
  pack/ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified
  To use them: for TheXTech, convert into the fonts/ folder of the game or episode with --slot message (or menu, map, hud)
  5 converted, 0 unchanged, 2 failed
  exit 1
  $ tree out1 | grep font.ini
  a/linked.font.ini
  a/v1.font.ini
  a/wide.font.ini
  b/doubled.font.ini
  ember.font.ini

The closing count tells converted from unchanged, and the status is the highest.

  $ rm out1/ember_map1.png
  $ status fntc convert pack nothing --to pge -o out1 2>&1 | tail -2
  1 converted, 4 unchanged, 2 failed
  exit 2

--format json lists each font's files and losses.

  $ fntc convert -q pack/a/{huge.def,cut.fnt} --to pge --allow-loss -o lossy --format json 2>/dev/null > report
  [1]
  $ json '"\n".join(str((f["path"], f["status"], f["files"], [loss["message"] for loss in f["losses"]])) for f in j["fonts"])' < report
  ('pack/a/huge.def', 'converted', ['lossy/huge_map1.png', 'lossy/huge_map1.ini', 'lossy/huge.font.ini'], ["'A' needs a padding above 255 in a cell 624 px wide: its advance goes from 9 to 114", "'i' needs a padding above 255 in a cell 624 px wide: its advance goes from 4 to 114"])
  ('pack/a/cut.fnt', 'failed', [], [])
  $ json 'j["summary"], j["fonts"][0]["outputs"], [d["rule"] for d in j["fonts"][1]["diagnostics"]]' < report
  ({'failed': 1, 'converted': 1, 'unchanged': 0, 'stale': 0}, [{'path': 'lossy/huge.font.ini', 'name': 'huge', 'glyphs': 3, 'bank': 0, 'banks': 1, 'filled': {'shared': [], 'composed': [], 'painted': []}}], ['damaged-file'])

Inputs whose outputs would share a name are all written, also where only the case differs.

  $ mugen_fonts x raw24; mugen_fonts y wide; mv y/wide.def y/RAW24.def; cp pack/a/v1.fnt x/raw24.fnt
  $ fntc convert x y x/raw24.def --to bmfont -o same
  x/raw24.def -> same/raw24.fnt: 6 glyphs, verified
  x/raw24.fnt -> same/raw24-fnt.fnt: 94 glyphs, bank 0 of 16, verified
  y/RAW24.def -> same/RAW24-def.fnt: 5 glyphs, verified
  To use them: keep the PNG pages beside the descriptor, and load that
  3 converted, 0 unchanged, 0 failed
  $ fntc diff -q x/raw24.def same/raw24.fnt && fntc diff -q x/raw24.fnt same/raw24-fnt.fnt
  $ fntc convert x --name One --to pge -o none
  fntc: error: one name is given for 2 fonts
  [2]

A name that one font derives does not take the place of another font.

  $ ember banks; cp x/raw24.sff banks; cp x/raw24.def banks/ember-bank2.def
  $ fntc convert banks --bank all --force --to pge -o derived 2>&1 | grep -E 'error|failed|converted'
  derived/ember-bank2_map1.png: error: another font of this run writes other bytes under this name [output-blocked]
  1 converted, 0 unchanged, 1 failed
  $ fntc diff -q banks/ember-bank2.def derived/ember-bank2.font.ini

--check writes nothing, and tells whether the outputs are current.

  $ fntc convert x --to mugen -o checked --check
  checked/raw24.sff: error: this output is missing [stale-output]
  checked/raw24.def: error: this output is missing [stale-output]
  checked/raw24-fnt.sff: error: this output is missing [stale-output]
  checked/raw24-fnt.def: error: this output is missing [stale-output]
  0 converted, 0 unchanged, 2 stale, 0 failed
  [1]
  $ test -e checked
  [1]
  $ fntc convert -q x --to mugen -o checked; fntc convert x --to mugen -o checked --check
  x/raw24.def -> checked/raw24.def: 6 glyphs, verified, unchanged
  x/raw24.fnt -> checked/raw24-fnt.def: 94 glyphs, 16 banks, verified, unchanged
  0 converted, 2 unchanged, 0 failed
  $ echo >> checked/raw24.def; stamps checked > before
  $ fntc convert x --to mugen -o checked --check --force
  checked/raw24.def: error: this output is out of date [stale-output]
  x/raw24.fnt -> checked/raw24-fnt.def: 94 glyphs, 16 banks, verified, unchanged
  0 converted, 1 unchanged, 1 stale, 0 failed
  [1]
  $ stamps checked | cmp - before

No progress bar goes into a pipe, or onto a terminal with -q.

  $ bars() { tr -cd '\r' | head -c 1 | wc -c; }
  $ fntc convert pack --to pge -o piped 2>&1 | bars
  0
  $ on_terminal 'fntc convert -q pack --to pge -o quiet' | bars
  0
