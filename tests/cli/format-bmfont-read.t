One font in each syntax and on each kind of page.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/bmfont/* .
  $ for font in kerned.fnt kerned-* pages.fnt tga.fnt; do
  >   fntc convert $font --to bmfont --name Ember -o out -q
  >   echo "$font: $(metrics $font), $(exact 0 $font)," $(sed -n 's/^kerning //p; s/^char \(id=-1\) .*/\1/p' out/${font%.*}.fnt)
  > done
  kerned.fnt: 1 15 5, 6 exact, id=-1 first=65 second=86 amount=-2 first=84 second=111 amount=-2 first=86 second=65 amount=-1
  kerned-binary.fnt: 1 15 5, 6 exact, id=-1 first=65 second=86 amount=-2 first=84 second=111 amount=-2 first=86 second=65 amount=-1
  kerned-json.json: 1 15 5, 6 exact, id=-1 first=65 second=86 amount=-2 first=84 second=111 amount=-2 first=86 second=65 amount=-1
  kerned-xml.xml: 1 15 5, 6 exact, id=-1 first=65 second=86 amount=-2 first=84 second=111 amount=-2 first=86 second=65 amount=-1
  pages.fnt: 1 15 5, 6 exact, id=-1 first=65 second=86 amount=-2 first=84 second=111 amount=-2 first=86 second=65 amount=-1
  tga.fnt: 1 15 5, 6 exact, id=-1 first=65 second=86 amount=-2 first=84 second=111 amount=-2 first=86 second=65 amount=-1

A grey page, a packed channel or a channel that the roles name is coverage. Shown: the colours drawn.

  $ py <<'EOF'
  > grey = Image.open("grey.png")
  > Image.merge("RGBA", [grey.point(lambda v: level) if level else grey for level in (255, 0, 9, 255)]).save("green.png")
  > grey.convert("RGB").save("rgb.png")
  > EOF
  $ sed 's/grey.png/green.png/; s/alphaChnl=0 redChnl=0/alphaChnl=4 redChnl=4/' grey.fnt > green.fnt
  $ sed 's/grey.png/rgb.png/' grey.fnt > rgb.fnt
  $ for font in grey combined; do fntc render $font.fnt o -o drawn-$font.png > /dev/null 2>&1; done
  $ py drawn-*.png <<< 'for path in sys.argv[1:]: print(path, sorted(set(Image.open(path).convert("RGBA").getdata())))'
  drawn-combined.png [(0, 0, 0, 0), (0, 0, 0, 200), (255, 255, 255, 255)]
  drawn-grey.png [(0, 0, 0, 0), (255, 255, 255, 100), (255, 255, 255, 255)]
  $ for font in packed green rgb; do diff <(glyphs grey.fnt) <(glyphs $font.fnt); done

What generators write, as an edit of the sound font. Each must still give its 6 glyphs.

  $ edit() { sed -E "$2" $1 > edited.fnt; echo "$(exact 0 edited.fnt): $2"; }
  $ while read -r change; do edit kerned.fnt "$change"; done <<'EOF'
  > s/face="Ember"/face=font/; s/charset="" unicode=1/charset= unicode=/
  > s/charset=""/charset="32-126,160"/; s/spacing=1,1/spacing=-2,-2/; s/size=14/size=-14/
  > /^char /s/$/ letter="\\"/
  > /^char /s/$/ letter="""/
  > /^char /s/$/ letter="="/
  > s/ base=10//; s/ page=0 chnl=15//
  > s/base=10/base=99/; s/scaleW=[0-9]+/scaleW=512/; s/redChnl=0/redChnl=4/; s/chnl=15/chnl=0/
  > s/kerned.png/C:\\art\\kerned.png/
  > s/ (x|y)offset=0//g; s/xadvance=[0-9]+/&.9/
  > s/count=8/count=7/; 3s/$/\nmetrics ascent=3/; s/ x=/ extra=1 x=/
  > s/^char id=65 .*/char id=65 xadvance=1\n&/
  > s/$/\r/; s/ /  \t/g; 1s/^/\xef\xbb\xbf/
  > EOF
  6 exact: s/face="Ember"/face=font/; s/charset="" unicode=1/charset= unicode=/
  6 exact: s/charset=""/charset="32-126,160"/; s/spacing=1,1/spacing=-2,-2/; s/size=14/size=-14/
  6 exact: /^char /s/$/ letter="\\"/
  6 exact: /^char /s/$/ letter="""/
  6 exact: /^char /s/$/ letter="="/
  6 exact: s/ base=10//; s/ page=0 chnl=15//
  6 exact: s/base=10/base=99/; s/scaleW=[0-9]+/scaleW=512/; s/redChnl=0/redChnl=4/; s/chnl=15/chnl=0/
  6 exact: s/kerned.png/C:\\art\\kerned.png/
  6 exact: s/ (x|y)offset=0//g; s/xadvance=[0-9]+/&.9/
  6 exact: s/count=8/count=7/; 3s/$/\nmetrics ascent=3/; s/ x=/ extra=1 x=/
  6 exact: s/^char id=65 .*/char id=65 xadvance=1\n&/
  6 exact: s/$/\r/; s/ /  \t/g; 1s/^/\xef\xbb\xbf/
  $ while read -r change; do edit kerned-xml.xml "$change"; done <<'EOF'
  > s/<pages>/<!-- <char id="66"\/> -->&/
  > /id="65"/s/\/>/ letter="\&"\/>/
  > /id="65"/s/\/>/ letter="<"\/>/
  > /id="65"/s/\/>/ letter="""\/>/
  > /id="65"/s/ x=/ letter="\&" x=/
  > s/face="Ember"/face="Black \& White"/
  > s/face="Ember"/face="Caf\xe9"/
  > s/<font>/<!DOCTYPE font SYSTEM "font.dtd">&/
  > EOF
  6 exact: s/<pages>/<!-- <char id="66"\/> -->&/
  6 exact: /id="65"/s/\/>/ letter="\&"\/>/
  6 exact: /id="65"/s/\/>/ letter="<"\/>/
  6 exact: /id="65"/s/\/>/ letter="""\/>/
  6 exact: /id="65"/s/ x=/ letter="\&" x=/
  6 exact: s/face="Ember"/face="Black \& White"/
  6 exact: s/face="Ember"/face="Caf\xe9"/
  6 exact: s/<font>/<!DOCTYPE font SYSTEM "font.dtd">&/
  $ while read -r change; do edit kerned-json.json "$change"; done <<'EOF'
  > s/: (-?[0-9]+)/: "\1"/g
  > s/"xadvance": [0-9]+/&.75, "char": "\\""/; s/"charset": ""/"charset": ["A", "\\u0000"]/
  > EOF
  6 exact: s/: (-?[0-9]+)/: "\1"/g
  6 exact: s/"xadvance": [0-9]+/&.75, "char": "\\""/; s/"charset": ""/"charset": ["A", "\\u0000"]/

