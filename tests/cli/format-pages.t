The atlas index is TexturePacker's JSON (Hash). Cut from the page by PIL, its frames are the art.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/ember/ember.{def,sff} .
  $ fntc convert ember.def --to atlas -o one -q; fntc convert ember.def --to atlas --max-size 64 -o many -q
  $ ls one many
  many:
  ember-1.atlas.json
  ember-1.atlas.png
  ember-2.atlas.json
  ember-2.atlas.png
  ember.atlas.json
  ember.atlas.png
  ember.multiatlas.json
  
  one:
  ember.atlas.json
  ember.atlas.png
  $ for folder in one many; do py $folder/*.atlas.json <<'EOF' | sort | diff - <(art 0); done
  > import json, pathlib, zlib
  > for index in map(pathlib.Path, sys.argv[1:]):
  >     atlas = json.loads(index.read_text())
  >     page = Image.open(index.parent / atlas["meta"]["image"]).convert("RGBA")
  >     page.putdata([pixel if pixel[3] else (0, 0, 0, 0) for pixel in page.getdata()])
  >     assert atlas["meta"]["size"] == {"w": page.width, "h": page.height}
  >     for name, entry in atlas["frames"].items():
  >         (x, y, w, h), offset = (entry["frame"][key] for key in "xywh"), entry["spriteSourceSize"]
  >         crc = zlib.crc32(page.crop((x, y, x + w, y + h)).tobytes())
  >         print(name, entry["advance"], offset["x"], offset["y"], w, h, f"{crc:08x}")
  > EOF
  $ metrics one/ember.atlas.json; exact 0 many/ember.atlas.json
  1 15 5
  94 exact

Several pages also get one index for Phaser, with the same frames. It is no font of its own.

  $ py many <<'EOF'
  > import json, pathlib
  > pages = [json.loads(path.read_text()) for path in pathlib.Path("many").glob("*.atlas.json")]
  > textures = json.load(open("many/ember.multiatlas.json"))["textures"]
  > print([texture["image"] for texture in textures])
  > assert {t["image"]: (t["size"], {frame.pop("filename"): frame for frame in t["frames"]}) for t in textures} == {
  >     page["meta"]["image"]: (page["meta"]["size"], page["frames"]) for page in pages}
  > EOF
  ['ember.atlas.png', 'ember-1.atlas.png', 'ember-2.atlas.png']
  $ fntc lint many; refused convert many/ember.multiatlas.json --to bmfont
  1 font: no problems; 1 file passed over
  many/ember.multiatlas.json: error: this is Phaser's index to the pages of an atlas [not-a-font]
    help: name the first index, STEM.atlas.json
  exit 1

An index that does not fit its page says so.

  $ edited() { sed -E "$1" one/ember.atlas.json > one/e.atlas.json; fntc lint one/e.atlas.json 2> /dev/null | grep -o 'warning.*\|error.*'; }
  $ edited '/U\+0041/s/"frame": \{"x": [0-9]+/"frame": {"x": -3/' | sed -E 's/[0-9]+x[0-9]+/WxH/'
  warning: 'A' reaches past its page of WxH pixels: Phaser and PixiJS draw that part transparent or smeared [cell-outside-image]
  $ edited '/U\+0041/s/"advance": 9/&.5/'; glyphs one/e.atlas.json | grep U+0041; art 0 | grep U+0041
  warning: this is cut to 9, and any other fraction in the file likewise [fraction]
  U+0041 9 0 0 10 11 843ae527
  U+0041 9 0 0 10 11 843ae527
  $ edited '/U\+0041/s/"advance": 9/"advance": "9"/'
  warning: 'A' advances by 0, so the engine draws the next character over it [advance-not-positive]
  warning: this is no number; it is read as 0 [bad-number]
  $ edited 's/"size": \{"w": [0-9]+, "h": [0-9]+/"size": {"w": 1, "h": 2/' | sed -E 's/is [0-9]+x[0-9]+/is WxH/'
  warning: the index is for a page of 1x2, but 'ember.atlas.png' is WxH [page-size]
  $ edited '/U\+0041/s/"rotated": false/"rotated": true/'; edited '/U\+0041/s/"frame"/"box"/'
  error: fntc does not read rotated frames [damaged-file]
  error: this entry has no 'frame' [damaged-file]

A frame for the space gives it its advance.

  $ edited 's/U\+0041/U+0020/'; fntc convert one/e.atlas.json --to bmfont -o spaced -q; metrics spaced/e.fnt
  1 15 9

The clear pixels beside ink have its colour, so that filtering gives no dark rim. Shown: the page's type, and
how far the rim is at worst from the nearest ink beside it. PGE engines do not filter, and get this only where it is free.

  $ py <<'EOF'
  > for name, count in ("few", 40), ("most", 200), ("full", 255), ("many", 900):
  >     sheet = Image.new("RGBA", (90, 40))
  >     for n in range(count):
  >         sheet.putpixel((n % 30 * 3, n // 30), (255 - n % 30 * 8, n // 30 * 8, n * 67 % 256, 255))
  >     sheet.save(name + ".png")
  > EOF
  $ for name in few most full many; do fntc import $name.png --cell 90x40 --chars A --to bmfont -o rim -q; done
  $ for format in bmfont atlas; do fntc convert ember.def --to $format -o rim -q; done
  $ for format in bmfont pge; do
  >   fntc convert "$TESTDATA"/truetype/ember.ttf --size 29 --chars 65-70 --ink FFC040 --to $format -o rim/soft -q 2> /dev/null
  > done
  $ py rim/*.png rim/soft/*.png <<'EOF'
  > for path in sys.argv[1:]:
  >     page = Image.open(path)
  >     pixels = {divmod(at, page.width): pixel for at, pixel in enumerate(page.convert("RGBA").getdata())}
  >     def inks(y, x):
  >         near = (pixels.get((y + dy, x + dx), [0] * 4) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
  >         return [pixel for pixel in near if pixel[3]]
  >     print(path, page.mode, max(min(max(abs(a - b) for a, b in zip(pixel[:3], ink)) for ink in inks(*at))
  >                                for at, pixel in pixels.items() if not pixel[3] and inks(*at)))
  > EOF
  rim/ember.atlas.png P 0
  rim/ember_0.png P 0
  rim/few_0.png P 0
  rim/full_0.png RGBA 0
  rim/many_0.png RGBA 0
  rim/most_0.png P 32
  rim/soft/ember_0.png P 0
  rim/soft/ember_map1.png P 0

--padding widens each rectangle by clear pixels, and moves no ink. A distance field stays one.

  $ for format in bmfont atlas; do fntc convert ember.def --to $format --padding 2 -o padded-$format -q; exact 0 padded-$format; done
  94 exact
  94 exact
  $ grep -Eo 'padding=\S*' padded-bmfont/ember.fnt; grep -E 'id=(32|65) ' padded-bmfont/ember.fnt | cut -d' ' -f2,5-9
  padding=2,2,2,2
  id=32 width=0 height=0 xoffset=0 yoffset=0 xadvance=5
  id=65 width=14 height=15 xoffset=-2 yoffset=-2 xadvance=9
  $ grep U+0041 padded-atlas/ember.atlas.json | grep -o '"spriteSourceSize[^}]*}'
  "spriteSourceSize": {"x": -2, "y": -2, "w": 14, "h": 15}
  $ fntc convert "$TESTDATA"/bmfont/distance.json --to bmfont --padding 3 -o field -q 2> /dev/null
  $ grep -E 'id=111 |^distance' field/distance.fnt | cut -d' ' -f1,2,5-9
  char id=111 width=15 height=20 xoffset=-3 yoffset=-3 xadvance=8
  distanceField fieldType=sdf
  $ py field/*.png <<< 'print(Image.open(sys.argv[1]).mode)'
  P

Page options never change a glyph.

  $ page() { fntc convert ember.def --to bmfont -o "$1" -q "${@:2}" 2>/dev/null; exact 0 "$1"/ember.fnt; }
  $ page plain; page gap0 --gap 0; page gap5 --gap 5; page pow2 --pow2; page small --max-size 32; page both --pow2 --max-size 100
  94 exact
  94 exact
  94 exact
  94 exact
  94 exact
  94 exact
  $ py plain gap0 gap5 pow2 small both <<'EOF'
  > import itertools, re
  > for folder in sys.argv[1:]:
  >     text = open(f"{folder}/ember.fnt").read()
  >     size = tuple(map(int, re.search(r"scaleW=(\d+) scaleH=(\d+)", text).groups()))
  >     names = re.findall(r'file="(.*)"', text)
  >     pages = [Image.open(f"{folder}/{name}") for name in names]
  >     assert {(page.size, page.mode) for page in pages} == {(size, "P")} and len(set(map(len, names))) == 1
  >     boxes = {tuple(map(int, box)) for box in re.findall(r" x=(\d+) y=(\d+) width=([1-9]\d*) height=(\d+).* page=(\d+)", text)}
  >     gap = min(max(b[0] - a[0] - a[2], a[0] - b[0] - b[2], b[1] - a[1] - a[3], a[1] - b[1] - b[3])
  >               for a, b in itertools.combinations(boxes, 2) if a[4] == b[4])
  >     assert max(size) <= {"small": 32, "both": 64}.get(folder, 256)
  >     assert folder not in ("pow2", "both") or all(side & side - 1 == 0 for side in size)
  >     print(folder, "gap", gap, "one page" if len(pages) == 1 else "several pages")
  > EOF
  plain gap 1 one page
  gap0 gap 0 one page
  gap5 gap 5 one page
  pow2 gap 1 one page
  small gap 1 several pages
  both gap 1 several pages
  $ fntc convert ember.def --to pge --max-size 64 --pow2 -o pge -q; exact 0 pge/ember.font.ini
  94 exact
  $ py pge/*.png <<< 'print({Image.open(path).size for path in sys.argv[1:]})'
  {(64, 64)}

Limits that cannot be met are refused.

  $ for format in bmfont atlas pge; do
  >   refused convert ember.def --to $format --max-size 8; refused convert ember.def --to $format --max-size 64 --max-pages 2
  > done
  ember.def: error: a glyph needs 14 pixels, but a page's side is at most 8 [cannot-convert]
    help: raise --max-size
  exit 1
  ember.def: error: the glyphs need 3 pages, but --max-pages is 2 [cannot-convert]
    help: raise --max-pages or --max-size, or keep fewer characters with --chars
  exit 1
  ember.def: error: a glyph needs 14 pixels, but a page's side is at most 8 [cannot-convert]
    help: raise --max-size
  exit 1
  ember.def: error: the glyphs need 3 pages, but --max-pages is 2 [cannot-convert]
    help: raise --max-pages or --max-size, or keep fewer characters with --chars
  exit 1
  ember.def: error: a glyph needs 14 pixels, but a page's side is at most 8 [cannot-convert]
    help: raise --max-size
  exit 1
  ember.def: error: the glyphs need 6 pages, but --max-pages is 2 [cannot-convert]
    help: raise --max-pages or --max-size, or keep fewer characters with --chars
  exit 1
