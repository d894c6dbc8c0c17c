What fntc takes from a TrueType font beyond its character map. Rows are: character, advance, x, y, width, height.

  $ . "$ROOT"/tests/cli/truetype-support.sh
  $ rows() { glyphs "$@" | grep -v U+E00 | cut -d' ' -f1-6; }

A pixel font takes the size of its grid. At another size it names that one, and at a multiple it is not hinted.

  $ convert ember.ttf --chars 65; grep -o 'size=[0-9]*' out/ember.fnt; fntc info ember.ttf | grep -o 'pixel size.*'
  size=12
  pixel size = 12
  $ convert ember.ttf --chars 65 --size 22; convert ember.ttf --chars 65 --size 24
  ember.ttf: warning: this pixel font is exact at 12 px and its multiples; at 22 its strokes are uneven [pixel-size]
    help: use --size 24
  $ cmp <(glyphs ember.ttf --size 36) <(glyphs ember.ttf --size 36 --hinting none)
  $ convert ember.ttf --size 24 --chars 65 --merge boxes.ttf; grep -o 'size=[0-9]*' out/ember.fnt
  size=24

Each of several sizes has its own name.

  $ convert boxes.ttf --size 12,24 --chars 65; grep -ho 'face="[^"]*"' out/*.fnt
  face="Boxes-12"
  face="Boxes-24"

An embedded bitmap is drawn, unless the design is asked for.

  $ make_font strike.ttf 'with_bitmap()'; rows strike.ttf --size 12; rows strike.ttf --size 12 --hinting none
  U+0041 9 0 7 8 2
  U+0041 11 1 0 9 9

Glyphs are swapped on a part of an axis. A damaged table of swaps is named.

  $ make_font swaps.ttf 'swapping()'
  $ for weight in 649 650; do rows swaps.ttf --size 12 --axis wght=$weight | grep U+004; done
  U+0041 6 1 0 4 9
  U+0042 6 1 0 4 9
  U+0041 12 1 0 10 9
  U+0042 14 1 0 12 9
  $ make_font cut.ttf 'swapping() | {b"GSUB": swapping()[b"GSUB"][:60]}'; convert cut.ttf --size 12
  cut.ttf: error: the 'GSUB' table of swaps is damaged [damaged-table]
    help: restore the font from its source; --allow-loss swaps no glyphs
  [1]

Digits of one width are the font's own if it has them, and are else centred. The widest counts even if it is left out.

  $ convert swaps.ttf --size 12 --tabular --chars 49,55,65; rows out/swaps.fnt
  U+0031 8 1 0 5 9
  U+0037 8 2 0 4 9
  U+0041 6 1 0 4 9
  $ printf '%s\n' 'kerning first=49 second=55 amount=-1' 'kerning first=65 second=65 amount=-1' >> out/swaps.fnt
  $ sed -i '/^char id=55/s/xadvance=8/xadvance=12/' out/swaps.fnt; mv out kerned
  $ kerning kerned/swaps.fnt --tabular; rows out/swaps.fnt
  AA-1
  U+0031 12 3 0 5 9
  U+0037 12 2 0 4 9
  U+0041 6 1 0 4 9

Joiners and direction marks show nothing and take no room. A soft hyphen stays.

  $ make_font marks.ttf 'plain("A\xad\u200d\u200f\ufe0f")'; rows marks.ttf --size 12
  U+0041 11 1 0 9 9
  U+00AD 11 1 0 9 9
  U+200D 0 0 0 0 0
  U+200F 0 0 0 0 0
  U+FE0F 0 0 0 0 0

An emoji font has digits only for its keycaps, and does not give them away. A font of digits does.

  $ make_font emoji.ttf 'plain("1#\u20e3\u2764")'; make_font digits.ttf 'plain("1#")'
  $ for donor in emoji digits; do convert swaps.ttf --size 12 --chars 35-49,0x2764-0x2765 --replace $donor.ttf; rows out/swaps.fnt; echo; done
  U+0030 8 1 0 6 9
  U+0031 4 1 0 2 9
  U+2764 11 1 0 9 9
  
  U+0023 11 1 0 9 9
  U+0030 8 1 0 6 9
  U+0031 11 1 0 9 9
  

Merged fonts take their own size, shift and characters, all together or by name.

  $ make_font one.ttf 'plain("XY")'; make_font two.ttf 'plain("XYZ")'
  $ merged() { convert swaps.ttf --size 12 --chars 66-90 --merge one.ttf --merge ./two.ttf "$@" && rows out/swaps.fnt; }
  $ merged --merge-size 200% --merge-shift -1
  U+0042 6 1 0 4 9
  U+0058 22 2 -10 18 18
  U+0059 22 2 -10 18 18
  U+005A 22 2 -10 18 18
  $ merged --merge-size two=24 --merge-shift ONE.ttf=2 --merge-chars one=88
  U+0042 6 1 0 4 9
  U+0058 11 1 2 9 9
  U+0059 22 2 -9 18 18
  U+005A 22 2 -9 18 18
  $ for wrong in '--merge-size 0' '--merge-shift up' '--merge-chars three=88' '--merge-chars X'; do merged $wrong | head -n 1; done
  fntc: error: --merge-size is '0', but takes 1 to 2048 pixels, or a share of --size like 120%
  fntc: error: --merge-shift is 'up', but takes a whole number from -2048 to 2048
  fntc: error: --merge-chars is for a font of --merge or --replace, and there is none called 'three'
  fntc: error: 'X' is no character code, range or set
  $ convert few.bdf --merge one.ttf --merge-size 50%
  fntc: error: --merge-size is a share of --size, which is not given
    help: give it in pixels, or add --size
  [2]

An outline may be half clear.

  $ colours boxes.ttf H '0,4 4,4' --size 12 --outline 1 --outline-ink 0000FF80
  0000ff80 ffffffff
