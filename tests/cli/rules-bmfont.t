A failing and a passing font for each BMFont rule.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

Most are made by one edit of a sound font, in the text syntax or in XML.

  $ sound() {
  >     printf '%s\n' "$BM_INFO" "$BM_COMMON packed=0 alphaChnl=0 redChnl=0 greenChnl=0 blueChnl=0" 'page id=0 file="t.png"'
  >     printf '%b\n' "$BM_CHARS" 'kernings count=1' 'kerning first=65 second=65 amount=-1'
  > }
  $ text() { sound | sed -E "$1" > f.fnt; }
  $ xml() {
  >     sound | sed -E '/^(chars|kernings)/d; s/=([^ "]+)/="\1"/g; s/.*/<&\/>/; 1s/^/<font>/; $s/$/<\/font>/' | sed -E "$1" > f.xml
  > }
  $ binary() { text "$1"; fntc convert f.fnt --to bmfont-binary -o ../binary -q --force 2> /dev/null; cp ../binary/* .; }
  $ each() { while read -r edit; do echo "# $edit"; show "$1" "$edit"; done; }

  $ rule missing-field text 's/ base=7//' ''
  f.fnt:2:1: warning: without 'base', libGDX fails and others misplace the baseline [missing-field]
      2 | common lineHeight=8 scaleW=16 scaleH=16 pages=1 packed=0 alphaChnl=0 redChnl=0 greenChnl=0 blueChnl=0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: to get what all consumers need: fntc convert f.fnt --to bmfont -o converted
  $ each text <<'END'
  > s/ padding=0,0,0,0//
  > s/ scaleW=16 scaleH=16//
  > s/ xoffset=0//
  > s/ page=0//
  > END
  # s/ padding=0,0,0,0//
  f.fnt:1:1: warning: without 'padding', libGDX refuses the font [missing-field]
  # s/ scaleW=16 scaleH=16//
  f.fnt:2:1: warning: raylib needs all of lineHeight, base, scaleW and scaleH, and libGDX pages too [missing-field]
  # s/ xoffset=0//
  f.fnt:5:1: warning: libGDX, raylib and PixiJS need every field from id to xadvance (and 1 more) [missing-field]
  # s/ page=0//
  f.fnt:5:1: warning: without 'page', raylib leaves the character out (and 1 more) [missing-field]
  $ show xml 's/ xoffset="0"//; s/ page="0"//; s/ padding="[^"]*"//'
  f.xml:4:1: warning: Phaser and PixiJS need every field from id to xadvance (and 1 more) [missing-field]
  $ rule no-space text 's/id=32/id=66/' ''
  f.fnt: warning: there is no id 32, so LOVE, Phaser and PixiJS give a space no width [no-space]
    help: add a char with id=32 and an xadvance
  $ rule not-unicode text 's/unicode=1/unicode=0/; s/=65/=233/g' 's/=65/=233/g'
  f.fnt:1:1: warning: ids above 127 without unicode=1: LOVE refuses the font, and Godot takes them as a code page [not-unicode]
      1 | info face="F" size=8 unicode=0 padding=0,0,0,0 spacing=1,1
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: set unicode=1
  $ show text 's/unicode=1/charset="RUSSIAN" unicode=0/; s/=65/=233/g'; show xml 's/unicode="1"//; s/"65"/"233"/g'
  f.fnt:1:1: warning: the ids are in a code page: LOVE refuses the font, and libGDX and PixiJS take them as Unicode [not-unicode]
  $ high_bit() { binary '/^kern/d; s/=65/=1046/'; printf '\x40' | dd of=f.fnt bs=1 seek=11 conv=notrunc 2> /dev/null; }
  $ show high_bit ''
  f.fnt: byte 9: warning: Godot 4 looks for the unicode flag in another bit, and drops the ids above 255 [not-unicode]
  $ rule kerning-absent-glyph text 's/second=65/second=86/' ''
  f.fnt:8:1: warning: 'V' has no glyph, which can make Phaser fail to load the font; 1 pair is like this [kerning-absent-glyph]
      8 | kerning first=65 second=86 amount=-1
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: remove them, or have them left out: fntc convert f.fnt --to bmfont -o converted
  $ rule page-without-alpha text 's/t.png/grey.png/; s/alphaChnl=0/alphaChnl=1/' ''
  f.fnt:3:1: warning: the glyphs of 'grey.png' are not cut out by its alpha, so LOVE, Phaser and PixiJS draw them as boxes [page-without-alpha]
      3 | page id=0 file="grey.png"
        | ^~~~~~~~~~~~~~~~~~~~~~~~~
    help: to get pages that all consumers draw: fntc convert f.fnt --to bmfont -o converted
  $ rule stale-page-path text 's|t.png|C:/art/t.png|' ''
  f.fnt:3:1: warning: the page 'C:/art/t.png' is not there, and most consumers do not try 't.png' [stale-page-path]
      3 | page id=0 file="C:/art/t.png"
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: name the page relative to the descriptor
  $ cp t.png f.png; show text '/^page/d'; rm f.png
  f.fnt: warning: no page is listed, and only Phaser is given the image separately [stale-page-path]
  $ rule unknown-page text '/id=65/s/page=0/page=1/' ''
  f.fnt:6:1: error: page 1 is not listed, so its glyphs cannot be drawn [unknown-page]
      6 | char id=65 x=2 y=1 width=4 height=6 xoffset=0 yoffset=0 xadvance=5 page=1
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: add the page, or correct the number
  $ rule text-bom text '1s/^/\xef\xbb\xbf/' ''
  f.fnt:1:1: warning: LOVE and PixiJS refuse a file that starts with a BOM [text-bom]
      1 | info face="F" size=8 unicode=1 padding=0,0,0,0 spacing=1,1
        | ^~~
    help: save it as UTF-8 without a BOM (lint --fix does)
  $ rule xml-syntax xml '/id="65"/s/\/>/ letter="\&"\/>/' '/id="65"/s/\/>/ letter="\&amp;"\/>/'
  f.xml:5:1: warning: this XML is not well formed (xmlParseEntityRef: no name), so Phaser and PixiJS refuse it [xml-syntax]
      5 | <char id="65" x="2" y="1" width="4" height="6" xoffset="0" yoffset="0" xadvance="5" page="0" letter="&"/>
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: close every element, and write & < " in attributes as &amp; &lt; &quot;

  $ rule fraction text 's/xadvance=5/&.7/; s/amount=-1/amount=-0.5/' ''
  f.fnt:6:66: warning: this fraction makes libGDX fail; other consumers and fntc cut it off (and 1 more) [fraction]
      6 | ...id=65 x=2 y=1 width=4 height=6 xoffset=0 yoffset=0 xadvance=5.7 page=0
        |                                                                ^~~
    help: write whole numbers
  $ show xml 's/xadvance="5/&.7/'
  f.xml:5:1: warning: Phaser, PixiJS and fntc cut this fraction off [fraction]
  $ rule page-size text 's/scaleW=16/scaleW=32/' ''
  f.fnt:2:1: warning: scaleW and scaleH say 32x16, but 't.png' is 16x16: raylib, and games that use load-bmfont, cut the glyphs from other places [page-size]
      2 | common lineHeight=8 base=7 scaleW=32 scaleH=16 pages=1 packed=0 alphaChnl=0 redChnl=0 greenChnl=0 blueChnl=0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: if the image was resized, restore it; else correct the numbers
  $ rule number-form text 's/xadvance=5/&.0/' 's/xadvance=5/xadvance=05/'
  f.fnt:6:66: warning: libGDX and raylib fail on a number with a point or an exponent [number-form]
      6 | ...id=65 x=2 y=1 width=4 height=6 xoffset=0 yoffset=0 xadvance=5.0 page=0
        |                                                                ^~~
    help: to get what all consumers need: fntc convert f.fnt --to bmfont -o converted
  $ show text 's/char id=65/char id=065/'
  f.fnt:6:9: warning: raylib takes a number with a leading 0 as octal [number-form]

  $ rule line-layout text '$s/$/\nmetrics ascent=3/' '$s/$/\n/; s/$/\r/; s/ y=/    y=/; s/^kernings/\n&/'
  f.fnt:9:1: warning: PixiJS fails on a tag that it does not know [line-layout]
      9 | metrics ascent=3
        | ^~~~~~~
    help: to get what all consumers need: fntc convert f.fnt --to bmfont -o converted
  $ each text <<'END'
  > 1s/^/\n/
  > 2{h;d};3G
  > 5s/^/\n/
  > s/page id=0/page id=1/; s/page=0/page=1/
  > 1s/$/ charset="@@@@@"/; s/@/##########/g; s/#/xxxxx/g
  > 1s/$/ charset="@@@@@"/; s/@/##########/g; s/#/xxxxxxxxxx/g
  > END
  # 1s/^/\n/
  f.fnt:1:1: warning: libGDX, raylib and PixiJS fail unless 'info' is the first line [line-layout]
  # 2{h;d};3G
  f.fnt:3:1: warning: Godot 4, libGDX and raylib need 'common' before the pages [line-layout]
  # 5s/^/\n/
  f.fnt:5:1: warning: libGDX and raylib read lines by their position, and expect another one here [line-layout]
  # s/page id=0/page id=1/; s/page=0/page=1/
  f.fnt:3:1: warning: libGDX fails unless the pages are numbered in order from 0 [line-layout]
  # 1s/$/ charset="@@@@@"/; s/@/##########/g; s/#/xxxxx/g
  f.fnt:1:1: warning: raylib misreads a line of 256 bytes or more [line-layout]
  # 1s/$/ charset="@@@@@"/; s/@/##########/g; s/#/xxxxxxxxxx/g
  f.fnt:1:1: warning: raylib and cocos2d-x misread a line of 512 bytes or more [line-layout]
  $ unended() { sound | head -c -1 > f.fnt; }; show unended ''
  f.fnt:8:37: warning: cocos2d-x needs a line feed after every line, the last one too [line-layout]
  $ rule field-layout text 's/x=2 y=1/y=1 x=2/' '/^char /s/$/ chnl=15 letter="A"/'
  f.fnt:6:1: warning: libGDX, raylib, cocos2d-x and PixiJS need key=value pairs in the standard order, set apart by spaces [field-layout]
      6 | char id=65 y=1 x=2 width=4 height=6 xoffset=0 yoffset=0 xadvance=5 page=0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: to get what all consumers need: fntc convert f.fnt --to bmfont -o converted
  $ each text <<'END'
  > s/id=65 x/id=65x/
  > s/ y=1/\ty=1/
  > s/xadvance=5/xadvance = 5/
  > s/ base/  base/
  > s/^kerning / KERNING /
  > s/"t.png"/t.png/
  > s/ spacing=1,1//
  > END
  # s/id=65 x/id=65x/
  f.fnt:6:1: warning: libGDX, raylib, cocos2d-x and PixiJS need key=value pairs in the standard order, set apart by spaces [field-layout]
  # s/ y=1/\ty=1/
  f.fnt:6:1: warning: libGDX, raylib, cocos2d-x and PixiJS need key=value pairs in the standard order, set apart by spaces [field-layout]
  # s/xadvance=5/xadvance = 5/
  f.fnt:6:1: warning: libGDX, raylib, cocos2d-x and PixiJS need key=value pairs in the standard order, set apart by spaces [field-layout]
  # s/ base/  base/
  f.fnt:2:1: warning: cocos2d-x, libGDX and PixiJS need a line to start with its tag in lower case, and single spaces [field-layout]
  # s/^kerning / KERNING /
  f.fnt:8:1: warning: cocos2d-x, libGDX and PixiJS need a line to start with its tag in lower case, and single spaces [field-layout]
  # s/"t.png"/t.png/
  f.fnt:3:1: warning: raylib and cocos2d-x read a page only in the form id=0 file="NAME" [field-layout]
  # s/ spacing=1,1//
  f.fnt:1:1: warning: libGDX fails unless a space follows the value of 'padding' [field-layout]
  $ rule record-count text 's/chars count=2/chars count=1/' ''
  f.fnt:4:1: warning: raylib reads exactly 1 char line, but there are 2 [record-count]
      4 | chars count=1
        | ^~~~~~~~~~~~~
    help: correct the count (lint --fix does)
  $ text 's/chars count=2/chars count=3/'; fntc lint --fix f.fnt -q 2> /dev/null; diff f.fnt <(sound)
  $ each text <<'END'
  > /^chars/d
  > /^kernings/d
  > s/pages=1/pages=2/
  > END
  # /^chars/d
  f.fnt: warning: without a 'chars count' line, raylib cannot load the font [record-count]
  # /^kernings/d
  f.fnt:7:1: warning: without a 'kernings' line above the pairs, libGDX loses the kerning [record-count]
  # s/pages=1/pages=2/
  f.fnt:2:1: warning: 'pages' is not the number of page lines, which libGDX and raylib go by [record-count]

  $ cp t.png 8x8.png
  $ rule name-misread text 's/t.png/8x8.png/' 's/"F"/"F8"/'
  f.fnt:3:1: warning: PixiJS takes a name that starts like a number for one [name-misread]
      3 | page id=0 file="8x8.png"
        | ^~~~~~~~~~~~~~~~~~~~~~~~
    help: to get what all consumers need: fntc convert f.fnt --to bmfont -o converted
  $ each text <<'END'
  > s/"F"/""/
  > s/"F"/"-.5 pt"/
  > s/"F"/"a=b"/
  > END
  # s/"F"/""/
  f.fnt:1:1: warning: with an empty 'face', PixiJS falls back to a system font [name-misread]
  # s/"F"/"-.5 pt"/
  f.fnt:1:1: warning: PixiJS takes a name that starts like a number for one [name-misread]
  # s/"F"/"a=b"/
  f.fnt:1:1: warning: load-bmfont loses a 'face' that holds '=' [name-misread]
  $ show xml 's/"F"/"8=8"/; s/t.png/8x8.png/'
  $ long=$(printf 'x%.0s' {1..130}).png; cp t.png $long; show text "s/t.png/$long/"
  f.fnt:3:1: warning: raylib reads only 128 bytes of a page's name [name-misread]
  $ uneven() { binary '/^kern/d'; cp f_0.png g.png; "$PYTHON" -c 'data = open("f.fnt", "rb").read()
  > open("f.fnt", "wb").write(data.replace(b"\3\x08\0\0\0f_0.png\0", b"\3\x0e\0\0\0f_0.png\0g.png\0"))'; }
  $ show uneven ''
  f.fnt: byte 58: warning: load-bmfont misreads page names that differ in length [name-misread]
  f.fnt: byte 58: warning: cocos2d-x draws only from the first page [several-pages]
  $ rule size-not-positive xml 's/size="8"/size="-8"/' ''
  f.xml:1:1: warning: a negative 'size' makes Phaser and PixiJS mirror the text [size-not-positive]
      1 | <font><info face="F" size="-8" unicode="1" padding="0,0,0,0" spacing="1,1"/>
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: to get what all consumers need: fntc convert f.xml --to bmfont -o converted
  $ show text 's/size=8/size=0/'
  f.fnt:1:1: warning: without a 'size' above 0, PixiJS draws nothing [size-not-positive]
  $ rule id-out-of-reach text 's/=65/=128512/g' 's/=65/=65535/g'
  f.fnt:6:1: warning: libGDX skips an id above 65535, and PixiJS draws it for another character [id-out-of-reach]
      6 | char id=128512 x=2 y=1 width=4 height=6 xoffset=0 yoffset=0 xadvance=5 page=0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: to leave them out: fntc convert f.fnt --to bmfont --chars 0-0xFFFF -o converted
  $ show text 's/=65/=0/g'; show xml 's/"65"/"128512"/g'
  f.fnt:6:1: warning: libGDX draws id 0 for every missing character [id-out-of-reach]
  f.xml:5:1: warning: PixiJS draws an id above 65535 for another character [id-out-of-reach]
  $ rule empty-outside-page text 's/id=32 x=0/id=32 x=16/' 's/id=32 x=0/id=32 x=15/'
  f.fnt:5:1: warning: LOVE refuses a font with a rectangle that starts outside its page, even an empty one [empty-outside-page]
      5 | char id=32 x=16 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: set x and y to 0
  $ rule several-pages text 's/pages=1/pages=2/; 3s/$/\npage id=1 file="t.png"/' ''
  f.fnt:4:1: warning: cocos2d-x and raylib draw only from the first page [several-pages]
      4 | page id=1 file="t.png"
        | ^~~~~~~~~~~~~~~~~~~~~~
    help: a larger page may hold it all: fntc convert f.fnt --to bmfont --max-size 16384 -o converted
  $ show xml '3s/$/<page id="1" file="t.png"\/>/'
  f.xml:3:1: warning: Phaser and load-bmfont draw only from the first page [several-pages]

  $ "$PYTHON" -c 'from PIL import Image
  > page = Image.open("t.png").convert("RGBA"); page.save("t.tga"); page.convert("LA").save("la.png")
  > Image.new("RGBA", (16, 16), (255, 0, 0, 128)).save("red.png"); Image.new("RGBA", (16, 16), (9, 9, 9, 128)).save("dull.png")'
  $ rule page-type xml 's/t.png/t.tga/' ''
  f.xml:3:1: warning: browsers do not decode this type of image, so Phaser and PixiJS cannot load the page [page-type]
      3 | <page id="0" file="t.tga"/>
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: to get what all consumers need: fntc convert f.xml --to bmfont -o converted
  $ rule page-channels text 's/t.png/red.png/; s/alphaChnl=0/alphaChnl=1/' 's/t.png/dull.png/; s/alphaChnl=0/alphaChnl=1/'
  f.fnt:2:1: warning: with these channel roles, Godot 4 draws the coloured glyphs in one colour [page-channels]
      2 | common lineHeight=8 base=7 scaleW=16 scaleH=16 pages=1 packed=0 alphaChnl=1 redChnl=0 greenChnl=0 blueChnl=0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: set alphaChnl, redChnl, greenChnl and blueChnl to 0
  $ each text <<'END'
  > s/t.png/la.png/
  > s/Chnl=0/Chnl=4/g
  > s/t.png/red.png/; s/([den])Chnl=0/\1Chnl=4/g
  > END
  # s/t.png/la.png/
  f.fnt:3:1: warning: Godot 4 refuses this page: its channels do not suit what 'common' says of them [page-channels]
  # s/Chnl=0/Chnl=4/g
  f.fnt:3:1: warning: Godot 4 refuses this page: its channels do not suit what 'common' says of them [page-channels]
  # s/t.png/red.png/; s/([den])Chnl=0/\1Chnl=4/g
  $ rule unsuited-syntax binary '' '/^kern/d'
  f.fnt: warning: cocos2d-x reads only half the kerning pairs of a binary file [unsuited-syntax]
    help: to get the text syntax: fntc convert f.fnt --to bmfont -o converted
  $ misnamed() { xml ''; mv f.xml f.fnt; }; show misnamed ''; show text '$s/$/\ndistanceField fieldType=sdf distanceRange=4/'
  f.fnt: warning: a .fnt file that is not in the text syntax gives Godot 3 an empty font, and LOVE refuses it [unsuited-syntax]
  f.fnt:9:1: warning: PixiJS reads 'distanceField' only from XML, and draws these distances as ink [unsuited-syntax]

What fntc writes gives none of them cause, however odd its source.

  $ text 's/"F"/"8=8"/; s/size=8/size=-8/; s/x=2 y=1/y=1 x=2/; /^chars/d; s/t.png/la.png/'; mv f.fnt 8x8.fnt
  $ for format in bmfont{,-xml,-json} atlas; do
  >   fntc convert 8x8.fnt --to $format -o ../$format -q 2> /dev/null; fntc lint ../$format --notes --deny-warnings
  > done
  1 font: no problems
  1 font: no problems
  1 font: no problems
  1 font: no problems
