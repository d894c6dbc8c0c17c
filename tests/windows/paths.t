Paths as Windows users type them. Under wine, Z: is the root of the disk.

  $ cp "$TESTDATA"/ember/ember.{def,sff} .
  $ here=Z:${PWD//\//\\}
  $ converted() { fntc convert --to pge "$@" 2>&1 | grep -e '->' -e error | sed "s|$PWD|/HERE|g; s/: 94 glyphs.*//"; }

Backslashes, drive letters, a drive's own current folder, and the prefix for long paths.

  $ mkdir -p 'Мои шрифты/太字 🙂'; cp ember.* 'Мои шрифты/太字 🙂'
  $ converted '.\Мои шрифты\太字 🙂\ember.def' -o '出力\a' | grep -cx 'Мои шрифты/太字 🙂/ember.def -> 出力/a/ember.font.ini'
  1
  $ converted "$here\\ember.def" -o "$here\\out\\b\\"
  Z:/HERE/ember.def -> Z:/HERE/out/b/ember.font.ini
  $ converted "${here#Z:}\\ember.def" -o 'z:out\c'
  /HERE/ember.def -> Z:/HERE/out/c/ember.font.ini
  $ converted "\\\\?\\$here\\ember.def" -o "\\\\?\\$here\\out\\d"
  Z:/HERE/ember.def -> Z:/HERE/out/d/ember.font.ini
  $ for other in b c d; do diff -r 出力/a out/$other; done
  $ fntc lint 'Q:\absent\ember.def'
  Q:/absent/ember.def: error: no such file or folder
  [2]
  $ fntc convert ember.def --to pge -o 'Q:\absent' 2>&1 | head -1
  Q:/absent: error: cannot write this: no such file or directory [output-blocked]

The text of render is no path.

  $ fntc render ember.def '\*' -o typed.png; "$LINUX_FNTC" render ember.def '\*' -o linux.png; cmp typed.png linux.png
  18x15
  18x15

A shared folder, and a ZIP in it.

  $ mkdir -p "$WINEPREFIX"/dosdevices/unc/server share/pack; ln -s "$PWD/share" "$WINEPREFIX"/dosdevices/unc/server/share
  $ cp ember.* share/pack; zip -q share/pack.zip ember.*
  $ converted '\\server\share\pack' -o '\\server\share\..\out'
  //server/share/pack/ember.def -> //server/share/../out/ember.font.ini
  $ converted '\\?\UNC\server\share\pack.zip\ember.def' -o out/e
  //server/share/pack.zip/ember.def -> out/e/ember.font.ini
  $ diff -r share/out out/e

Paths of over 260 characters, to read, to write, to repair and to hold a ZIP.

  $ long=$(printf 'a long folder name with no end %s/' {1..12}); mkdir -p "$long"
  $ cp ember.sff share/pack.zip "$long"; sed 's/ember.sff/EMBER.SFF/' ember.def > "$long/ember.def"
  $ fntc lint -q --fix "$long" > /dev/null; cmp ember.def "$long/ember.def"
  $ fntc convert -q "$long/pack.zip" --to pge -o "$long/$long"; diff -r out/e "$long/$long"

Wildcards match in any letter case, in any part, and in options that repeat.

  $ mkdir -p w/{one,two,.git} lang; for folder in w/*/ w/.git; do cp ember.* $folder; done; cp ember.def w/two/Éé.DEF
  $ listed() { fntc info "$@" 2>&1 | grep -v '^ \|^$'; }
  $ listed '*.def' 'w\*\e*r.d?f'
  ember.def
  w/one/ember.def
  w/two/ember.def
  $ listed 'w\two\é?.def' | grep -cx w/two/Éé.DEF
  1
  $ listed "$here\\w\\o*" | sed "s|$PWD|/HERE|"
  Z:/HERE/w/one/ember.def
  $ listed '*.fnt'
  *.fnt: error: no such file or folder
  $ echo é > lang/fr.txt; echo ö > lang/de.txt
  $ fntc coverage ember.def --text 'lang\*.txt' --format json 2>/dev/null | grep '"text"'
        "text": "lang/de.txt",
        "text": "lang/fr.txt",

Command lines as cmd and PowerShell pass them on. PowerShell ends a completed folder with a backslash, which the
usual rules take to escape the quote.

  $ batch() { printf '@"%s" %s\r\n' "Z:${WINDOWS_FNTC//\//\\}" "$1" > line.bat; wine cmd /c line.bat; }
  $ mkdir 'My Fonts'; cp ember.* 'My Fonts'
  $ batch 'convert -q ".\My Fonts\" --to pge -o out\f'; diff -r out/e out/f
  $ batch 'convert -q ember.def --to pge -o out\g --name "say \"hi\" ""a\b\\"'; fntc info out/g | grep name
    name           say "hi" "a\b\

A font may name its files by drive letter, but fntc goes to no server that a font names.

  $ sed "s|ember.sff|Z:$PWD/ember.sff|" ember.def > drive.def; fntc info drive.def | grep glyphs
    glyphs         94
  $ sed 's|ember.sff|//server/share/pack/ember.sff|' ember.def > server.def; fntc info server.def 2>&1 | grep -o 'missing-file\|glyphs  .*'
  missing-file

A baseline holds the same paths as on Linux, however the folder was typed.

  $ mkdir -p game/font; sed 's/ember.sff/absent.sff/' ember.def > game/font/a.def
  $ fntc lint -q "$here\\GAME" --write-baseline 'game\known.json' > /dev/null
  $ "$LINUX_FNTC" lint -q game --write-baseline game/linux.json > /dev/null; cmp game/known.json game/linux.json
  $ fntc lint -q '.\game\' --baseline 'game\linux.json' && fntc lint -q game --exclude 'font\a.*' 2>&1 | grep -c missing-file
  0
  [1]

A project file may have them too.

  $ mkdir project; printf '[a]\r\ninput = %s\\ember.def\r\nto = pge\r\noutput = ..\\game\\fonts\r\n' "$here" > project/fntc.ini
  $ fntc build -q 'project\fntc.ini'; diff -r -x .fntc.outputs out/e game/fonts
  $ fntc build -q "$here\\PROJECT" --check
