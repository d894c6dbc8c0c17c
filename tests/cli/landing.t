What is written is checked in the folder where it lands.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; mugen_fonts . v1
  $ slot() { fntc convert "$1" --to pge --slot "$2" -o "$3" "${@:4}" 2>&1 | grep -v ' -> '; }

A slot is not bound to a name that another font has, nor does a later font take the name.

  $ fntc convert v1.fnt --to pge --name ember -o taken -q; slot ember.def message taken; ls taken
  taken/v1.font.ini: error: this font is named 'ember' too, so a slot could be drawn with the wrong one [output-blocked]
    help: remove it, or give the new font another name with --name
  v1.font.ini
  v1_map1.ini
  v1_map1.png
  $ slot ember.def message later; fntc convert v1.fnt --to pge --name ember -o later
  later/overrides.ini: slot 4 (message) is now "ember"; this file bound nothing there before
  later/ember.font.ini: error: this font is named 'ember' too, so a slot could be drawn with the wrong one [output-blocked]
    help: remove it, or give the new font another name with --name
  [2]
  $ mkdir outline; printf '[ttf-fonts]\nfile1 = a.ttf\nfile1-font-name = ember\n' > outline/overrides.ini; slot ember.def map outline
  outline/overrides.ini:3:19: error: this TrueType font has the same name, and would draw the slot [cannot-convert]
      3 | file1-font-name = ember
        |                   ^~~~~
    help: give the new font another with --name

A font that gets a new name keeps its slots. Without --slot, the name stays.

  $ slot ember.def menu later --name big --force
  later/overrides.ini: slot 3 (menu) is now "big"; this file bound nothing there before
  later/overrides.ini: slot 4 (message) is now "big"; it was "ember"
  $ fntc convert ember.def --to pge -o later --force; fntc lint later
  later/ember.font.ini: error: slot 3 is bound to this font by its name, and would not be drawn if that became 'ember' [output-blocked]
    help: keep its name, or convert it by itself with --slot
  later: TheXTech font folder, checked against later/overrides.ini
  1 font: no problems, 1 note (see --notes)

The name that is bound is the one in the file.

  $ fntc convert ember.def --to pge -o latin -q; LC_ALL=C sed -i 's/"ember"/"Caf\xe9"/' latin/ember.font.ini
  $ fntc convert latin/ember.font.ini --repack --to pge --slot map -o respelt -q 2>/dev/null; grep -h Caf respelt/*.ini
  name = "Caf_"
  2 = "Caf_"

The file that is there is edited: through a link, and in any letter case.

  $ mkdir linked; printf '[font-overrides]\n1 = numeric\n' > linked/common.ini; ln -s common.ini linked/overrides.ini
  $ slot ember.def map linked; test -L linked/overrides.ini && cat linked/common.ini
  linked/overrides.ini: slot 2 (map) is now "ember"; this file bound nothing there before
  [font-overrides]
  1 = numeric
  2 = "ember"
  $ mkdir capital; printf '[font-overrides]\n1 = numeric\n' > capital/Overrides.INI; slot ember.def map capital; ls capital | grep -ic overrides
  capital/Overrides.INI: warning: the engine opens 'overrides.ini', and will not find this on Linux [file-case]
    help: rename the file in small letters
  capital/Overrides.INI: slot 2 (map) is now "ember"; this file bound nothing there before
  1

An index of several pages goes when there is only one, with the consent that replacing it needs.

  $ fntc convert ember.def --to atlas --max-size 64 -o atlas -q; rm atlas/*.atlas.*
  $ fntc convert ember.def --to atlas -o atlas
  atlas/ember.multiatlas.json: error: this index would not fit the new pages [output-blocked]
    help: move it away, or have it removed with --force
  [2]
  $ fntc convert ember.def --to atlas -o atlas --force -q --format json | json 'j["fonts"][0]["files"]'; ls atlas
  ['atlas/ember.atlas.png', 'atlas/ember.atlas.json']
  ember.atlas.json
  ember.atlas.png
  $ printf '[a]\ninput = ember.def\nto = atlas\noutput = built\nmax-size = 64\n' > fntc.ini; fntc build -q
  $ sed -i '$d' fntc.ini; fntc build -q --check 2>&1 | grep multi; fntc build 2>&1 | grep -c multi; ls built | grep multi
  built/ember.multiatlas.json: error: this output is out of date [stale-output]
  0
  [1]

A font in another format whose page is replaced is named, unless the run writes that too.

  $ fntc convert ember.def --to bmfont -o shared -q; fntc convert ember.def --to bmfont-xml --gap 3 -o shared --force -q
  shared/ember.fnt: warning: this font was made for the old ember_0.png, which is now replaced [layout]
    help: convert it again, or delete it
  $ printf '[%s]\ninput = ember.def\nto = %s\noutput = both\ngap = 1\n' a bmfont b bmfont-xml > fntc.ini; fntc build -q
  $ sed -i 's/gap = 1/gap = 2/' fntc.ini; fntc build -q
