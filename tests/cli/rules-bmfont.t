A failing and a passing font for each BMFont rule.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

  $ rule missing-field bm_head "${BM_INFO% *}\n${BM_COMMON/base=7 /}" "$BM_INFO\n$BM_COMMON"
  f.fnt:1:1: warning: without 'padding', libGDX refuses the font [missing-field]
      1 | info face="F" size=8 unicode=1
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: fntc convert --to bmfont writes what all consumers need
  f.fnt:2:1: warning: without 'base', libGDX fails and others misplace the baseline [missing-field]
      2 | common lineHeight=8 scaleW=16 scaleH=16 pages=1
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: fntc convert --to bmfont writes what all consumers need
  $ rule no-space bm_chars "${BM_CHARS/32/66}" "$BM_CHARS"
  f.fnt: warning: there is no id 32, so LOVE, Phaser and PixiJS give a space no width [no-space]
    help: add a char with id=32 and an xadvance
  $ accented() { bmfont "${BM_INFO/=1/=$1}\n$BM_COMMON\npage id=0 file=\"t.png\"\n${BM_CHARS/65/233}"; }
  $ rule not-unicode accented 0 1
  f.fnt:1:1: warning: ids above 127 without unicode=1: LOVE refuses the font, and Godot takes them as a code page [not-unicode]
      1 | info face="F" size=8 unicode=0 padding=0,0,0,0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: set unicode=1
  $ rule kerning-absent-glyph bm_chars "$BM_CHARS\nkerning first=65 second=86 amount=-1" "$BM_CHARS\nkerning first=65 second=65 amount=-1"
  f.fnt:6:1: warning: 'V' has no glyph, which can make Phaser fail to load the font; 1 pair is like this [kerning-absent-glyph]
      6 | kerning first=65 second=86 amount=-1
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: remove them, or run the font through fntc convert
  $ rule page-without-alpha bm_page grey.png t.png
  f.fnt:3:1: warning: the glyphs of 'grey.png' are not cut out by its alpha, so LOVE, Phaser and PixiJS draw them as boxes [page-without-alpha]
      3 | page id=0 file="grey.png"
        | ^~~~~~~~~~~~~~~~~~~~~~~~~
    help: fntc convert --to bmfont writes pages that all consumers draw
  $ rule stale-page-path bm_page 'C:/art/t.png' t.png
  f.fnt:3:1: warning: the page 'C:/art/t.png' is not there, and most consumers do not try 't.png' [stale-page-path]
      3 | page id=0 file="C:/art/t.png"
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: name the page relative to the descriptor
  $ rule unknown-page bm_chars "$BM_CHARS page=1" "$BM_CHARS page=0"
  f.fnt:5:1: error: page 1 is not listed, so its glyphs cannot be drawn [unknown-page]
      5 | char id=65 x=2 y=1 width=4 height=6 xadvance=5 page=1
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: add the page, or correct the number
  $ rule text-bom bm_head "\xef\xbb\xbf$BM_INFO\n$BM_COMMON" "$BM_INFO\n$BM_COMMON"
  f.fnt:1:1: warning: LOVE and PixiJS refuse a file that starts with a BOM [text-bom]
      1 | info face="F" size=8 unicode=1 padding=0,0,0,0
        | ^~~
    help: save it as UTF-8 without a BOM (lint --fix does)
  $ xml() {
  >     printf '%s\n' '<font><info face="F" padding="0,0,0,0"/><common lineHeight="8" base="7"/>' \
  >         '<pages><page id="0" file="t.png"/></pages><chars><char id="32" xadvance="4"/>' \
  >         "<char id=\"38\" width=\"8\" height=\"8\" xadvance=\"8\" letter=\"$1\"/>" '</chars></font>' > f.xml
  > }
  $ rule xml-syntax xml '&' '&amp;'
  f.xml:3:1: warning: this XML is not well formed (xmlParseEntityRef: no name), so browsers refuse it [xml-syntax]
      3 | <char id="38" width="8" height="8" xadvance="8" letter="&"/>
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: close every element, and write & < " in attributes as &amp; &lt; &quot;
