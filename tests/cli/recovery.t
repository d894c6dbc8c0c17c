Glyphs that a defect hides are brought back, damaged headers are seen through, and --fix does no harm.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/format-support.sh; . "$ROOT"/tests/cli/lint/fonts.sh
  $ converted() { rm -rf ../out; fntc convert f.* -o ../out "$@" 2>&1 | grep -a recovered; glyphs ../out | cut -d' ' -f1,2,5 | paste -sd,; }

A `[`, and a `;` that only the mended `[` uncovers. The other commands show what the engine draws.

  $ fnt_map 'A 0 4\n[ 4 4\n; 8 4\nB 12 4'; converted --to pge; glyphs f.fnt | cut -d' ' -f1
  f.fnt: warning: 3 glyphs that the engine loses are brought back: ';' 'B' '[' [glyphs-recovered]
  U+003B 4 3,U+0041 4 1,U+0042 4 4,U+005B 4 2
  U+0041

A repeated key. A plain copy keeps the files, with the defect.

  $ remove_fonts; entries '0-0 = "A"\n0-0 = "a"'; converted --to bmfont; converted --to pge --repack; converted --to pge
  f.font.ini: warning: 1 glyph that the engine loses is brought back: 'A' [glyphs-recovered]
  U+0041 8 4,U+0061 8 4
  f.font.ini: warning: 1 glyph that the engine loses is brought back: 'A' [glyphs-recovered]
  U+0041 8 4,U+0061 8 4
  U+0061 8 4

Nothing is brought back where a glyph that the engine draws would change: the `;` may be a comment.
Of two entries for A, the one that the engine draws stays.

  $ remove_fonts; fixed_map ':\n;\nA\nB'; converted --to bmfont; converted --to bmfont --engine ikemen
  U+003A 4 1,U+0041 4 2,U+0042 4 3
  f.fnt: warning: 1 glyph that the engine loses is brought back: ';' [glyphs-recovered]
  U+003A 4 1,U+003B 4 2,U+0041 4 3,U+0042 4 4
  $ fnt_map 'A 0 4\n[ 4 4\nA 8 4'; converted --to bmfont
  f.fnt: warning: 1 glyph that the engine loses is brought back: '[' [glyphs-recovered]
  U+0041 4 1,U+005B 4 2

Nor does --fix change such a glyph. It makes the edits that are harmless, and says why not the other.

  $ fnt_map 'A 0 4\n[ 4 4\nA 8 4\nB'; fntc lint f.fnt --fix; tail -n 4 f.fnt
  f.fnt: repaired 1 problem
  1 font: no problems
  A 0 4
  0x5B 4 4
  0x20 8 4 ; was a second A
  B
  $ fnt_map '0xE9 0 4\n; 12 4\né 8 4'; fntc lint f.fnt --fix 2>&1 | grep -a -e help -e repaired; tail -n 3 f.fnt
    help: write it as 0xE9; --fix does not, as that would change '\xc3\xa9' (U+00E9): ink size 1x6 -> 3x6 (esc)
  f.fnt: repaired 1 problem
  0xE9 0 4
  0x3B 12 4
  \xc3\xa9 8 4 (esc)
  $ fixed_map ':\n;\nA\nB'; cp f.fnt ../before; fntc lint f.fnt --fix 2>&1 | grep help; cmp f.fnt ../before
    help: if the strip has a cell for it, write 0x3B; the glyphs after it then move on by one cell, so --fix leaves that to you
  $ fntc lint f.fnt --fix --engine ikemen
  f.fnt: repaired 1 problem
  1 font: no problems
  $ remove_fonts; second_map "$GRID\n// mine\n[entries]\n0-1 = \"A\""; fntc lint f.font.ini --fix 2>&1 | grep help
    help: start a comment with ';'; --fix does not, as that would change 'A': ink size 4x6 -> 4x5

