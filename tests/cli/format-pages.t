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
  
  one:
  ember.atlas.json
  ember.atlas.png
  $ for folder in one many; do py $folder/*.json <<'EOF' | sort | diff - <(art 0); done
  > import json, pathlib, zlib
  > for index in map(pathlib.Path, sys.argv[1:]):
  >     atlas = json.loads(index.read_text())
  >     page = Image.open(index.parent / atlas["meta"]["image"]).convert("RGBA")
  >     assert atlas["meta"]["size"] == {"w": page.width, "h": page.height}
  >     for name, entry in atlas["frames"].items():
  >         (x, y, w, h), offset = (entry["frame"][key] for key in "xywh"), entry["spriteSourceSize"]
  >         crc = zlib.crc32(page.crop((x, y, x + w, y + h)).tobytes())
  >         print(name, entry["advance"], offset["x"], offset["y"], w, h, f"{crc:08x}")
  > EOF
  $ metrics one/ember.atlas.json; exact 0 many/ember.atlas.json
  1 15 5
  94 exact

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
