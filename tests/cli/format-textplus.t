SMBX2's textplus fonts.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/ember/ember.* "$TESTDATA"/textplus/* . && chmod u+w ./*

Reading. A search takes the font, and says nothing of other INI files.

  $ exact 0 gold.ini; metrics gold.ini
  94 exact
  1 15 5
  $ mkdir pack && cp gold.* pack && printf '\xff\xfe[\0a\0]\0' > pack/desktop.ini && echo '[main]' > pack/level.ini
  $ fntc lint pack
  1 font: no problems

The image is named from a folder above.

  $ mkdir -p episode/talk alone && cp gold.png episode/talk && cp gold.png alone
  $ sed "s|gold.png|talk\\\\Gold.png|" gold.ini | tee alone/gold.ini > episode/talk/gold.ini
  $ fntc lint episode episode/talk/gold.ini; fntc lint alone 2>&1 | grep warning
  1 font: no problems
  alone/gold.ini:3:9: warning: the image lies beside the font, but not in a folder 'talk', where SMBX2 looks for it [image-folder]
  1 font: 0 errors, 1 warning

A rectangle is stretched over its box, a negative width mirrors, and a missing character advances by a cell.

  $ py <<'EOF'
  > image = Image.new("RGBA", (8, 2))
  > for x in (0, 1, 4, 7):
  >     image.putpixel((x, 0), (255, 255, 255, 255))
  > image.save("s.png")
  > EOF
  $ font() { printf '%s\n' '[main]' image=s.png "$@" > f.ini; }
  $ font rows=1 cols=0x2 spacing=1 '[glyphmap]' "row1='AB'" '[A]' height=1 '[C]' row=1 col=2 width=-4 \
  >   '[x]' name=D x1=0 y1=0 x2=3 y2=2 width=6 baseline=1
  $ glyphs f.ini | cut -d' ' -f1-6; metrics f.ini
  U+0041 5 0 0 2 2
  U+0042 5 0 0 4 1
  U+0043 -3 -4 0 2 1
  U+0044 7 0 1 4 1
  1 3 5
  $ fntc render f.ini '??B' -o r.png >/dev/null 2>&1; py <<< 'print(Image.open("r.png").getbbox())'
  (10, 0, 14, 1)

Lua errors whose intent is plain are mended, and read as they were meant.

  $ font 'rows=1 ; one' cols=2 '[glyphmap]' row1=12; sed -i '1s/^/\xef\xbb\xbf/' f.ini
  $ lints() { fntc lint f.ini 2>&1 | grep -E '(error|warning):|no problems'; }
  $ lints; glyphs f.ini > before; fntc lint --fix f.ini 2>&1 | tail -n 1; glyphs f.ini | cmp - before; cat f.ini
  f.ini:1:1: error: a byte order mark hides the first header from SMBX2 [lua-error]
  f.ini:3:8: error: SMBX2 takes the comment for a part of the number 1, and stops with a Lua error [lua-error]
  f.ini:6:6: error: SMBX2 takes this row for a number, and stops with a Lua error [lua-error]
  1 font: no problems
  [main]
  image=s.png
  rows=1
  ; one
  cols=2
  [glyphmap]
  row1='12'

The others.

  $ font rows=1; lints
  f.ini:1:1: error: cols is missing, so SMBX2 stops with a Lua error [no-grid]
  $ font rows=3 cols=1; lints
  f.ini:1:1: error: rows and cols leave a cell no pixels [no-grid]
  $ font rows=1 cols=2 '[glyphmap]' row1=AB; sed -i s/main/Main/ f.ini; lints
  f.ini: error: no image is named under [main], so SMBX2 stops with a Lua error [no-grid]
  f.ini:1:2: warning: SMBX2 ignores the unknown section 'Main' [unknown-key]
  $ font rows=1 cols=2 '[q]' width=2; lints
  f.ini:5:1: error: 'q' has no cell, so SMBX2 stops with a Lua error [no-cell]
  $ font rows=1 cols=2 spacing=0.5 ascent=high; lints
  f.ini:5:9: error: spacing has a fraction or is too large, so glyphs miss the pixels [bad-metric]
  f.ini:6:8: error: ascent is no number, so SMBX2 stops with a Lua error [bad-metric]

