Comments that silence a finding.

  $ . "$ROOT"/tests/cli/lint/fonts.sh
  $ IGNORE='; fntc: ignore padding-too-long'

After an entry, one covers that line. On a line of its own, it covers the next entry.

  $ show entries "0-0 = A001 $IGNORE\n0-1 = B001"
  m.ini:7:7: warning: the engine reads paddings of 0 and 0 here, and ignores '1' [padding-too-long]
  $ show entries "$IGNORE\n\n; why\n0-0 = A001\n0-1 = B001"
  m.ini:10:7: warning: the engine reads paddings of 0 and 0 here, and ignores '1' [padding-too-long]

Above the first section it covers the file, and in the main file the whole font.

  $ show map "\xef\xbb\xbf$IGNORE\r\n[font-map]\n$GRID\n[entries]\n0-0 = A001\n0-1 = B001"
  $ headed() { entries "$2"; { echo "$1"; cat f.font.ini; } > ../new; mv ../new f.font.ini; }
  $ headed "$IGNORE" '0-0 = A001'; fntc lint .
  1 font: no problems; 1 silenced
  $ headed '; fntc: ignore no-visible-glyph' ''; fntc lint .
  1 font: no problems; 1 silenced

Only the rules that it names are silenced. It takes a list and a reason, and any spacing.

  $ show entries "0-0 = A231 $IGNORE"
  m.ini:6:1: note: the ink of 'A' reaches 1 px into its padding, where the engine draws it over the neighbour [ink-in-padding]
  $ show entries '0-0 = A231 ;fntc:ignore padding-too-long, ink-in-padding -- on purpose'
  $ show entries '#  fntc:  ignore ink-in-padding (slanted)\n0-0 = A23'

A comment that cannot work is reported, and the words in a value are no comment.

  $ show entries '0-0 = A001 ; fntc: ignore'
  m.ini:6:7: warning: the engine reads paddings of 0 and 0 here, and ignores '1' [padding-too-long]
  m.ini:6:20: warning: this comment names no rule to ignore [unknown-rule]
  $ show entries "0-0 = A001 $IGNORE because"
  m.ini:6:44: warning: there is no rule 'because' to ignore [unknown-rule]
  $ show setting 'ttf-fallback = "fntc: ignore this"'

It works in a DEF, inside a FNT, and for a rule that spans fonts.

  $ show sprites 'S.SFF ; fntc: ignore file-case'
  $ show fnt_map 'A 14 4 ; fntc: ignore cell-outside-image\nB 14 4'
  f.fnt:6:1: warning: 'B' reaches 2 px past the strip, which is 16 wide; M.U.G.E.N draws pixels of the next row there [cell-outside-image]
  $ show fnt_map 'A 0 4\n; fntc: ignore map-semicolon\n; 4 4'
  $ remove_fonts; setting ''; cp f.font.ini g.font.ini; fntc lint . > /dev/null
  2 fonts: 1 error, 0 warnings
  [1]
  $ sed 's/"f"/& ; fntc: ignore duplicate-font-name/' f.font.ini > g.font.ini; fntc lint .
  2 fonts: no problems; 1 silenced

The comment does not change what the font draws.

  $ remove_fonts; entries '0-0 = "A21"'; fntc info --glyphs f.font.ini > ../plain
  $ entries "$IGNORE\n0-0 = \"A21\" $IGNORE"; fntc info --glyphs f.font.ini | diff - ../plain

A finding that is silenced is not fixed.

  $ entries '0-0 = A\n0-0 = a ; fntc: ignore duplicate-key\n0-1 = B\n0-1 = b'
  $ fntc lint . --fix --ignore duplicate-key
  1 font: no problems; 2 silenced
  $ fntc lint . --fix; tail -n 4 m.ini
  m.ini: repaired 1 problem
  1 font: no problems; 1 silenced
  0-0 = A
  0-0 = a ; fntc: ignore duplicate-key
  0-1 = B
  0-1-1 = b

A rule that is ignored switches off no other, on another line or in the font as a whole.

  $ remove_fonts; cp "$TESTDATA"/ember/ember.sff .
  $ def() { printf "[FNT v2]\n[Def]\nType = bitmap\nFile = ember.sff\nOffset =\xc2\xa00,0\n$1\n" > a.def; fntc lint a.def --ignore lookalike $2 2>&1 | grep -o '\[[a-z-]*\]$'; }
  $ def 'Size = abc,14'; def 'Size = 8'; def 'Size = 8,14\nSpacing = -30,0' --notes | grep advance
  [bad-number]
  [missing-size]
  [advance-not-positive]
