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
  $ printf '\xe2\x98\x85' > star.txt; remedies fntc coverage ember.def --text star.txt --engine ikemen
  run ['convert', 'ember.def', '--fill', 'U+2605', '--to', 'mugen', '-o', 'filled', '--engine', 'ikemen'] ['--shapes']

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