Each number of a FNT's header may be off by a byte. The font reads the same, and --fix restores the file.

  $ remove_fonts; fnt_map 'A 0 4\nB 4 12'; head -c -1 f.fnt > ../right.fnt
  $ image=$(wc -c < s.pcx); right=(64 $image $((64 + image)) $(($(wc -c < ../right.fnt) - 64 - image)))
  $ with_header() { head -c 16 ../right.fnt; le32 "$@"; tail -c +33 ../right.fnt; }
  $ with_header "${right[@]}" > f.fnt; cp f.fnt ../right.fnt
  $ for field in 0 1 2 3; do for slip in -1 1; do
  >   numbers=("${right[@]}"); ((numbers[field] += slip)); with_header "${numbers[@]}" > f.fnt
  >   fntc diff ../right.fnt f.fnt 2>&1 | grep -c -e 'fnt-header' -e 'draw the same'
  >   fntc lint f.fnt --fix -q; cmp f.fnt ../right.fnt
  > done; done | paste -sd' '
  2 2 2 2 2 2 2 2

Banks are cut by 16 where the ink lies outside Colors, and by Colors where it does not.

  $ cd ..; mugen_fonts . strip-png8; sed 's/^Colors.*/Colors = 1/' strip-png8.def > one.def
  $ fntc diff one.def strip-png8.def; metrics one.def; cd fonts; fnt_def 'Size = 4,6\nColors = 1'; metrics f.fnt
  The fonts draw the same
  16 15 5
  256 6 4

Bytes after the palette of a version 1 SFF do not shift its colours.

  $ for file in v1.sff v1-padded.sff; do sprites $file; glyphs f.def | head -n 1; done
  U+0041 3 -1 2 3 5 f48cf14d
  U+0041 3 -1 2 3 5 f48cf14d

A font without ink is refused for every target, as a copy too.

  $ remove_fonts; texture blank.png
  $ for format in pge bmfont atlas mugen mugen-fnt; do refused convert f.font.ini --to $format; done | sort | uniq -c
        5   help: --allow-loss writes a font that is meant to be blank; to look for the cause: fntc lint f.font.ini
        5 exit 1
        5 f.font.ini: error: no glyph has any ink, so the output would draw nothing [cannot-hold]
  $ fntc convert f.font.ini --to mugen-fnt --allow-loss -o ../blank 2>&1 | grep verified
  f.font.ini -> ../blank/f.fnt: 1 glyph, verified but for the losses above

Thousands of silenced repeats hide no other.

  $ entries "$(for i in $(seq 1200); do echo '0-0 = "A" ; fntc: ignore duplicate-key'; done)\n0-0 = \"B\""
  $ fntc lint f.font.ini 2>&1 | grep -a 'error:'
  m.ini:1206:1: error: the key '0-0' is used again, so the engine loses 'A' [duplicate-key]

What released Ikemen GO loses is warned of when it is written.

  $ remove_fonts; sprites high.sff; fntc convert f.def --to mugen --engine ikemen-0.99 -o ../high -q
  f.def: warning: Ikemen GO 0.99 loses the 1 character above U+7FFF [one-engine-only]
    help: use a nightly build of the engine; --to mugen-fnt keeps them for 0.99

Ikemen GO looks for a font's File in the motif's folder, the game's root, data/ and font/.

  $ mkdir -p ../game/{data/motif/fonts,font,chars/one}; cd ../game; touch data/motif/system.def
  $ for place in data/motif data/motif/font . data font chars; do
  >   mkdir -p $place; cp ../fonts/s.sff $place/a.sff
  >   for folder in data/motif/fonts chars/one; do
  >     (cd $folder; sprites a.sff; fntc lint f.def --engine ikemen > /dev/null 2>&1 && echo -n " $folder")
  >   done; echo " <- $place"; rm $place/a.sff
  > done
   data/motif/fonts <- data/motif
   data/motif/fonts <- data/motif/font
   data/motif/fonts chars/one <- .
   data/motif/fonts chars/one <- data
   data/motif/fonts chars/one <- font
   <- chars
