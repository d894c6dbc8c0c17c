A picture that an editor or an optimiser saved again is judged by its colours.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/format-support.sh
  $ fresh() { rm -rf work; cp -r "$TESTDATA"/loose-0.2.0 work; chmod -R u+w work; }
  $ resave() { "$PYTHON" "$ROOT"/tests/cli/support/resave.py "$@"; }
  $ said() { fntc convert "$@" --to mugen --engine ikemen -o back --force -q 2>&1 | grep -E 'warning|error'; true; }
  $ banks() { for bank in 0 1 2 3; do exact $bank "$1" --bank $bank; done | xargs; }

Folders that 0.2.0 wrote open whole: one with banks, and one in true colour.

  $ fresh; said work; banks back/ember.def; exact 0 back/png32.def
  3 exact 3 exact 3 exact 3 exact
  2 exact

So they do with a palette of only the colours in use, with all 256 in another order, and as RGBA.

  $ for way in smallest shuffled rgba; do
  >     fresh; resave $way work/*/*.png; said work; banks back/ember.def; exact 0 back/png32.def
  > done | uniq -c | cut -c7- | sort -u
  1 2 exact
  1 3 exact 3 exact 3 exact 3 exact

When bank 0 is repainted, pictures in the old colours follow it, saved again or not.

  $ fresh; cp work/ember-sprites/bank{2,0}.png; resave shuffled work/ember-sprites/U+0041.png
  $ said work/ember.def; exact 2 back/ember.def
  3 exact

A lost ground is named.

  $ fresh; resave on-white work/*/U+0049.png; resave on-black work/*/U+0041.png; said work
  work/ember-sprites.def:22:1: warning: 'U+0041.png' has no transparency, so its ground is drawn as a box [resaved-picture]
  work/ember-sprites.def:23:1: warning: 'U+0049.png' has no transparency, so its ground is drawn as a box [resaved-picture]
  work/ember-sprites.def:23:1: warning: 'U+0049.png' has a colour that its palette lacks, so it looks the same in every bank [off-palette]
  work/png32-sprites.def:18:1: warning: 'U+0041.png' has no transparency, so its ground is drawn as a box [resaved-picture]
  work/png32-sprites.def:19:1: warning: 'U+0049.png' has no transparency, so its ground is drawn as a box [resaved-picture]

Two colours that only other banks tell apart are named once their indexes are gone.

  $ fresh; py <<'EOF'
  > for bank in 0, 1:
  >     swatch = Image.open(f"work/ember-sprites/bank{bank}.png").convert("RGBA")
  >     swatch.putpixel((15, 15), (1, 2, 3, 255) if bank else swatch.getpixel((1, 0)))
  >     swatch.save(f"work/ember-sprites/bank{bank}.png")
  > EOF
  $ resave rgba work/ember-sprites/U*.png; said work/ember.def
  work/ember-sprites.def:22:1: warning: 'U+0041.png' has a colour that stands for several in other banks, so it may look wrong there [resaved-picture]
  work/ember-sprites.def:23:1: warning: 'U+0049.png' has a colour that stands for several in other banks, so it may look wrong there [resaved-picture]
  work/ember-sprites.def:24:1: warning: 'U+0054.png' has a colour that stands for several in other banks, so it may look wrong there [resaved-picture]

A bank keeps its number, wherever its line stands and whatever numbers are left out.

  $ fresh; sed -i 's/^0,0, bank0.png.*/0,6, bank1.png, 0,255\r\n&/' work/ember-sprites.def; said work/ember.def
  $ banks back/ember.def; exact 0 back/ember.def --bank 5; exact 1 back/ember.def --bank 6
  3 exact 3 exact 3 exact 3 exact
  3 exact
  3 exact

In a list that is not ours, the engine's count holds, and a message says what that leaves out.

  $ sed -i '1d;/^0,6/d;s/^0,3, bank3/0,6, bank3/' work/ember-sprites.def; fntc info work/ember.def 2>&1 | grep warning
  work/ember-sprites.def:16:1: warning: palette 0,6 never applies: the engine counts only 4 banks [not-kept]

A strip's transparency counts, wherever it stands in the palette. Lost banks and a lost ground are named.

  $ ember; for way in smallest shuffled rgba on-white opaque-palette; do
  >     rm -rf strip; fntc convert ember.def --to mugen-def1 -o strip -q; resave $way strip/ember.p??
  >     echo $way: "$(exact 0 strip/ember.def)"; fntc info strip/ember.def 2>&1 | grep warning
  > done
  smallest: 94 exact
  strip/ember.def:7:11: warning: 'ember.pcx' does not have its ink at the end of a palette, so the banks do not recolour it [resaved-picture]
  shuffled: 94 exact
  strip/ember.def:7:11: warning: 'ember.pcx' does not have its ink at the end of a palette, so the banks do not recolour it [resaved-picture]
  rgba: 94 exact
  strip/ember.def:7:11: warning: 'ember.pcx' does not have its ink at the end of a palette, so the banks do not recolour it [resaved-picture]
  on-white: 0 exact, 94 other
  strip/ember.def:7:11: warning: 'ember.pcx' has no transparency, so its ground is drawn as a box [resaved-picture]
  opaque-palette: 0 exact, 94 other
  strip/ember.def:7:11: warning: 'ember.pcx' seems not to have its ground as the palette's first colour, which alone is clear [resaved-picture]
