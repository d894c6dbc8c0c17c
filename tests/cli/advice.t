A command in a help line names its font, and works when it is pasted.

  $ uncounted() { grep -v '^chars count' "$TESTDATA"/bmfont/kerned.fnt > "$1"; }
  $ paste_help() { "$@" 2>&1 | sed -n 's/.*help: .*: \(fntc .*\)/\1/p' | tee typed; rm -rf converted; bash -e typed 2>&1 | grep -c ' verified$'; }
  $ cp "$TESTDATA"/bmfont/kerned.png .
  $ for name in plain "Bob's (1) & co" '$HOME!' -dash '{--force} @'; do
  >     uncounted "./$name.fnt"; paste_help fntc lint -- "$name.fnt"
  > done
  fntc convert plain.fnt --to bmfont -o converted
  1
  fntc convert "Bob's (1) & co.fnt" --to bmfont -o converted
  1
  fntc convert '$HOME!.fnt' --to bmfont -o converted
  1
  fntc convert ./-dash.fnt --to bmfont -o converted
  1
  fntc convert "{--force} @.fnt" --to bmfont -o converted
  1

It has the options without which the font would be read differently.

  $ mkdir -p pack/in; cp kerned.png pack; sed 's|kerned.png|../kerned.png|' plain.fnt > a.fnt
  $ "$PYTHON" -m zipfile -c pack/a.zip a.fnt
  $ paste_help fntc lint pack/a.zip --root pack --encoding sjis
  fntc convert pack/a.zip/a.fnt --to bmfont -o converted --encoding Shift-JIS --root pack
  1

JSON gives each remedy as a list of arguments: a command, options to add, and options to drop.

  $ remedies() { "$@" --format json 2>/dev/null | "$PYTHON" -c '
  > import json, sys
  > def show(item):
  >     if "action" in item: print(item["action"], item["arguments"], item["asks"])
  >     return item
  > json.load(sys.stdin, object_hook=show)'; }
  $ remedies fntc lint '{--force} @.fnt'
  run ['convert', '{--force} @.fnt', '--to', 'bmfont', '-o', 'converted'] []
  $ cp "$TESTDATA"/ember/ember.{def,sff} .; mkdir out; echo mine > out/ember.fnt
  $ remedies fntc convert ember.def --to bmfont -o out
  add ['--force'] []
  $ remedies fntc convert ember.def --to bmfont -o small --max-size 32 --max-pages 1
  add [] ['--max-pages']
  add [] ['--max-size']
  add [] ['--chars']
  $ remedies fntc convert ember.def --to pge -o some --chars 65 --fill 0xE9
  drop ['--chars'] []
  $ printf '\xc3\xa9' > accent.txt; remedies fntc coverage ember.def --text accent.txt --engine ikemen
  run ['convert', 'ember.def', '--fill', 'U+00E9', '--to', 'mugen', '-o', 'filled', '--engine', 'ikemen'] []

Advice that build remembers fits the folder that it is run from.

  $ mkdir project; cp plain.fnt kerned.png project
  $ printf '[job]\ninput = plain.fnt\nto = bmfont\noutput = built\n' > project/fntc.ini
  $ paste_help fntc build project
  fntc convert project/plain.fnt --to bmfont -o converted
  1
  $ cd project; grep -c 'convert @' .fntc.built; paste_help fntc build
  1
  fntc convert plain.fnt --to bmfont -o converted
  1

Letters are offered only for a font that they can be made for, and only those that need no other font.
scripts/run-tests pastes every help line of these files into a copy of the test's folder.

  $ cd ..; echo 'é' > marked.txt; echo 'é★' > mixed.txt; cp "$TESTDATA"/bmfont/distance.* "$TESTDATA"/bmfont/grey.png .
  $ for font in plain.fnt distance.json; do fntc coverage $font --text marked.txt 2>&1 | grep 'help:.* lacks'; done
  help: plain.fnt lacks 1 character; no letters can be made in this font's style: change the text, or give convert another font to take them from with --merge
  help: distance.json lacks 1 character; no letters can be made in this font's style: change the text, or give convert another font to take them from with --merge
  $ fntc coverage ember.def --text mixed.txt --engine ikemen 2>&1 | grep help:
  help: ember.def lacks 2 characters; 1 needs an outline font, which --shapes names; to make 1 of them in the font's style: fntc convert ember.def --fill U+00E9 --to mugen -o filled --engine ikemen
  $ mkdir texts; echo ÀÂÄÆÈÊÌÎÑÓÕØÚ > texts/a.txt; echo АВДЖИКМОРТФ > texts/b.txt
  $ fntc coverage ember.def --text texts --engine ikemen 2>&1 | grep help:
  help: ember.def lacks 24 characters; to make them in the font's style: fntc convert ember.def --fill latin,cyrillic --to mugen -o filled --engine ikemen

cmd hands single quotes on, so --exclude looks past them.

  $ mkdir two; cp ember.* two; cp ember.def two/old.def; fntc lint two --exclude "'old*'"
  1 font: no problems