Glyphs that vanish or are miscut.

  $ font rows=1 cols=2 '[glyphmap]' row1=ABCB $'row2=\xe9x' row4=E '[A]' width=5 Height=2 '[B] ; wide'; lints
  f.ini:6:6: warning: 'A' is wider than its cell of 4 px, and takes in ink from the next [miscut-glyph]
  f.ini:6:8: warning: 'C' lies outside the image, so SMBX2 draws nothing for it [vanishing-glyph]
  f.ini:6:9: warning: 'B' is in the map twice, so SMBX2 draws a block of the image's first pixel for it [vanishing-glyph]
  f.ini:7:6: warning: this row is not UTF-8: SMBX2 drops characters, and shifts the rest [vanishing-glyph]
  f.ini:8:1: warning: SMBX2 never reads 'row4': it stops where row3 is missing [vanishing-glyph]
  f.ini:11:1: warning: SMBX2 ignores the unknown key 'Height' [unknown-key]
  f.ini:12:1: warning: this is no header to SMBX2, so the keys below it go to the section above [stray-line]
  $ font '[glyphmap]' row1=Aé; lints
  f.ini:4:6: warning: SMBX2 counts this row's bytes, and cuts the image into 3 columns [miscut-glyph]

Writing.

  $ fntc convert ember.def --to textplus --bank 1 -o out; exact 1 out/ember.ini; metrics out/ember.ini
  ember.def -> out/ember.ini: 94 glyphs, bank 1 of 4, verified
  To use it: copy both files into the folder of the SMBX2 level or episode, and give the name of the .ini to textplus.loadFont
  94 exact
  1 15 5
  $ head -n 22 out/ember.ini
  [main]
  image='ember.png'
  rows=6
  cols=16
  spacing=-1
  ascent=11
  descent=3
  
  [glyphdefaults]
  baseline=3
  
  [glyphmap]
  row1=' !"#$%&'()*+,-./'
  row2='0123456789:;<=>?'
  row3='@ABCDEFGHIJKLMNO'
  row4='PQRSTUVWXYZ[\]^_'
  row5='`abcdefghijklmno'
  row6='pqrstuvwxyz{|}~'
  
  [ ]
  width=6
  
  $ cp "$TESTDATA"/mugen/wide.* .; refused convert wide.def --to textplus
  wide.sff: byte 640: error: 'j' has ink 2 px left of the pen, where textplus cannot draw [cannot-convert]
    help: --move-right keeps the look, and draws all text so much further right
  exit 1
  $ fntc convert wide.def --to textplus --move-right -o moved; paste <(glyphs wide.def) <(glyphs moved/wide.ini) | awk '{ print $10 - $3 }' | uniq
  wide.def: note: all text is drawn 2 px further right [layout]
  wide.def -> moved/wide.ini: 5 glyphs, verified
  To use it: copy both files into the folder of the SMBX2 level or episode, and give the name of the .ini to textplus.loadFont
  2
  $ fntc convert ember.def --to textplus --max-size 120 -o packed -q; exact 0 packed/ember.ini; grep -A5 -F '[!]' packed/ember.ini
  94 exact
  [!]
  width=5
  x1=6
  y1=0
  x2=11
  y2=14
  $ refused convert ember.def --to textplus --max-size 64
  ember.def: error: textplus takes one image, and this one would be 117x112 [cannot-convert]
    help: raise --max-size, or keep fewer characters with --chars
  exit 1
  $ fntc convert ember.def --to textplus --pow2 -o pow2 -q; py <<< 'print(Image.open("pow2/ember.png").size)'
  (256, 128)

It can be filled, keeps `noColor`, and goes on to other formats.

  $ fntc convert gold.ini --fill 'U+E9' --to textplus -o filled 2>&1 | head -n 1; grep -B2 noColor filled/gold.ini
  gold.ini -> filled/gold.ini: 95 glyphs (1 made: 0 shared, 1 composed, 0 painted), verified
  [*]
  width=10
  noColor=true
  $ fntc convert gold.ini --to pge -o pge 2>&1 | head -n 1; fntc diff gold.ini pge/gold.font.ini
  gold.ini -> pge/gold.font.ini: 94 glyphs, verified
  The fonts draw the same