A page is also sought under the descriptor's own name, unless there are several.

  $ sed 's/kerned.png/gone.png/' kerned.fnt > stale.fnt; cp kerned.png stale.png; exact 0 stale.fnt
  6 exact
  $ sed 's/pages_1/gone/' pages.fnt > stale.fnt; refused convert stale.fnt --to bmfont
  stale.fnt:4:1: error: the page 'gone.png' is not there, so the engine cannot draw its glyphs [missing-file]
    help: ship the file, or correct its name
  exit 1

Without a `charset`, ids are Unicode whatever `unicode` says, what lies outside the page is transparent, and kerning of 0 is dropped.

  $ sed 's/unicode=1/unicode=0/; s/id=111 x=48 y=2 width=9 height=9 xoffset=0 yoffset=2/id=1046 x=48 y=-3 width=9 height=40 xoffset=0 yoffset=-3/; s/amount=-1/amount=0/' kerned.fnt > odd.fnt
  $ glyphs odd.fnt | tail -1; art 0 | grep U+006F
  U+0416 8 0 2 9 9 f886be85
  U+006F 8 0 2 9 9 f886be85
  $ fntc info odd.fnt 2>/dev/null | grep kerning
    kerning pairs  1

XML is refused where its fault hides fields, and entities are not expanded.

  $ sed '/id="65"/s/ x=/ letter=""" x=/' kerned-xml.xml > bad.xml; refused convert bad.xml --to bmfont | sed 's/(.*)/(...)/'
  bad.xml:12:5: error: this XML is not well formed (...), and records would be lost [damaged-file]
    help: close every element, and write & < " in attributes as &amp; &lt; &quot;
  exit 1
  $ sed 's/<font>/<!DOCTYPE font [<!ENTITY n "Ember">]>&/; s/face="Ember"/face="\&n;"/' kerned-xml.xml > entity.xml
  $ refused convert entity.xml --to bmfont
  entity.xml:2:17: error: fntc does not read entities or defaults that a DTD declares [damaged-file]
    help: write the values in place, and remove the DTD
  exit 1

A descriptor that is cut short never converts in silence.

  $ for font in kerned.fnt kerned-*; do
  >   head -c $(($(wc -c < $font) / 2)) $font > cut.fnt; refused convert cut.fnt --to bmfont | sed '/help:/d; s/(.*)/(...)/; s/JSON: .* \[/JSON: ... [/'
  > done
  cut.fnt:8:1: error: the file ends inside this record [damaged-file]
  exit 1
  cut.fnt: byte 65: error: this block reaches past the end of the file [damaged-file]
  exit 1
  cut.fnt:6:6: error: this is not valid JSON: ... [damaged-file]
  exit 1
  cut.fnt:12:5: error: this XML is not well formed (...), and records would be lost [damaged-file]
  exit 1
  $ head -8 kerned.fnt > cut.fnt; fntc convert cut.fnt --to bmfont -o cut 2>&1 | grep -cE 'warning|error'
  1
  $ head -c 65 kerned-binary.fnt > cut.fnt; refused convert cut.fnt --to bmfont
  cut.fnt: error: there is no glyph to write [cannot-convert]
    help: to look for the cause: fntc lint cut.fnt
  exit 1

A number may have an exponent, and a JSON record has a line.

  $ sed '/id=65 /s/xadvance=[0-9]*/xadvance=1.29e1/' "$TESTDATA"/bmfont/kerned.fnt > exponent.fnt
  $ fntc info --glyphs exponent.fnt 2> /dev/null | awk '$1 == "U+0041" { print $3 }'
  12
  $ printf '{"common": {"scaleW": 1},\n"chars": [\n  {"id": 32},\n  7]}' > place.json; fntc info place.json 2>&1 | head -n 1
  place.json:4:3: error: char number 2 is not an object [damaged-file]
