The lint command: options, exit statuses, folders and colour.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

Healthy fonts give no finding. The summary goes to standard error, and -q drops it.

  $ cp -R "$TESTDATA"/ember "$TESTDATA"/pge ..
  $ fntc lint ../ember ../pge/ember.font.ini --deny-warnings > /dev/null
  2 fonts: no problems, 2 notes (see --notes)
  $ fntc lint -q ../ember

Errors fail the run, warnings only with --deny-warnings, and notes never.

  $ status() { fntc lint . "$@" 2>&1 > /dev/null; echo "exit $?"; }
  $ entries '0-0 = "A23"'; status; status --notes --deny-warnings
  1 font: no problems, 1 note (see --notes)
  exit 0
  1 font: no problems, 1 note
  exit 0
  $ entries '0-0 = "A1012"'; status; status --deny-warnings
  1 font: 0 errors, 1 warning
  exit 0
  1 font: 0 errors, 1 warning
  exit 1
  $ entries '0-0 = "A1012"\n0-2 = "B"\n0-1 = "C23"'; status
  1 font: 1 error, 1 warning, 1 note (see --notes)
  exit 1
  $ fntc lint -q . | grep -c ink-in-padding; fntc lint -q . --notes | grep -c ink-in-padding
  0
  1

--ignore repeats and takes a list.

  $ status --ignore cell-outside-grid
  1 font: 0 errors, 1 warning, 1 note (see --notes); 1 silenced
  exit 0
  $ status --ignore cell-outside-grid,padding-too-long --ignore=ink-in-padding --deny-warnings
  1 font: no problems; 3 silenced
  exit 0

The [lint] section of a project file gives defaults.

  $ printf '[lint]\nignore = cell-outside-grid\n' > fntc.ini
  $ status; status --ignore padding-too-long; status --no-project
  1 font: 0 errors, 1 warning, 1 note (see --notes); 1 silenced
  exit 0
  1 font: no problems, 1 note (see --notes); 2 silenced
  exit 0
  1 font: 1 error, 1 warning, 1 note (see --notes)
  exit 1
  $ mv fntc.ini ../other.ini; status --project ../other.ini
  1 font: 0 errors, 1 warning, 1 note (see --notes); 1 silenced
  exit 0

A wrong call is exit 2.

  $ status --ignore duplicate-keys; status --format sariff; status --engine ikeman
  fntc: error: there is no rule 'duplicate-keys'
    help: did you mean 'duplicate-key'?
  exit 2
  fntc: error: --format is 'sariff', but takes one of: text json sarif junit github
    help: did you mean 'sarif'?
  exit 2
  fntc: error: --engine is 'ikeman', but takes one of: thextech moondust mugen mugen-1.0 winmugen ikemen ikemen-0.99 smbx2
    help: did you mean 'ikemen'?
  exit 2
  $ fntc lint; fntc lint gone.def; mkdir empty; fntc lint empty
  fntc: error: too few arguments
    help: name a font, a folder or a ZIP
  gone.def: error: no such file or folder
  empty: error: no font was found here
  [2]

In a folder, other files are passed over in silence, and a map that two fonts share is reported
once. Fonts in different folders may share a name.

  $ cd ..; mkdir -p pack/{a,b,chars}; cd fonts; entries '0-0 = "A1012"'; cd ..
  $ cp fonts/{f.font.ini,m.ini,t.png} pack/a
  $ sed 's/"f"/"g"/' fonts/f.font.ini > pack/a/G.FONT.INI
  $ sed 's,m\.ini,../a/m.ini,' fonts/f.font.ini > pack/b/f.font.ini
  $ printf '[Info]\nname = "Hero"\n[Files]\nsprite = hero.sff\n' > pack/chars/hero.def
  $ printf '[StageInfo]\n[BGdef]\n' > pack/stage.def; echo '{}' > pack/a.json; echo '<a/>' > pack/a.xml
  $ fntc lint pack pack/a/f.font.ini 2>&1 | grep -v '^ \|^$'
  pack/a/m.ini:6:7: warning: the engine reads paddings of 1 and 0 here, and ignores '12' [padding-too-long]
  3 fonts: 0 errors, 1 warning; 4 files passed over

A file outside the folder counts as missing, unless --root allows it.

  $ fntc lint -q pack/b | head -n 1; fntc lint pack/b --root pack > /dev/null
  pack/b/f.font.ini:6:10: error: the map '../a/m.ini' lies outside the pack, and was not read [missing-file]
  1 font: 0 errors, 1 warning

A ZIP and any number of threads give the same report.

  $ "$PYTHON" -m zipfile -c pack.zip pack
  $ fntc lint -q pack.zip | sed 's,^pack.zip/,,' | diff - <(fntc lint -q pack -j 1)

--font-dir finds a TrueType file that is not shipped.

  $ cd fonts; remove_fonts; sprites 'ember.ttf\nType = truetype'; status; status --font-dir "$TESTDATA"/truetype
  1 font: 0 errors, 1 warning
  exit 0
  1 font: no problems
  exit 0

Colour is for terminals, and NO_COLOR turns it off.

  $ remove_fonts; setting 'space-width = 1x'
  $ fntc lint . --color=always 2>&1 | tr '\033' '^'
  ^[1mf.font.ini:4:15: ^[0m^[1;33mwarning: ^[0m^[1mthis is not a whole number: the engine reads it as 1^[0m^[2m [bad-number]^[0m
  ^[2m    4 | ^[0mspace-width = 1x
  ^[2m      | ^[0m^[1;32m              ^~^[0m
  ^[1;36m  help: ^[0mwrite plain digits
  
  1 font: ^[1;33m0 errors, 1 warning^[0m
  $ on_terminal() { "$PYTHON" -c 'import pty, sys; pty.spawn(sys.argv[1:])' fntc lint . "$@" < /dev/null | grep -c $'\033'; }
  $ export TERM=xterm; on_terminal; NO_COLOR=1 on_terminal; on_terminal --color=never
  5
  0
  0
  [1]

Columns count characters. The caret allows for wide ones, and a long line is cut round it.

  $ setting 'ttf-fallback = "あい ; u"'; fntc lint -q .
  f.font.ini:4:20: error: the engine takes this ';' as a comment and cuts the value here [value-cut]
      4 | ttf-fallback = "\xe3\x81\x82\xe3\x81\x84 ; u" (esc)
        |                      ^
    help: write it as \;
  
  [1]
  $ setting "ttf-fallback = \"$(printf '%0300d' 0) ; $(printf '%0300d' 0)\""; fntc lint -q . | cut -c 1-90
  f.font.ini:4:318: error: the engine takes this ';' as a comment and cuts the value here [v
      4 | ...00000000000000000000000000000000000000000000000000000000000 ; 00000000000000000
        |                                                                ^
    help: write it as \;
  

The example in the manual is what the program prints.

  $ remove_fonts; entries '0-0 = "A"\n0-0 = "a"'; mv m.ini letters.ini
  $ sed 's/m\.ini/letters.ini/' f.font.ini > new; mv new f.font.ini; cd ..
  $ sed -n '/^```console/,/^```$/{/^```/!p;}' "$ROOT"/docs/lint.md > example
  $ sed -n 's/^\$ //p' example | while read -r line; do echo "\$ $line"; $line 2>&1; done | diff example -
