A failing and a passing font for each rule about what became of a picture.

  $ . "$ROOT"/tests/cli/lint/fonts.sh
  $ cut_short() { texture cut-short.png; head -c $(($(wc -c < t.png) - $1)) t.png > cut-short.png; }
  $ rule unended-image cut_short 12 0
  cut-short.png: warning: this PNG lacks its end, so strict decoders refuse it [unended-image]
    help: save it again
  $ stated() { cp "$TESTDATA"/bmfont/kerned.fnt f.fnt; "$PYTHON" -c "from PIL import Image
  > page = Image.open('$TESTDATA/bmfont/kerned.png'); page.crop((0, 0, page.width // $1, page.height)).save('kerned.png')"; }
  $ rule shrunk-image stated 2 1 | grep -A 1 -e shrunk-image -e ^THE
  kerned.png: error: the image is too small for the font, which loses letters [shrunk-image]
    help: restore the image in its full size; --allow-loss takes what is left
  $ strip_as() { "$PYTHON" -c "from PIL import Image; Image.new('$1', (2, 1), 'red').crop((0, 0, 3, 1)).save('strip.png')"
  >   printf '[Def]\nSize = 3,1\nColors = 256\nSprites = strip.png\n[Map]\nA 0 3\n' > f.def; }
  $ rule resaved-picture strip_as RGB RGBA
  f.def:4:11: warning: 'strip.png' has no transparency, so its ground is drawn as a box [resaved-picture]
      4 | Sprites = strip.png
        |           ^~~~~~~~~
    help: make the ground transparent, and save it as a PNG with alpha
