The text syntax has every field, in the order that positional readers need. Places on the page are the packer's choice.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/{bmfont,mugen}/* "$TESTDATA"/ember/ember.{def,sff} .
  $ for format in bmfont{,-xml,-json,-binary}; do fntc convert kerned.fnt --chars 65,86 --to $format -o $format -q; done
  $ placeless() { sed -E '/id\W+32\W/!s/\b(x|y|scaleW|scaleH)(\W+)[0-9]+/\1\2N/g' "$@"; }
  $ placeless bmfont/kerned.fnt
  info face="Ember" size=14 bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=0 aa=1 padding=0,0,0,0 spacing=1,1 outline=0
  common lineHeight=15 base=10 scaleW=N scaleH=N pages=1 packed=0 alphaChnl=0 redChnl=0 greenChnl=0 blueChnl=0
  page id=0 file="kerned_0.png"
  chars count=4
  char id=-1 x=N y=N width=10 height=11 xoffset=0 yoffset=0 xadvance=9 page=0 chnl=15
  char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=5 page=0 chnl=15
  char id=65 x=N y=N width=10 height=11 xoffset=0 yoffset=0 xadvance=9 page=0 chnl=15
  char id=86 x=N y=N width=11 height=11 xoffset=0 yoffset=0 xadvance=10 page=0 chnl=15
  kernings count=2
  kerning first=65 second=86 amount=-2
  kerning first=86 second=65 amount=-1
  $ placeless bmfont-xml/kerned.xml | grep -v 'id="[-8]'
  <?xml version="1.0" encoding="UTF-8"?>
  <font>
    <info face="Ember" size="14" bold="0" italic="0" charset="" unicode="1" stretchH="100" smooth="0" aa="1" padding="0,0,0,0" spacing="1,1" outline="0"/>
    <common lineHeight="15" base="10" scaleW="N" scaleH="N" pages="1" packed="0" alphaChnl="0" redChnl="0" greenChnl="0" blueChnl="0"/>
    <pages>
      <page id="0" file="kerned_0.png"/>
    </pages>
    <chars count="4">
      <char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="5" page="0" chnl="15"/>
      <char id="65" x="N" y="N" width="10" height="11" xoffset="0" yoffset="0" xadvance="9" page="0" chnl="15"/>
    </chars>
    <kernings count="2">
      <kerning first="65" second="86" amount="-2"/>
      <kerning first="86" second="65" amount="-1"/>
    </kernings>
  </font>
  $ py <<'EOF'
  > import json, struct
  > font = json.load(open("bmfont-json/kerned.json"))
  > print(list(font), font["pages"], font["info"]["padding"], font["kernings"][0])
  > data, at = open("bmfont-binary/kerned.fnt", "rb").read(), 4
  > print(data[:4], hex(data[11]))
  > while at < len(data):
  >     kind, size = struct.unpack_from("<BI", data, at)
  >     print(kind, size)
  >     at += 5 + size
  > EOF
  ['info', 'common', 'pages', 'chars', 'kernings'] ['kerned_0.png'] [0, 0, 0, 0] {'first': 65, 'second': 86, 'amount': -2}
  b'BMF\x03' 0x42
  1 20
  2 15
  3 13
  4 80
  5 20

The whole font comes back from each syntax.

  $ for format in bmfont{,-xml,-json,-binary}; do
  >   fntc convert ember.def --bank 2 --to $format -o all-$format -q; exact 2 all-$format
  > done
  94 exact
  94 exact
  94 exact
  94 exact

Equal glyphs share a rectangle, and a name cannot break the line.

  $ fntc convert linked.def --to bmfont -o out -q --name 'a"b=c'
  $ grep '^char id' out/linked.fnt | cut -d' ' -f3-6 | sort -u | wc -l
  4
  $ head -1 out/linked.fnt | grep -o 'face=.* size'
  face="a_b_c" size

A distance field keeps its record and its untrimmed rectangles, and is refused where it would be taken for ink.

  $ for format in bmfont{,-xml,-json}; do
  >   fntc convert distance.json --to $format -o sdf -q 2>/dev/null
  > done
  $ grep -h distanceField sdf/distance.{fnt,xml,json}
  distanceField fieldType=sdf distanceRange=4
    <distanceField fieldType="sdf" distanceRange="4"/>
    "distanceField": {"fieldType": "sdf", "distanceRange": 4},
  $ grep id=111 sdf/distance.fnt | placeless
  char id=111 x=N y=N width=9 height=14 xoffset=0 yoffset=0 xadvance=8 page=0 chnl=15
  $ fntc convert distance.json --to bmfont-binary -o binary 2>&1 | grep 'binary syntax'
  distance.json: warning: the binary syntax has no distanceField record; pages and rectangles are kept [not-kept]
  $ for format in pge atlas mugen mugen-fnt; do refused convert distance.json --to $format | grep -v help:; done
  distance.json: error: the pages hold distances, not ink, and pge cannot draw those [cannot-convert]
  exit 1
  distance.json: error: the pages hold distances, not ink, and atlas cannot draw those [cannot-convert]
  exit 1
  distance.json: error: the pages hold distances, not ink, and mugen cannot draw those [cannot-convert]
  exit 1
  distance.json: error: the pages hold distances, not ink, and mugen-fnt cannot draw those [cannot-convert]
  exit 1
