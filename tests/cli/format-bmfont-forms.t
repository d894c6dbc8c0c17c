Other forms of one font draw as it does.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/bmfont/* .
  $ same() { for font; do fntc diff kerned.fnt "$font" -q > /dev/null 2>&1 && echo "same: $font" || echo "OTHER: $font"; done; }

JSON with its header at the top level, XML that was turned into JSON for Phaser 2, and records by id.

  $ py <<'EOF'
  > import json
  > font = json.load(open("kerned-json.json"))
  > json.dump({**font["info"], **font["common"], "file": "kerned.png", "chars": font["chars"], "kerning": font["kernings"]},
  >           open("flat.json", "w"))
  > def marked(record):
  >     return {"_" + key: ",".join(map(str, v)) if isinstance(v, list) else str(v) for key, v in record.items()}
  > json.dump({"font": {"info": marked(font["info"]), "common": marked(font["common"]),
  >                     "pages": {"page": {"_id": "0", "_file": "kerned.png"}},
  >                     "chars": {"char": [*map(marked, font["chars"])], "_count": "8"},
  >                     "kernings": {"_count": "3", "kerning": [*map(marked, font["kernings"])]}}}, open("phaser.json", "w"))
  > json.dump({**font, "pages": [{"id": 0, "file": "kerned.png"}], "chars": {c["id"]: c for c in font["chars"]}},
  >           open("by-id.json", "w"), indent="\t")
  > EOF
  $ same flat.json phaser.json by-id.json
  same: flat.json
  same: phaser.json
  same: by-id.json
  $ (echo '// mine'; cat kerned-json.json) > comment.json; refused convert comment.json --to bmfont
  comment.json:1:1: error: this is not valid JSON: '{' is expected [damaged-file]
    help: JSON has no comments: remove this one
  exit 1

Comments in XML, wherever they stand and whatever they hold.

  $ row=$(printf '=%.0s' {1..300})
  $ sed "1a<!-- $row -->" kerned-xml.xml > equals.xml; sed "1a<!-- ${row//=/-} -->" kerned-xml.xml > dashes.xml
  $ sed '1i<!-- <char id="66" /> -->' kerned-xml.xml > first.xml; sed 's|<char |<!-- x --><char |' kerned-xml.xml > each.xml
  $ same equals.xml dashes.xml first.xml each.xml
  same: equals.xml
  same: dashes.xml
  same: first.xml
  same: each.xml

Numbers without a blank after them, a long head, and pages that are not listed or not where they should be.

  $ sed -E 's/([0-9]) (x|y|width|second)=/\1\2=/g' kerned.fnt > glued.fnt
  $ (yes '# a licence' | head -50; cat kerned.fnt) > long.fnt
  $ sed '/^page/d' kerned.fnt > unlisted.fnt; cp tga.tga unlisted.tga
  $ sed 's/kerned.png/moved_0.dds/' kerned.fnt > moved.fnt
  $ py <<'EOF'
  > from format_images import BGRA, dds
  > page = Image.open("kerned.png")
  > open("moved.dds", "wb").write(dds(page.size, 0x41, 32, BGRA, page.tobytes("raw", "BGRA")))
  > EOF
  $ same glued.fnt long.fnt unlisted.fnt moved.fnt
  same: glued.fnt
  same: long.fnt
  same: unlisted.fnt
  same: moved.fnt

With `unicode=0`, ids are in the code page that `charset` names, in kerning too. Not so if one of them cannot be.

  $ ids() {
  >   sed "s/charset=\"\" unicode=1/charset=\"$1\" unicode=0/; s/=65\b/=$2/g; s/=86\b/=$3/g" kerned.fnt > paged.fnt
  >   fntc convert paged.fnt --to bmfont -o paged -q --force
  >   echo "$1 $2 $3:" $(sed -n 's/^kerning \(.*\) amount=-2/\1/p' paged/paged.fnt | grep -v =84)
  > }
  $ ids ANSI 128 129; ids RUSSIAN 192 184; ids easteurope 163 86; ids 161 193 86; ids OEM 130 86; ids windows-1254 240 86
  ANSI 128 129: first=8364 second=129
  RUSSIAN 192 184: first=1040 second=1105
  easteurope 163 86: first=321 second=86
  161 193 86: first=913 second=86
  OEM 130 86: first=233 second=86
  windows-1254 240 86: first=287 second=86
  $ ids SHIFTJIS 177 33440; ids GB2312 45217 86; ids '' 128 192; ids SYMBOL 128 192; ids RUSSIAN 192 1046
  SHIFTJIS 177 33440: first=65393 second=12354
  GB2312 45217 86: first=21834 second=86
   128 192: first=128 second=192
  SYMBOL 128 192: first=128 second=192
  RUSSIAN 192 1046: first=192 second=1046
  $ cp kerned-binary.fnt russian.fnt; poke russian.fnt 11 '\x00\xcc'; poke russian.fnt $((65 + 5 + 3 * 20)) '\xc0'
  $ glyphs russian.fnt | tail -1; art 0 | grep U+0041
  U+0410 9 0 0 10 11 843ae527
  U+0041 9 0 0 10 11 843ae527

`base` and `size`, which place text in PixiJS and Phaser, come through every syntax.

  $ sed 's/base=10/base=99/; s/size=14/size=-23/' kerned.fnt > step.fnt
  $ from=step.fnt; for format in bmfont-{xml,json,binary} bmfont; do
  >   fntc convert $from --to $format -o $format -q; from=$(ls $format/step.*)
  > done; grep -Eo '(size|base)=\S*' $from
  size=23
  base=99
  $ sed 's/base=10/base=-3/' kerned.fnt > high.fnt; fntc convert high.fnt --to bmfont -o high -q; grep -o 'base=\S*' high/high.fnt
  base=-3
  $ refused convert high.fnt --to bmfont-binary
  high.fnt: error: base is -3, which the binary syntax cannot hold [cannot-convert]
    help: use --to bmfont
  exit 1

In the text syntax no name starts like a number. The others keep theirs.

  $ cp kerned.fnt 8x8.fnt
  $ for format in bmfont bmfont-xml; do fntc convert 8x8.fnt --name '4x6 small' --to $format -o $format -q; done
  $ grep -Eo '(face|file)="[^"]*"' bmfont/8x8.fnt bmfont-xml/8x8.xml
  bmfont/8x8.fnt:face="_4x6 small"
  bmfont/8x8.fnt:file="_8x8_0.png"
  bmfont-xml/8x8.xml:face="4x6 small"
  bmfont-xml/8x8.xml:file="8x8_0.png"

msdf-atlas-gen measures in ems, from either side of its page, and between the centres of pixels.

  $ py <<'EOF'
  > import json
  > font = json.load(open("kerned-json.json"))
  > def described(kind, origin):
  >     up = 1 if origin == "bottom" else -1
  >     def glyph(c):
  >         x, top = c["xoffset"], 10 - c["yoffset"]
  >         plane = [x + 0.5, up * (top - 0.5), x + c["width"] - 0.5, up * (top - c["height"] + 0.5)]
  >         rows = [c["y"] + 0.5, c["y"] + c["height"] - 0.5]
  >         rows = [14 - row for row in rows] if origin == "bottom" else rows
  >         sides = "left", "top", "right", "bottom"
  >         bounds = {"planeBounds": dict(zip(sides, (v / 14 for v in plane))),
  >                   "atlasBounds": dict(zip(sides, (c["x"] + 0.5, rows[0], c["x"] + c["width"] - 0.5, rows[1])))}
  >         return {"unicode": c["id"], "advance": c["xadvance"] / 14, **(bounds if c["width"] else {})}
  >     return {"atlas": {"type": kind, "distanceRange": 4, "size": 14, "width": 72, "height": 14, "yOrigin": origin},
  >             "metrics": {"emSize": 1, "lineHeight": 15 / 14, "ascender": up * 10 / 14},
  >             "glyphs": [glyph(c) for c in font["chars"] if c["id"] > 0],
  >             "kerning": [{"unicode1": k["first"], "unicode2": k["second"], "advance": k["amount"] / 14} for k in font["kernings"]]}
  > for name, kind, origin in ("up", "softmask", "bottom"), ("down", "softmask", "top"), ("field", "sdf", "bottom"):
  >     json.dump(described(kind, origin), open(name + ".json", "w"))
  > one = described("softmask", "top")
  > other = {**one, "glyphs": [{"unicode": 65, "advance": 1}, {"unicode": 66, "advance": 0.26}], "kerning": []}
  > json.dump({"atlas": one.pop("atlas"), "variants": [one, other]}, open("two.json", "w"))
  > EOF
  $ for name in up down field two; do cp grey.png $name.png; done; grep -v id=-1 grey.fnt > want.fnt
  $ fntc diff want.fnt up.json; fntc diff want.fnt down.json; fntc lint up.json field.json
  The fonts draw the same
  The fonts draw the same
  2 fonts: no problems
  $ fntc convert field.json --to bmfont -o field -q; tail -1 field/field.fnt
  field.json:1:11: warning: this page's distances move from its colour to its alpha [not-kept]
      1 | {"atlas": {"type": "sdf", "distanceRange": 4, "size": 14, "width": 72, "height": 14, "yOrigin": "bottom"}, "metrics": {"emSize": 1, "lineHeight": 1.07...
        |           ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  distanceField fieldType=sdf distanceRange=4
  $ fntc convert two.json --to bmfont -o two -q; grep -Eo '^char id=6[56] |xadvance=[49] ' two/two.fnt | xargs
  two.json: warning: advances, offsets and kerning are rounded to whole pixels [not-kept]
    help: the larger msdf-atlas-gen's -size, the less that shows
  two.json: warning: the atlas holds several fonts: 1 glyph of characters that an earlier one has is left out [not-kept]
    help: run msdf-atlas-gen once for each font
  xadvance=9 char id=65 xadvance=9 char id=66 xadvance=4
  $ sed 's/"unicode"/"index"/' up.json > down.json; refused convert down.json --to bmfont
  down.json:1:216: error: this glyph does not say which character it is [damaged-file]
    help: run msdf-atlas-gen with -charset or -chars in place of -glyphset or -allglyphs
  exit 1
  $ rm up.png; refused convert up.json --to bmfont
  up.json:1:11: error: the page 'up.png' is not there, so the engine cannot draw its glyphs [missing-file]
    help: ship the file, or correct its name
  exit 1

An id that is no character, and kerning that was cut off between two lines, are not lost in silence.

  $ sed 's/id=103 /id=55357 /; s/id=63 /id=-23 /' kerned.fnt | head -n -2 > lost.fnt
  $ fntc convert lost.fnt --to bmfont -o lost 2>&1 | grep -o 'warning.*'
  warning: 3 kerning pairs are announced, but the file has 1 [bad-number]
  warning: id -23 is no character, so no text draws this glyph; it is left out [bad-number]
  warning: id 55357 is no character, so no text draws this glyph; it is left out [bad-number]

A distance field's record comes through however it is spelt, or with a part missing.

  $ for record in 'fieldType="MSDF" distanceRange=4.50' 'fieldType="a b"'; do
  >   (cat grey.fnt; echo "distanceField $record") > spelt.fnt
  >   fntc convert spelt.fnt --to bmfont-json -o spelt -q --force 2> /dev/null; grep distanceField spelt/spelt.json
  > done
    "distanceField": {"fieldType": "msdf", "distanceRange": 4.5},
    "distanceField": {"fieldType": "sdf", "distanceRange": 0},

The type 'none' says that the pixels are ink.

  $ (cat grey.fnt; echo 'distanceField fieldType=none distanceRange=0') > ink.fnt
  $ fntc info ink.fnt 2> /dev/null | grep '^ *format'
  \s*format +bmfont (re)
