The program for another system writes the same bytes as the one for Linux and says the same, under
Japanese folder names.

  $ mkdir -p 格闘ゲーム Linux Other; cp -r "$TESTDATA"/{ember,mugen,pge,bmfont,truetype} 格闘ゲーム
  $ test ! -d "$ROOT"/../shared/corpus || cp -r "$ROOT"/../shared/corpus 実物
  $ mkdir -p 実物; cp "$TESTDATA"/ember/ember.{def,sff} 実物
  $ zip -qr -Z bzip2 圧縮.zip 格闘ゲーム
  $ both() {
  >   rm -rf Linux/* Other/*
  >   (cd Linux && "$LINUX_FNTC" "$@" > stdout 2> stderr; echo $? > status)
  >   (cd Other && fntc "$@" > stdout 2> stderr; echo $? > status)
  >   diff -r Linux Other | head -20
  >   test -s Linux/stdout || test -e Linux/出力 || echo "nothing came of: $*" $(cat Linux/stderr)
  > }

  $ for to in $(fntc completions bash | sed -n "s/^ *'convert --to '.*words='\(.*\)'.*/\1/p"); do
  >   both convert ../格闘ゲーム --to $to -o 出力 --allow-loss --format json
  > done
  $ both convert ../実物 ../圧縮.zip --to pge -o 出力
  $ both convert ../実物 --to bmfont -o 出力
  $ for format in text json sarif junit; do both lint ../格闘ゲーム --notes --format $format; done
  $ both lint ../実物 --notes
  $ both info ../格闘ゲーム --glyphs
  $ both specimen ../格闘ゲーム -o 出力

FreeType, distance fields and made letters, where arithmetic could differ.

  $ for font in ../格闘ゲーム/truetype/{ember.ttf,few.otf}; do
  >   for options in '' '--hinting auto' '--mono' '--outline 2 --shadow 1,2,3 --ink FF0000,0000FF' '--sdf 4' '--mtsdf 4'; do
  >     both convert $font --size 23 $options --to bmfont -o 出力
  >   done
  > done
  $ both convert ../格闘ゲーム/truetype/{paints,boxes}.ttf --size 37 --axis wght=700 --to bmfont -o 出力
  $ both convert ../格闘ゲーム/truetype/cbdt.ttf --size 17 --to bmfont -o 出力
  $ both convert ../格闘ゲーム/truetype/few.{bdf,pcf} --to bmfont -o 出力
  $ both convert ../格闘ゲーム/ember --fill latin,cyrillic --shapes ../格闘ゲーム/truetype/ember.ttf --to mugen -o 出力
  $ both convert ../格闘ゲーム/ember --tint 4080FF --add-bank 5=FF0000 --outline 1 --scale 1.5 --smooth --to mugen -o 出力
