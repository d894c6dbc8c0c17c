The specimen page as a file. tests/browser checks what it draws.

  $ mkdir pack && cp "$TESTDATA"/ember/ember.{def,sff} "$TESTDATA"/mugen/{v1,fixed}.fnt pack
  $ cat > show.py <<'END'
  > import base64, hashlib, html.parser, json, struct, sys, zlib
  > class Page(html.parser.HTMLParser):
  >     parts, tags, kind = {}, set(), None
  >     def handle_starttag(self, tag, attributes):
  >         given = dict(attributes)
  >         assert "src" not in given and given.get("href", "#") == "#"
  >         self.tags.add(tag)
  >         self.policy = given["content"] if "http-equiv" in given else getattr(self, "policy", "")
  >         if tag in ("script", "style"):
  >             self.kind = given.get("class", tag)
  >             self.parts.setdefault(self.kind, []).append("")
  >     def handle_endtag(self, tag):
  >         self.kind = None
  >     def handle_data(self, data):
  >         if self.kind:
  >             self.parts[self.kind][-1] += data
  > page = Page()
  > page.feed(open(sys.argv[1], encoding="utf-8").read())
  > assert page.policy.startswith("default-src 'none';") and not page.tags & {"img", "link"}
  > for kind in ("script", "style"):
  >     (source,) = page.parts[kind]
  >     digest = base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
  >     assert f"{kind}-src 'sha256-{digest}'" in page.policy
  > for entry, facts, packed in zip(*map(page.parts.get, ("entry", "facts", "packed")), strict=True):
  >     assert "<" not in entry + facts and (entry + facts).isascii()
  >     entry, facts = json.loads(entry), json.loads(facts)
  >     print(entry["path"], *(f"[{f['severity']} {f['rule']}]" for f in entry["findings"]))
  >     if facts:
  >         sizes = struct.unpack_from("<7I", zlib.decompress(base64.b64decode(packed, validate=True)))
  >         print(f"  {facts['name']}: {sizes[0] // 24} of {facts['banks']} banks,",
  >               f"{sizes[1] // 40} glyphs, {sizes[5]} bytes of pixels")
  > END
  $ show() { "$PYTHON" show.py "$1"; }

The page refers to nothing outside itself, and its policy allows only its own script and style.
It holds the distinct banks, and lint's findings do not fail the command.

  $ fntc specimen pack -o pack.html
  pack.html: 3 fonts
  $ show pack.html
  pack/ember.def
    Ember: 4 of 4 banks, 94 glyphs, 8841 bytes of pixels
  pack/fixed.fnt [warning hidden-ink] [note bank-colors] [warning map-blank-line]
    fixed: 6 of 64 banks, 6 glyphs, 660 bytes of pixels
  pack/v1.fnt
    v1: 5 of 16 banks, 94 glyphs, 8841 bytes of pixels

Palette banks share their pixels: that is one byte for each pixel of one bank's ink boxes.

  $ awk '$1 == "0" { sum += $6 * $7 } END { print sum }' "$TESTDATA"/ember/glyphs.tsv
  8841

Equal glyphs share their pixels: here `a` and `b` are `A` and `B`.

  $ cp "$TESTDATA"/mugen/linked.{def,sff} .
  $ fntc specimen linked.def -qo linked.html && show linked.html
  linked.def [note not-loaded] [warning wrong-colours]
    Ember Linked: 2 of 3 banks, 5 glyphs, 330 bytes of pixels
  $ awk '$1 == "0" && $2 >= 65 && $2 <= 67 { sum += $6 * $7 } END { print sum }' "$TESTDATA"/ember/glyphs.tsv
  330

The bytes do not depend on the threads, and `-` is standard output.

  $ for jobs in 1 8; do fntc specimen pack -j $jobs -o - | cmp - pack.html; done
  standard output: 3 fonts
  standard output: 3 fonts

A font that cannot be read is listed with the reason, and the page is still written.

  $ sed 's/ember.sff/lost.sff/' pack/ember.def > lost.def
  $ fntc specimen lost.def pack/v1.fnt -o lost.html
  lost.def:12:8: error: the sprite file 'lost.sff' is not there, so the engine cannot draw its glyphs [missing-file]
     12 | File = lost.sff
        |        ^~~~~~~~
    help: ship the file, or correct its name
  lost.html: 2 fonts, of which 1 could not be read
  [1]
  $ show lost.html
  lost.def [error missing-file]
  pack/v1.fnt
    v1: 5 of 16 banks, 94 glyphs, 8841 bytes of pixels

Names stay text.

  $ mkdir odd && cp pack/ember.sff odd
  $ sed 's|^\(name *=\).*|\1 "</script><img src=x><!--@SCRIPT@"|I' pack/ember.def > odd/$'<!--\n\e\xFF.def'
  $ fntc specimen odd -qo odd.html && show odd.html
  odd/<!--\x0A\x1B\xFF.def
    </script><img src=x><!--@SCRIPT@: 4 of 4 banks, 94 glyphs, 8841 bytes of pixels

The findings are lint's: each font has those that span fonts, and fntc.ini is honoured.

  $ mkdir twins && cp "$TESTDATA"/pge/ember* twins && cp twins/ember.font.ini twins/again.font.ini
  $ fntc specimen twins -qo twins.html && show twins.html | sed -n 's/ .*\(\[.*-font-name\]\)/ \1/p'
  twins/ember.font.ini [error duplicate-font-name]
  $ printf '[lint]\nignore = duplicate-font-name, missing-file\n' > fntc.ini
  $ fntc specimen twins -qo twins.html && show twins.html | grep -c duplicate-font-name
  0
  [1]

Why a font is not on the page is said all the same, and for each font that shares the fault.

  $ fntc specimen lost.def -qo lost.html 2> /dev/null; show lost.html; rm fntc.ini
  lost.def [error missing-file]
  $ mkdir cut && head -c 100 pack/ember.sff > cut/ember.sff
  $ cp pack/ember.def cut/a.def && cp pack/ember.def cut/b.def
  $ fntc specimen cut -qo cut.html 2> /dev/null; show cut.html
  cut/a.def [error damaged-file]
  cut/b.def [error damaged-file]

--fill adds what can be made, without a word about the rest. Shapes that are none are a fault.

  $ fntc specimen pack/ember.def --fill U+E9,U+4E2D -qo filled.html && show filled.html
  pack/ember.def
    Ember: 4 of 4 banks, 95 glyphs, 8949 bytes of pixels
  $ fntc specimen pack/ember.def --fill U+E9 --shapes pack/v1.fnt -qo shapes.html
  pack/v1.fnt: error: --shapes needs a TrueType or OpenType font, and this is none [bad-shapes]
    help: to take glyphs from a bitmap font as they are, use --merge
  [2]

The page may take a tenth of the run's memory. Noise does not compress.

  $ mkdir noise && "$PYTHON" -c 'import random; from PIL import Image
  > Image.frombytes("RGBA", (512, 512), random.Random(1).randbytes(1 << 20)).save("noise/n.png", compress_level=0)'
  $ for name in 1 2 3 4 5; do
  >   printf '%s\n' 'info face=n size=512' 'common lineHeight=512 base=512 scaleW=512 scaleH=512 pages=1' \
  >     'page id=0 file="n.png"' 'char id=65 x=0 y=0 width=512 height=512 xoffset=0 yoffset=0 xadvance=512 page=0' \
  >     > noise/$name.fnt
  > done
  $ fntc specimen noise --max-memory 64 -o noise.html
  noise.html: error: the page would be larger than the limit of 6 MB [limit-exceeded]
    help: make a page for each folder, or if the computer has the memory, raise --max-memory
  [1]
  $ test ! -e noise.html && test ! -e shapes.html
  $ fntc specimen noise/[1-4].fnt --max-memory 64 -o noise.html
  noise.html: 4 fonts

A faulty call writes nothing, and no input is ever replaced.

  $ cp pack.html before.html && mkdir empty
  $ fntc specimen pack
  fntc: error: --output is missing
    help: add --output FILE
  [2]
  $ fntc specimen pack/v1.fnt absent -o pack.html
  absent: error: no such file or folder
  [2]
  $ fntc specimen empty -o pack.html
  empty: error: no font was found here
  [2]
  $ fntc specimen pack -o pack/ember.sff
  pack/ember.sff: error: this run reads this file, so it is never replaced [output-blocked]
    help: choose another name for the output
  [2]
  $ fntc specimen pack -o empty
  empty: error: something that is no file is in the way [output-blocked]
    help: move it away
  [2]
  $ cmp before.html pack.html && cmp pack/ember.sff "$TESTDATA"/ember/ember.sff

A front end gets the same as JSON. Only a lone font comes with its glyphs.

  $ mkdir two && cp "$TESTDATA"/ember/ember.{def,sff} "$TESTDATA"/mugen/v1.fnt two
  $ for input in two two/v1.fnt; do fntc specimen $input --format json -o - -q | python3 -c '
  > import json, sys
  > listing = json.load(sys.stdin)
  > print(listing["common"]["names"]["160"],
  >       [(it["entry"]["path"], it["facts"]["glyphs"], bool(it["packed"])) for it in listing["items"]])'
  > done
  NO-BREAK SPACE [('two/ember.def', 94, False), ('two/v1.fnt', 94, False)]
  NO-BREAK SPACE [('two/v1.fnt', 94, True)]

It can have a ZIP's files too, and is told of one that is damaged.

  $ python3 -c '
  > import zipfile
  > with zipfile.ZipFile("few.zip", "w") as archive:
  >     for name, text in ("a/one.txt", "1"), ("bad.txt", "intact"), ("empty", ""), ("two.ogg", "22\n"):
  >         archive.writestr(name, text)'
  $ LC_ALL=C sed -i s/intact/broken/ few.zip; fntc specimen few.zip --unpack -o list.json; cat list.json
  122
  few.zip/bad.txt: note: this was left out: the ZIP archive cannot be read (CRC error) [passed-over]
  {"files":[{"path":"few.zip/a/one.txt","size":1},{"path":"few.zip/empty","size":0},{"path":"few.zip/two.ogg","size":3}],"encoding":null} (no-eol)
